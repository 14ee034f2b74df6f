"""What the table suggests is the `normal` bot's play, and any plan can be named and shown."""

import random

import pytest

import tablee
from tablee.display.picture import picture_of
from tests.games.main_button import Marked, play_as_the_bot, primary, random_plan, show_everything, trusted
from tests.games.tactik.tables import after, any_options, lively_move, start


def shown(state):
    return picture_of(state.game, "en")


@pytest.mark.parametrize(
    "options", [{"players": 2}, {"teams": True, "max_rounds": 25}, {"teams": True, "preset": "leaflet"}]
)
def test_the_main_button_plays_a_whole_game_as_the_bot_would(options):
    made = play_as_the_bot(picture_of(tablee.load("tactik", **options), "en"), seed=1)
    assert {"play", "step", "joker", "discard"} <= {move.split()[0] for move in made}
    assert any(move.startswith("play swap") for move in made)
    assert any(move.startswith("give") for move in made) == ("teams" in options)


@pytest.mark.parametrize(
    ("state", "focus", "green"),
    [
        (start([[10], [15]], "5 8"), "", "card-0"),
        (start([[10], [15]], "5 8"), "8", "card-0"),
        (start([[3, 10], [15]], "5"), "5", "to-15"),
        (start([[54], []], "12"), "12", "discard"),
        (start([[], []], "5 10"), "5", "card-1"),
        (start([[10, 30, 35, 40], []], "8 joker"), "joker", "back"),
        (start([[5, 20, 30, 40], [], [], []], "1 8", teams=True), "1", "give"),
        (start([[3, 9], [20, 50]], "swap"), "swap@9", "horse-0-3"),
        (start([[3, 20], [6, 24]], "7"), "7", "stride-4"),
        (start([[3, 20], [6, 24]], "7"), "7@3", "pick-20"),
        (start([[3, 20], [6, 24]], "7"), "7|3>6", "stride-4"),
    ],
)
def test_the_star_is_on_the_way_to_the_good_play_whatever_has_been_touched(state, focus, green):
    assert primary(shown(state), state, focus)["id"] == green


SHARED_SEVEN = ["play 7", "step 3", "step 4", "step 5", "step 20", "step 21", "step 22", "step 23"]


@pytest.mark.parametrize(
    ("state", "plan", "label"),
    [
        (start([[3, 20], [6]], "7"), SHARED_SEVEN, "Play the 7: 3 → 6, 20 → 24, sending Player 2 back"),
        (start([[3], []], "7"), ["play 7"], "Play the 7"),
        (start([[], []], "joker"), ["joker as 10", "play 10 start"], "Joker as 10: start a horse"),
        (start([[3], [50]], "swap"), ["play swap on 3 with 50"], "Play the swap: 3 ⇄ 50, with Player 2"),
        (start([[54], []], "12"), ["play 12 on 54"], "Play the 12: 54 → 10, past its home"),
        (start([[3, 8], []], "5"), ["play 5 on 3"], "Play the 5: 3 → 8, losing a horse"),
        (start([[55, "h2", "h3", "h4"], []], "1"), ["play 1 on 55"], "Play the 1: 55 → home 1, and win"),
        (start([[], [], [], []], "5", teams=True), ["give 5"], "Give the 5 to Player 3"),
    ],
)
def test_a_plan_is_named_with_what_comes_of_it(state, plan, label):
    assert shown(state).plan_label(state.sight(0), plan) == label


def test_any_plan_is_named_and_shown_and_from_there_the_main_button_makes_a_move():
    rng, dice = random.Random(2), tablee.Rng(2)
    for _ in range(5):
        game = tablee.load("tactik", **any_options(rng))
        picture, state = picture_of(game, "fr"), game.start()
        while state.player != tablee.OVER and state.position()["turns"] < 200:
            if state.player >= 0 and rng.random() < 0.1:
                show_everything(picture, state)
                sight, plan = state.sight(state.player), random_plan(state, rng)
                focus = picture.focus_for(sight, *plan)
                plans = Marked(picture.draw(sight, True, focus)).plans
                is_whole = after(state.copy(), *plan).player != state.player
                assert not is_whole or any(offer == plan[: len(offer)] for offer in plans), (state.position(), plan)
                assert picture.plan_label(sight, plan)
                assert trusted(picture, state, focus)
            state.play(lively_move(state, dice))


@pytest.mark.parametrize(
    ("state", "focus", "tips"),
    [
        (start([[], []], "5"), "", ["goal", "discard"]),
        (start([[0], []], "-4"), "", ["goal", "back", "card"]),
        (start([[3], [8]], "5"), "5", ["capture", "ride"]),
        (start([[3], [40]], "swap"), "swap", ["swap"]),
        (start([[3], [40]], "joker"), "joker", ["joker"]),
        (start([[3], [40]], "7"), "7", ["seven"]),
        (start([[5, 20, 30, 40], [], [], []], "1 8", teams=True), "", ["team", "trade", "card"]),
    ],
)
def test_a_tip_comes_when_it_matters_and_none_about_the_hand_holds_it_up(state, focus, tips):
    assert [tip.key for tip in shown(state).lessons(state.sight(0), True, focus)] == tips


def test_places_go_by_horses_home_unless_there_are_only_two_sides():
    horses = [["h6", "h5", "h4", 54], [3, 4, 5], ["h6", "h5"], []]
    state = start(horses, "5")
    places = state.game.evaluate_places(state)
    assert 1 < places[0] < places[2] < places[1] < places[3] < 4
    assert sum(places) == pytest.approx(10)
    state = start(horses, "5", teams=True)
    assert state.game.evaluate_places(state) is None
