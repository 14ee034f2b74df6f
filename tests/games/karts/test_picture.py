"""What the picture says of a turn, and rare positions at the table."""

import pytest

import tablee
from tablee.core.picture import picture_of


def test_a_last_point_that_moves_the_kart_nowhere_is_drawn():
    horses = [{"kart": "king", "at": 51}, {"kart": "queen", "at": 50, "item": "red"}]
    move = {"stage": "moving", "seat": 1, "die": 2, "points": 1, "leg": 1, "from_inn": True, "entered": True}
    state = tablee.load("karts", players=2).start({"turn": 1, "horses": horses, "move": move})
    drawing = picture_of(state.game, "en").draw(state.sight(1), True)
    assert 'id="stop-1"' in drawing.board
    assert 'id="destination"' not in drawing.board
    assert "&#34;go&#34;" in drawing.tray


def armed(item, die=None, rival=19, hazards=None, at=12):
    horses = [{"kart": "king", "at": at, "item": item}, {"kart": "queen", "at": rival, "item": "blue"}]
    state = tablee.load("karts", players=2).start({"horses": horses, "hazards": hazards or {}})
    for step in ["roll", f"die {die}"] if die else []:
        state.play(step)
    return state


def drawn(state, focus):
    return picture_of(state.game, "en").draw(state.sight(0), True, focus)


@pytest.mark.parametrize(
    ("state", "focus", "said"),
    [
        (armed("red"), "", "Roll the die, or touch your shell first: it has a target."),
        (armed("red", hazards={"15": "trap"}), "0", "The shell would only destroy a trap."),
        (armed("green"), "0", "From there, the shell would take nobody out."),
        (armed("ghost"), "0", "Your best-placed rival, Player 2, holds a blue shell."),
        (armed("storm"), "0", "The storm would shrink Player 2."),
        (armed("mushroom"), "0", "Your die would count double."),
        (armed("mushroom", 1), "0", "The die is rolled, so it will not be doubled."),
        (armed("trap", rival=9), "0", "It would lie 2 squares ahead of Player 2."),
        (armed("trap", 3), "0", "It would lie behind all your rivals. You would draw a new item."),
        (armed("banana", rival=61), "0@6", "It would lie 3 squares ahead of Player 2."),
        (armed("banana", 1), "0@13", "It would lie behind all your rivals. You would crash!"),
        (
            armed("trap", 1, rival=13),
            "",
            "Drive to the flag, or use your item on the way. The move sends Player 2 back.",
        ),
        (armed("trap", 2, at=68), "", "Drive to the flag, or use your item on the way. You would win!"),
    ],
)
def test_the_consequence_is_said_first(state, focus, said):
    assert drawn(state, focus).ask.striptags() == said


@pytest.mark.parametrize("focus", ["0", "0@19", "0@12", "0@63"])
def test_a_banana_cannot_be_dropped_until_a_free_square_is_chosen(focus):
    drawing = drawn(armed("banana"), focus)
    assert "data-play" not in drawing.board + drawing.tray


def test_the_square_suggested_for_a_banana_is_within_the_rivals_die_and_beyond_ones_own():
    assert 'id="choose" class="button primary" data-focus="0@11"' in drawn(armed("banana", rival=9), "0").tray


def test_the_summary_names_squares_as_the_board_prints_them_and_says_what_lies_ahead():
    state = armed("red", at=61, rival=66, hazards={"2": "banana"})
    assert picture_of(state.game, "en").summary(state.sight(0))[1:3] == [
        "1st. Player 2 drives the Queen, on square 4, 4 from the finish. It holds a blue shell.",
        "Ahead of you: a corner, 1 square away; Player 2, 5 squares away; a banana, 7 squares away.",
    ]


def test_a_blue_shell_is_not_said_to_hit_a_leader_whom_a_star_protects():
    horses = [
        {"kart": "king", "at": 9, "item": "blue"},
        {"kart": "ten", "at": 12},
        {"kart": "jack", "at": 30, "star": True},
    ]
    state = tablee.load("karts", players=3).start({"horses": horses})
    assert "would spare the leader" in drawn(state, "0").ask
