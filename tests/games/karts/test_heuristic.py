"""The `normal` bot, in positions where the right use of an item is plain."""

import random

import pytest

import tablee
from tests.games.karts.random_races import crowded_position, random_options, random_step
from tests.games.karts.track import Race, jack, king, queen, ten


def choice(race):
    return race.state.name(tablee.bot("normal", seed=1).choose(race.state.sight(race.player)))


def item_use(race, die):
    """Let the bot play a turn with this die, as far as its item action: that action and where it was made."""
    assert choice(race) == "roll"
    race.roll(die)
    while race.player == 0:
        move, at = choice(race), race.at[0]
        race.play(move)
        if move not in ("step", "go", "end"):
            return move, at
    return None


@pytest.mark.parametrize("item", ["mushroom", "star", "storm"])
def test_it_uses_a_mushroom_a_star_or_a_storm_before_the_roll(item):
    assert choice(Race(ten(10, item), king(30))) == "use"


def test_it_keeps_a_mushroom_that_would_overshoot_an_exact_finish():
    assert item_use(Race(ten(67, "mushroom"), king(30), exact_finish=True), 1) is None


def test_near_an_exact_finish_it_lights_its_star_after_the_roll():
    assert item_use(Race(ten(67, "star"), king(30), exact_finish=True), 1) == ("use", 67)


def test_it_does_not_stop_on_every_square_with_an_item_it_will_keep():
    assert choice(Race(ten(9, "red"), king(0)).roll(4)) == "go"


@pytest.mark.parametrize("item", ["red", "green", "blue"])
def test_it_keeps_a_shell_that_would_hit_nobody(item):
    assert item_use(Race(ten(29, item), king(0)), 2) is None


@pytest.mark.parametrize("item", ["red", "green", "blue"])
@pytest.mark.parametrize("shield", ["star", "ghost"])
def test_it_wastes_no_shell_on_a_star_or_a_ghost(item, shield):
    assert item_use(Race(ten(29, item), king(33, **{shield: True})), 1) in (None, ("drop", 29), ("drop", 30))


def test_it_waits_until_a_red_shell_is_in_range():
    race = Race(ten(30, "red"), king(46))
    assert (item_use(race, 3), race.at[1]) == (("throw", 33), "inn3")


def test_it_throws_a_red_shell_before_it_overtakes_the_target():
    race = Race(ten(29, "red"), jack(31))
    assert (item_use(race, 4)[0], race.at[1]) == ("throw", "inn2")


def test_it_carries_a_red_shell_past_a_lesser_target_and_past_a_hazard():
    race = Race(ten(36, "red"), jack(37), queen(48), hazards={39: "trap"})
    assert (item_use(race, 4)[0], race.at[1:]) == ("throw", [37, "inn3"])


def test_it_keeps_its_shell_from_a_horse_that_it_will_land_on():
    assert item_use(Race(ten(29, "red"), jack(32)), 3) is None


def test_it_shoots_the_hazard_that_it_would_land_on():
    race = Race(ten(29, "red"), king(0), hazards={32: "trap"})
    assert (item_use(race, 3)[0], race.at[0]) == ("throw", 32)


def test_it_throws_before_a_corner_so_as_to_draw_again():
    race = Race(ten(40, "red"), king(47))
    assert item_use(race, 4)[0] == "throw"
    assert race.draws


def test_it_carries_a_green_shell_round_the_corner_to_its_target():
    race = Race(ten(40, "green"), king(47))
    assert (item_use(race, 3), race.at[1]) == (("throw", 42), "inn3")


def test_it_drops_a_green_shell_when_all_its_rivals_are_behind():
    assert item_use(Race(ten(44, "green"), king(40)), 2)[0] == "drop"


def test_it_throws_a_blue_shell_at_a_leader_with_much_to_lose():
    race = Race(ten(10, "blue"), king(48))
    assert (item_use(race, 2)[0], race.at[1]) == ("throw", "inn3")


def test_it_keeps_a_blue_shell_while_the_leader_is_in_an_inn():
    assert item_use(Race(ten(12, "blue"), king("inn3")), 4) is None


def test_it_drops_a_trap_where_a_follower_is_likeliest_to_land():
    race = Race(ten(43, "trap"), king(39))
    assert (item_use(race, 4)[0], race.hazards) == ("drop", {45: "trap"})


def test_it_drops_a_trap_right_behind_it_against_a_red_shell():
    race = Race(ten(43, "trap"), king(39, "red"))
    assert (item_use(race, 4)[0], race.hazards) == ("drop", {46: "trap"})


def test_it_keeps_a_trap_that_nobody_would_pass_while_no_corner_is_near():
    assert item_use(Race(ten(29, "trap"), king(40)), 2) is None


@pytest.mark.parametrize("item", ["trap", "banana", "ghost"])
def test_it_gets_rid_of_a_weak_item_before_a_corner_that_gives_a_better_one(item):
    race = Race(ten(12, item), king(60))
    assert item_use(race, 4)
    assert "blue" in race.draws


def test_it_drops_a_banana_behind_itself_and_ahead_of_its_followers():
    race = Race(ten(51, "banana"), king(43), jack(41))
    assert item_use(race, 2)[0] == "drop 49"


def test_it_drops_a_banana_six_squares_ahead_of_a_distant_leader():
    assert item_use(Race(ten(9, "banana"), king(56)), 2)[0] == "drop 62"


def test_it_never_drops_a_banana_where_it_is_about_to_land():
    for die in range(1, 7):
        race = Race(ten(43, "banana"), king(40), jack(39), queen(38))
        item_use(race, die)
        assert race.at[0] == 43 + die


def test_it_uses_a_ghost_when_there_is_something_to_steal():
    race = Race(ten(9, "ghost"), king(40, "mushroom"))
    assert (item_use(race, 2)[0], race.items) == ("use", ["mushroom", None])


@pytest.mark.parametrize(("shell", "at"), [("blue", 2), ("red", 20), ("green", 24)])
def test_it_uses_a_ghost_when_there_is_a_shell_to_fear(shell, at):
    assert item_use(Race(ten(29, "ghost"), king(28), jack(at, shell)), 2)[0] == "use"


def test_a_leader_keeps_its_ghost_until_it_is_needed():
    assert item_use(Race(ten(40, "ghost"), king(28), jack(2, "red")), 4) is None


def test_its_choice_is_legal_and_changes_nothing_wherever_others_have_led_the_race():
    for seed in range(300):
        rng = random.Random(seed)
        options = {**random_options(rng), "max_rounds": 3}
        state = tablee.load("karts", **options).start(crowded_position(rng, options["players"]))
        while state.player != tablee.OVER:
            if state.player != tablee.CHANCE:
                before = state.position()
                assert state.game.heuristic(state, tablee.Rng(seed)) in state.actions(), before
                assert state.position() == before
            state.play(random_step(rng, state))


def test_it_wins_well_over_its_share_against_three_random_bots():
    game, rng, games, wins = tablee.load("karts"), tablee.Rng(1), 600, 0
    for number in range(games):
        state, seat = game.start(), number % 4
        while state.player != tablee.OVER:
            state.apply(game.heuristic(state, rng) if state.player == seat else state.random_action(rng))
        wins += state.scores()[seat]
    assert wins / games > 0.33
