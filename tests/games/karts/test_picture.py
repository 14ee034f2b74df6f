"""What the picture says of a turn, and rare positions at the table."""

import random
import re
from itertools import combinations

import pytest

import tablee
from tablee.display.picture import picture_of, tried
from tests.games.karts.random_races import crowded_position, random_options, random_step
from tests.games.karts.track import Race, king, queen, ten
from tests.games.main_button import show_everything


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


BOTH_DESTROYED = "The shell would only destroy a trap and a banana."


@pytest.mark.parametrize(
    ("state", "focus", "said"),
    [
        (armed("red"), "", "Roll the die. Your shell has a target, and can wait for the roll."),
        (armed("red", hazards={"15": "trap"}), "0", "The shell would only destroy a trap."),
        (armed("green"), "0", "From there, the shell would take nobody out."),
        (armed("ghost"), "0", "Your best-placed rival, Player 2, holds a blue shell."),
        (armed("ghost", 1), "0", "The ghost would take a blue shell from Player 2."),
        (armed("blue", rival=9, hazards={"15": "trap", "30": "banana"}), "0", BOTH_DESTROYED),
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
            "Touch your item to use it, or drive to the flag. The move sends Player 2 back.",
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


@pytest.mark.parametrize(
    ("race", "why"),
    [
        (Race(ten(69, "red"), king(30), exact_finish=True).roll(4), "Too many points to finish"),
        (Race(ten(29, "mushroom"), king(30)).roll(1), "Too few points for the King’s square"),
    ],
)
def test_a_kart_that_cannot_move_is_told_why_and_ends_its_turn(race, why):
    drawing = drawn(race.state, "")
    assert drawing.ask == f"{why}: you stay here. End your turn, or touch your item."
    assert "End the turn" in drawing.tray
    assert "Drive on" not in drawing.tray


@pytest.mark.parametrize(
    "race",
    [
        Race(ten(0), king(0), queen(0)),
        Race(ten(70), king(0), queen(0)),
        Race(ten(9, "red"), queen(10)).roll(3, "step"),
        Race(ten(15, "red"), queen(16)).roll(3, "step"),
        Race(ten(2, "red"), queen(67)).roll(3, "step"),
    ],
)
def test_karts_on_one_square_are_drawn_apart(race):
    board = picture_of(race.state.game, "en").draw_open(race.state).board
    points = [complex(float(x), float(y)) for x, y in re.findall(r'data-pose="translate\((.*?)px, (.*?)px', board)]
    assert len(points) == len(race.at)
    assert min(abs(one - other) for one, other in combinations(points, 2)) >= 40


def test_any_position_that_is_accepted_is_shown_at_every_step_even_with_karts_left_undealt():
    rng = random.Random(1)
    for _ in range(40):
        game = tablee.load("karts", **random_options(rng) | {"karts": "random"})
        position = crowded_position(rng, game.players) | {"rounds": rng.choice([0, 0, game.options["max_rounds"]])}
        if rng.random() < 0.3:
            rng.choice(position["horses"])["at"] = 70
        else:
            del rng.choice(position["horses"])["kart"]
        picture, state = picture_of(game, "fr"), game.start(position)
        for _ in range(5):
            show_everything(picture, state)
            if state.player == tablee.OVER:
                break
            state.play(random_step(rng, state))


def test_a_kart_that_is_sent_back_is_heard_and_is_news_to_its_owner_alone():
    race = Race(ten(9), queen(12))
    picture, before = picture_of(race.state.game, "en"), race.state.view()
    events = tried(race.state, "roll", "die 3")
    news = [[line.striptags() for event in events if (line := picture.news(event, [seat]))] for seat in (0, 1)]
    assert news == [[], ["Player 1 lands on Player 2, who goes back to inn 1."]]
    assert [cue["do"] for event in events for cue in picture.cues(event, before)].count("hit") == 1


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
