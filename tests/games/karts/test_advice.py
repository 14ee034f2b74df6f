"""What the table suggests is the `normal` bot's play, and any plan can be named and shown."""

import random

import pytest

import tablee
from tablee.core.suggestion import suggested
from tablee.display.picture import picture_of
from tests.games.karts.random_races import crowded_position, random_options, random_step
from tests.games.karts.track import Race, jack, king, queen, ten
from tests.games.main_button import Marked, play_as_the_bot, primary, random_plan, trusted


def shown(race, language="en"):
    return picture_of(race.state.game, language)


@pytest.mark.parametrize("options", [{}, {"players": 3, "exact_finish": True, "preset": "balanced"}])
def test_the_main_button_plays_whole_races_as_the_bot_would(options):
    picture = picture_of(tablee.load("karts", **options), "en")
    verbs = {move.split()[0] for seed in range(2) for move in play_as_the_bot(picture, seed)}
    assert verbs == {"roll", "step", "go", "end", "use", "throw", "drop"}


def test_a_shell_is_suggested_and_named_from_the_square_where_it_hits():
    race = Race(king(11, "green"), queen(19)).roll(5)
    sight = race.state.sight(0)
    plan = trusted(shown(race), race.state)
    assert plan == suggested(sight, "step") == ["step", "step", "step", "throw"]
    assert shown(race).plan_label(sight, plan) == "Drive to 14, throw the green shell at Player 2"
    assert primary(shown(race), race.state, shown(race).focus_for(sight, *plan))["id"] == "do-throw"


@pytest.mark.parametrize(
    ("race", "focus", "green"),
    [
        (Race(ten(9, "mushroom"), king(30)), "", "item"),
        (Race(ten(9, "mushroom"), king(30)).roll(2), "0", "keep"),
        (Race(ten(30, "red"), king(9)).roll(2), "1", "keep"),
        (Race(king(11, "green"), queen(19)).roll(5), "1", "choose"),
        (Race(king(11, "green"), queen(19)).roll(5), "4", "do-throw"),
        (Race(ten(15, "banana"), king(9)).roll(1), "0@16", "choose"),
    ],
)
def test_a_poor_use_of_an_item_is_never_green(race, focus, green):
    assert primary(shown(race), race.state, focus)["id"] == green


@pytest.mark.parametrize(
    ("race", "plan", "label"),
    [
        (Race(ten(9, "star"), king(30)), ["use", "roll"], "Use the star, roll the die"),
        (Race(ten(9, "red"), queen(11)).roll(2), ["go", "end"], "Drive to 11, keep the red shell, send Player 2 back"),
        (Race(ten(9, "red"), queen(40)).roll(2), ["throw"], "Throw the red shell at nothing"),
        (Race(ten(9, "red"), king(1), hazards={11: "trap"}).roll(2), ["throw"], "Throw the red shell at the trap"),
        (Race(ten(9, "banana"), queen(40)).roll(2), ["drop 11"], "Drop the banana on 11, and crash"),
        (Race(ten(62, "trap"), queen(40)).roll(3), ["go", "drop"], "Drive to 5, drop the trap on 6"),
        (Race(ten(68, "trap"), queen(40)).roll(3), ["go"], "Drive to the finish, and win"),
    ],
)
def test_a_plan_is_named_with_what_comes_of_it(race, plan, label):
    assert shown(race).plan_label(race.state.sight(0), plan) == label


def test_any_plan_is_named_and_shown_and_from_there_the_main_button_makes_a_move():
    rng = random.Random(2)
    for _ in range(40):
        game = tablee.load("karts", **random_options(rng) | {"karts": "random"})
        picture, state = picture_of(game, "fr"), game.start(crowded_position(rng, game.players))
        for _ in range(8):
            if state.player >= 0:
                sight, plan = state.sight(state.player), random_plan(state, rng)
                focus = picture.focus_for(sight, *plan)
                plans = Marked(picture.draw(sight, True, focus)).plans
                assert any(offer[: len(plan)] == plan[: len(offer)] for offer in plans), (state.position(), plan)
                assert picture.plan_label(sight, plan)
                assert trusted(picture, state, focus)
            if state.player != tablee.OVER:
                state.play(random_step(rng, state))


def first_tip(race, focus=""):
    return next(tip.key for tip in shown(race).lessons(race.state.sight(0), True, focus) if tip.key != "goal")


def test_a_tip_that_will_not_wait_comes_before_the_others():
    assert first_tip(Race(ten(9), king(30))) == "roll"
    assert first_tip(Race(ten(9, "mushroom"), king(30))) == "double"
    assert first_tip(Race(ten("inn1"), king(30))) == "inn"
    assert first_tip(Race(ten(9), king(30), hazards={12: "trap"})) == "hazard"
    assert first_tip(Race(king(11, "green"), queen(19)).roll(5)) == "hit"
    assert first_tip(Race(king(11, "banana"), queen(19)), "0") == "banana"


def test_places_follow_the_field_and_are_surer_as_the_leader_nears_the_finish():
    def places(leader):
        state = Race(ten(20), king(leader), jack(10), queen(30)).state
        return state.game.evaluate_places(state)

    early, late = places(35), places(69)
    assert sum(late) == pytest.approx(10)
    assert 1 < late[1] < late[3] < late[0] < late[2] < 4
    assert late[2] - late[3] > early[2] - early[3]
