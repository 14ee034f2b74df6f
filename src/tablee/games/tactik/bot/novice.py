"""The `easy` bot. It often plays the first card that does some good, where the `normal` bot looks for the best."""

from typing import Final

from tablee.core.rng import Rng
from tablee.games.tactik.bot.heuristic import Judge, choose
from tablee.games.tactik.rules.board import HOME, HORSES
from tablee.games.tactik.rules.cards import SQUARES
from tablee.games.tactik.rules.moving import destination
from tablee.games.tactik.rules.race import CHOOSING, EXCHANGED, Course
from tablee.games.tactik.rules.steps import FROM_RESERVE, PLAY_SEVEN, PLAY_SWAP, SLOTS

HASTY: Final = 50  # turns in a hundred


def choose_as_novice(course: Course, rng: Rng) -> int:
    if course.stage in (CHOOSING, EXCHANGED) and rng.below(100) < HASTY and not is_on_its_last_horse(course):
        judge = Judge(course, course.player)
        plain = [action for action in course.actions() if does_some_good(judge, action)]
        if plain:
            return rng.pick(plain)
    return choose(course)


def is_on_its_last_horse(course: Course) -> bool:
    """Nobody overlooks the card that wins."""
    return len([place for place in course.horses[course.colour] if place >= HOME]) == HORSES - 1


def does_some_good(judge: Judge, action: int) -> bool:
    """Whether it is a plain card's play that gains ground, and sends back no horse of the seat's side."""
    if action >= PLAY_SWAP or action == PLAY_SEVEN:
        return False
    course, place = judge.course, action % SLOTS
    colour = course.colour
    if place == FROM_RESERVE:
        return judge.capture(course.tactik.starts[colour]) >= 0
    to = destination(course, colour, place, SQUARES[action // SLOTS])
    return judge.capture(to) >= 0 and judge.worth(colour, to) > judge.worth(colour, place)
