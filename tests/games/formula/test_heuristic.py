"""The `normal` bot and its strategy."""

import math

import pytest

import tablee
from tablee.games.formula.bot import heuristic, strategies
from tablee.games.formula.bot.strategy import WIN
from tests.games.formula.ring import Race, car, game_on_ring

ROUND = 1 - 1 / strategies.PATIENCE


def advice(race):
    return race.state.name(race.state.game.heuristic(race.state, tablee.Rng(0)))


def play_out(state, seed):
    rng = tablee.Rng(seed)
    while state.player != tablee.OVER:
        state.apply(state.random_action(rng) if state.player == tablee.CHANCE else state.game.heuristic(state, rng))
    return state.position()


def test_it_shifts_up_on_a_long_straight_and_down_for_a_slow_corner():
    assert advice(Race(car("L11", 3))) == "gear 4"
    assert advice(Race(car("L78", 4))) == "gear 3"


def test_it_brakes_rather_than_miss_a_corner():
    race = Race(car("L87", 3, stops=1)).roll(3, 8)
    assert race.offers[advice(race).removeprefix("to ")]["stops"] == 2


def test_it_keeps_clear_of_other_cars_on_its_last_wear_point():
    alone = Race(car("M11", 3, wear=1), car("L100")).roll(3, 6)
    lane, number = advice(alone)[3], int(advice(alone)[4:])
    race = Race(car("M11", 3, wear=1), car(f"{lane}{number + 1}")).roll(3, 6)
    assert advice(race) != advice(alone)
    assert not race.offers[advice(race).removeprefix("to ")]["fatal"]


def test_it_shifts_down_for_a_blocked_road():
    assert advice(Race(car("L11", 3, wear=3), car("L16"), car("M16"), car("R15"))) == "gear 2"


def test_it_fires_nitro_to_reach_the_finish():
    race = Race(car("L121", 3), street=True, wear=4).roll(3, 7)
    assert advice(race) == "nitro"
    assert advice(race.play("nitro")) == "to finish"


def test_a_doomed_car_races_on():
    race = Race(car("L88", 1, stops=0, wear=1)).roll(1, 1)
    assert not race.offers[advice(race).removeprefix("to ")]["fatal"]


@pytest.mark.parametrize("options", [{}, {"laps": 3, "wear": 50}], ids=["one lap", "beyond the strategy"])
def test_it_finishes_alone(options):
    assert all(play_out(tablee.load("formula", players=1, **options).start(), seed)["finished"] for seed in range(3))


def test_it_drives_as_well_as_its_strategy_promises():
    start = Race(car("L70", 3, wear=8)).state
    promised = math.log(heuristic.best_gear(start, start.game.strategies)[1] / WIN, ROUND) + 1
    ends = [play_out(start.copy(), seed) for seed in range(60)]
    worth = sum(ROUND ** (end["rounds"] - 1) for end in ends if end["finished"]) / len(ends)
    assert math.log(worth, ROUND) == pytest.approx(promised, abs=0.4)


def test_a_strategy_is_made_when_first_needed_and_only_a_few_are_kept():
    strategies.MADE.clear()
    game_on_ring(players=1).playouts(2, seed=1)
    assert not strategies.MADE
    made = [
        tablee.load("formula", wear=wear).strategies.begun(strategies.PATIENCE)
        for wear in range(1, strategies.KEPT + 2)
    ]
    assert list(strategies.MADE.values()) == made[1:]
    assert tablee.load("formula", wear=2).strategies.begun(strategies.PATIENCE) is made[1]


def test_a_drawing_waits_for_one_strategy_only_which_other_games_cannot_crowd_out():
    strategies.MADE.clear()
    game = tablee.load("formula", players=1, wear=2)
    assert not game.prepare(0)
    [begun] = strategies.MADE.values()
    strategies.MADE.clear()
    assert game.prepare_heuristic(math.inf)
    assert (begun.patience, begun.advance(0), strategies.MADE) == (strategies.PATIENCE, True, {})


def test_with_no_hope_left_it_makes_the_car_last():
    race = Race(car("L89", 2, stops=1))
    assert advice(race) == "gear 1"
    assert advice(race.roll(1, 2)) == "to L89"


def test_it_counts_on_second_gear_after_a_great_start():
    state = Race(players=1).dice(10, 17).state
    after = state.copy()
    after.apply(heuristic.choose(state, state.game.strategies))
    worth = max(heuristic.move_values(state, state.game.strategies.careful()).values())
    assert worth == pytest.approx(ROUND * heuristic.best_gear(after, after.game.strategies)[1], rel=1e-6)
