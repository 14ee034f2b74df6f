"""The example game keeps its rules, its contract and its French, on public names alone."""

import ast
import re
from pathlib import Path

import pytest

import petits_chevaux
import tablee
from petits_chevaux import SPEC
from tablee.display.picture import picture_of
from tablee.testing import check_game
from tablee.testing.touchables import Touchables
from tests.conformance.test_pictures import moments
from tests.core.test_texts import catalogue, used_by

SOURCES = sorted(Path(petits_chevaux.__file__).parent.glob("*.py"))


def rolled(die, *horses):
    """Two seats face each other, so the second's step 1 is the first's step 29."""
    state = SPEC.build({"players": 2}).start({"horses": list(horses)})
    state.play("roll")
    state.play(f"die {die}")
    return state


@pytest.mark.parametrize(
    ("die", "before", "after"),
    [
        pytest.param(6, [[0, 0], [0, 0]], [[1, 0], [0, 0]], id="a six brings a horse out"),
        pytest.param(6, [[0, 0], [29, 0]], [[1, 0], [0, 0]], id="coming out captures"),
        pytest.param(3, [[26, 0], [1, 0]], [[29, 0], [0, 0]], id="landing captures"),
        pytest.param(5, [[26, 0], [1, 0]], [[25, 0], [1, 0]], id="no horse is passed"),
        pytest.param(4, [[55, 0], [0, 0]], [[53, 0], [0, 0]], id="nor is the foot of the stairs"),
        pytest.param(3, [[58, 0], [0, 0]], [[59, 0], [0, 0]], id="a stair takes its own number"),
        pytest.param(6, [[62, 63], [0, 0]], [[63, 63], [0, 0]], id="the cup takes a six"),
    ],
)
def test_a_horse_moves(die, before, after):
    state = rolled(die, *before)
    state.play("move 1")
    assert state.position()["horses"] == after


@pytest.mark.parametrize(
    ("die", "horses"),
    [
        pytest.param(5, [[0, 0], [0, 0]], id="in the stable"),
        pytest.param(2, [[58, 0], [0, 0]], id="on the stairs"),
        pytest.param(1, [[56, 57], [0, 0]], id="behind its own"),
        pytest.param(3, [[30, 0], [1, 3]], id="barred both ways"),
    ],
)
def test_the_turn_passes_when_no_horse_can_move(die, horses):
    state = rolled(die, *horses)
    assert (state.player, state.position()["horses"]) == (1, horses)


def test_a_six_plays_again_and_the_last_horse_at_the_cup_wins():
    state = rolled(6, [62, 0], [0, 0])
    state.play("move 1")
    assert (state.player, state.moves()) == (0, ["roll"])
    state = rolled(6, [62, 63], [5, 0])
    state.play("move 1")
    assert state.outcome() == {"winners": [0], "places": [1, 2], "points": None, "reason": "cup"}


def test_two_horses_on_one_square_are_refused():
    with pytest.raises(tablee.InvalidPosition, match="two horses on one square"):
        SPEC.build({"players": 2}).start({"horses": [[29], [1]]})


@pytest.mark.parametrize("options", [{"players": 2, "horses": 1}, {"horses": 4, "max_rounds": 15}])
def test_it_conforms(options):
    check_game(SPEC.build(options))


def test_its_heuristic_takes_a_rival_that_has_come_far():
    state = rolled(3, [17, 40], [48, 0])
    assert state.name(state.game.heuristic(state, tablee.Rng(0))) == "move 1"


def test_its_picture_offers_every_move_and_tells_every_event():
    game = SPEC.build({"players": 3, "max_rounds": 40})
    picture = picture_of(game, "fr")
    for number, (state, events) in enumerate(moments(game, seed=1)):
        if number % 5 == 0:
            touchables = Touchables(picture.draw(state.sight(state.player), playing=True))
            assert sorted(touchables.plans) == [[move] for move in state.moves()]
        for event in events:
            assert "{" not in (picture.narrate(event.whole()) or "")
            assert all(cue["piece"] in touchables.ids for cue in picture.cues(event.whole(), state.view(None)))


def test_every_text_is_in_french():
    declared = {SPEC.summary, SPEC.credit, *(text for option in SPEC.options for text in (option.label, option.help))}
    texts = used_by("petits_chevaux") | declared
    assert texts - set(catalogue("tablee", "fr")) == set(catalogue("petits_chevaux", "fr"))


def test_it_uses_public_names_only():
    nodes = [node for source in SOURCES for node in ast.walk(ast.parse(source.read_text("utf-8")))]
    imported = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    assert [module for module in imported if module.startswith("tablee")] == []
    named = {name for source in SOURCES for name in re.findall(r"\btablee\.(\w+)", source.read_text("utf-8"))}
    assert named <= set(tablee.__all__)
