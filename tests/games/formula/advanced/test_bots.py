import math
import random

import pytest

import tablee
from tablee import lab
from tablee.bots import coach
from tablee.games.formula.bot.advanced import plans, vectors
from tablee.games.formula.bot.advanced.plan import DRY, LAST_LAP
from tablee.testing import check_game
from tests.games.formula.advanced.races import Race, car
from tests.games.formula.advanced.small import raced, short_game, short_track


def advice(race):
    return race.state.name(race.state.game.heuristic(race.state, tablee.Rng(0)))


def on_short_track(*cars, **position):
    return short_game(players=len(cars)).start({"cars": list(cars), "rounds": 1, **position})


def advised(state):
    return state.name(state.game.heuristic(state, tablee.Rng(0)))


def test_vectors_do_to_each_value_what_plain_numbers_would():
    def joined(values):
        return sum(value << vectors.FIELD_BITS * at for at, value in enumerate(values))

    rng, top = random.Random(1), vectors.TOP
    ours, theirs = ([rng.choice([0, top, rng.randrange(top)]) for _ in range(vectors.COUNT)] for _ in range(2))
    assert vectors.better_of(joined(ours), joined(theirs)) == joined(map(max, ours, theirs))
    assert vectors.scaled(joined(ours), 3, 4) == joined(value * 3 // 4 for value in ours)
    assert vectors.magnified(joined(ours), 3) == joined(min(top, 3 * value) for value in ours)
    assert vectors.from_bytes(memoryview(vectors.to_bytes(joined(ours)))) == joined(ours)


@pytest.mark.parametrize(("tyre", "sky"), [("hard", "fine"), ("soft", "fine"), ("hard", "rain"), ("rain", "rain")])
def test_a_plan_agrees_with_playing_each_gear_roll_and_move_through_the_rules(tyre, sky):
    game, rng = short_game(players=1), random.Random(tyre + sky)
    careful, circuit = game.driver.careful, game.settings.circuit

    def planned(racer, state):
        plan = careful.plan(plans.GRIPS.index(next(g for g in plans.GRIPS if same_grip(g, state.grip_of(racer)))))
        return plan.value(
            LAST_LAP, racer.space, racer.stops, 0 if racer.spun else racer.gear, vectors.stock_of(racer.parts)
        )

    def played(state, is_first=False):
        if state.player == tablee.OVER:
            return float(bool(state.finished))
        if state.stage.name == "gear" and not is_first:
            return planned(state.racers[0], state)
        steps = [(state.action_named("die 10"), 1)] if state.stage.name in ("tests", "markers") else state.chances()
        if steps:
            return sum(weight * played(after(state, step)) for step, weight in steps) / sum(w for _, w in steps)
        return max(played(after(state, action)) for action in state.actions())

    for _ in range(12):
        parts = {"tyres": rng.randint(0, 6), "brakes": rng.randint(0, 3), "gearbox": rng.randint(0, 2), "engine": 1}
        state = on_short_track(
            car(rng.choice(circuit.ids[: circuit.size]), rng.randint(1, 6), tyre, lap=2, **parts), sky=sky
        )
        assert planned(state.racers[0], state) == pytest.approx(
            played(state, True) * (1 - 1 / careful.patience), abs=1e-3
        )


def same_grip(one, other):
    return (one.bonus, one.slide, one.factor) == (other.bonus, other.slide, other.factor)


def after(state, action):
    later = state.copy()
    later.apply(action)
    return later


def test_normal_stops_for_tyres_when_it_has_none_and_not_when_they_are_new():
    assert advice(Race(car("R119", 4, stops=1, tyres=0)).roll(4, 9)) == "to box.1"
    assert advice(Race(car("R119", 5, stops=1)).roll(5, 19)) in ("to L8", "to L9", "to M8", "to M9", "to R8", "to R9")


def test_normal_takes_a_slipstream_and_keeps_off_a_marker():
    race = Race(car("L21", 4), car("L32", 4)).roll(4, 10)
    assert race.offers[advice(race).removeprefix("to ")]["slipstream"] == 3
    wanted = advice(Race(car("L20", 4)).roll(4, 10))
    assert advice(Race(car("L20", 4, holding=1), markers=[wanted.removeprefix("to ")]).roll(4, 10)) != wanted


def test_normal_keeps_its_last_engine_point_out_of_fifth_among_fast_rivals():
    def gear_among(rivals_gear):
        rivals = [car(f"R{95 + 2 * place}", rivals_gear) for place in range(8)]
        return advice(Race(car("L26", 4, engine=1), *rivals))

    assert (gear_among(3), gear_among(5)) == ("gear 5", "gear 4")


def test_normal_leaves_rain_tyres_for_the_wet_and_stays_for_repairs_only_if_it_needs_them():
    assert advised(on_short_track(car("box.1", 4), stage="change", sky="fine")) != "fit rain"
    assert advised(on_short_track(car("box.1", 4), stage="change", sky="rain")) == "fit rain"
    assert advised(on_short_track(car("box.1", 4), stage="stop")) == "quick stop"
    assert advised(on_short_track(car("box.1", 4, brakes=0, gearbox=0, engine=1), stage="stop")) == "long stop"


def test_a_dead_end_counts_as_a_wreck_and_a_car_that_the_plan_gives_up_on_may_not():
    game = short_game(players=1)
    assert game.wrecks(on_short_track(car("1-21", 1)), 0) == 1
    assert game.wrecks(on_short_track(car("1-21", 1, stops=1)), 0) == 0
    needs_its_engine = on_short_track(car("1-19", 6, tyres=0, brakes=2, lap=2))
    racer = needs_its_engine.racers[0]
    assert game.driver.careful.plan(DRY).value(LAST_LAP, racer.space, 0, 6, vectors.stock_of(racer.parts)) == 0
    assert (game.wrecks(needs_its_engine, 0), advised(needs_its_engine)) == (0, "gear 2")


@pytest.mark.parametrize("bot", ["heuristic", "novice", "improvise"])
def test_the_bots_bring_their_cars_home(bot):
    game = short_game(players=3)
    ends = [[*raced(game, seed, getattr(game, bot))][-1][0] for seed in range(3)]
    assert sum(len(end.finished) for end in ends) >= 8


def test_tables_serve_any_other_options_on_the_track(monkeypatch):
    made = short_game(players=3)
    made.prepare(math.inf)
    monkeypatch.setattr(plans, "MADE", {})
    other = tablee.load("formula", track=short_track(), advanced=True, players=7, laps=1)
    other.import_tables(memoryview(made.export_tables()))
    assert other.prepare(0)
    assert other.export_tables() == b""
    assert other.driver.careful.plan(DRY).block == made.driver.careful.plan(DRY).block


@pytest.mark.parametrize("options", [{"players": 2}, {"players": 1, "cars_per_seat": 2, "street": True}])
def test_the_game_conforms_with_weather_and_building(options):
    check_game(short_game(**options), games=1, seed=2)  # the heuristic's seed, so that cars get as far as the pits


def test_hints_and_observations_serve_every_stage():
    game = short_game(players=3)
    states = {state.stage.name: state for seed in range(4) for state, _ in raced(game, seed)}
    assert {"sky", "build", "tyres", "change", "stop", "quick"} <= set(states)
    encoder = tablee.encoder(game)
    observed = {name: encoder.encode(state.sight(0)) for name, state in states.items()}
    assert len({numbers.tobytes() for numbers in observed.values()}) == len(states)
    assert all(0 <= min(numbers) <= max(numbers) <= 1 for numbers in observed.values())
    for state in (state for state in states.values() if state.player >= 0):
        [hint, *_] = coach.hints_for(state.sight(state.player), playouts=4, seed=1)
        assert hint.plan[0] in state.moves()
        assert 0 <= hint.prospect.chance <= 1


def test_the_lab_counts_wear_by_part_and_puts_all_of_it_on_the_track():
    options = {"track": short_track(), "advanced": True, "weather": True, "players": 6}
    found = lab.run("formula", games=4, seed=1, bots="random", options=options).json()
    by_part, by_cause, at_start = (
        sum(row["total"] for row in found["counts"][table].values())
        for table in ("wear_by_part", "wear_by_cause", "weather_at_the_start")
    )
    assert (by_part, at_start) == (by_cause, 4)
    assert by_part > 0
