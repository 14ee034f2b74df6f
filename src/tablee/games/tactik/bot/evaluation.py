"""Each seat's chance of winning, and its likely place, at a glance."""

from typing import Final

from tablee.core.evaluation import Tally, Weights
from tablee.games.standings import likely_places
from tablee.games.tactik.bot.heuristic import WIDEST_REACH
from tablee.games.tactik.rules.board import HOME, HORSES, RING, distance
from tablee.games.tactik.rules.cards import BACK, JOKER, KINDS, NONE, SEVEN_STEPS, SQUARES, SWAP, is_starter
from tablee.games.tactik.rules.moving import destination
from tablee.games.tactik.rules.race import Course

WEIGHTS: Final = Weights("tablee.games.tactik.bot")
AT_HOME: Final = WEIGHTS.trait("horses at home", HORSES + 1)
IN_RESERVE: Final = WEIGHTS.trait("horses in reserve", HORSES + 1)
GONE: Final = WEIGHTS.trait("laps gone")
GONE_SQUARED: Final = WEIGHTS.trait("laps gone, squared")
NEAR_START: Final = WEIGHTS.trait("near the start", -SQUARES[BACK])
WAYS_IN: Final = WEIGHTS.trait("cards that lead home")
LAST_WAYS_IN: Final = WEIGHTS.trait("cards that lead the last horse home")
ROOM: Final = WEIGHTS.trait("room at home, less the horses to come", 2 * HORSES)
CRAMPED: Final = WEIGHTS.trait("steps to make at home")
CHASED: Final = WEIGHTS.trait("laps at risk from a horse")
ON_RIVAL_START: Final = WEIGHTS.trait("laps at risk on a rival's start")
CARD: Final = WEIGHTS.trait("card", KINDS)
STARTER: Final = WEIGHTS.trait("card to start a horse")
HOMING_CARD: Final = WEIGHTS.trait("card that leads home")
WAIT: Final = WEIGHTS.trait("turns to wait")

TEAMS: Final = 2
AT_STAKE: Final = 0.5  # in laps: what a horse on the ring is worth before any distance
# In horses home, for places.
OUT: Final = 0.3
LAP: Final = 0.25
LAST_SPREAD: Final = 0.25
SPREAD_BY_HORSE_TO_COME: Final = 0.3


def evaluate(course: Course) -> list[float]:
    teams = course.tactik.teams
    tally = Tally(WEIGHTS, TEAMS if teams else len(course.horses))
    weigh(course, tally)
    return tally.chances() * 2 if teams else tally.chances()


def evaluate_places(course: Course) -> list[float]:
    """Places go by horses home, and are settled when the leader has all of its own there."""
    standings = [0.0] * len(course.horses)
    for colour, horses in enumerate(course.horses):
        for place in horses:
            gone = distance(course.tactik.starts[colour], place)
            standings[colour] += 1.0 if place >= HOME else OUT + LAP * int(gone) / RING
    return likely_places(standings, LAST_SPREAD + SPREAD_BY_HORSE_TO_COME * (HORSES - max(standings)))


def weigh(course: Course, tally: Tally) -> None:
    players = len(course.horses)
    sides = len(tally.merits)
    laps = [0] * sides
    for colour in range(players):
        for place in course.horses[colour]:
            laps[colour % sides] += RING if place >= HOME else distance(course.tactik.starts[colour], place) // 2
    done = max(laps) * sides / (players * HORSES * RING)
    tally.lateness = done * done
    for colour in range(players):
        tally.turn_to(colour % sides)
        tally.count(WAIT, ((colour - course.turn) % players) / players)
        weigh_colour(course, colour, tally)
        for card in course.hands[colour]:
            weigh_card(course, course.colour_played_by(colour), card, tally)


def weigh_colour(course: Course, colour: int, tally: Tally) -> None:
    horses = course.horses[colour]
    home, room, cramped = 0, course.tactik.home, 0
    for index in range(len(horses) - 1, -1, -1):
        if horses[index] >= HOME:
            room = horses[index] - HOME
            home += 1
            cramped += max(0, HORSES - home - room)
    tally.count(AT_HOME + home)
    tally.count(IN_RESERVE + HORSES - len(horses))
    tally.count(CRAMPED, cramped)
    if 0 < home < HORSES:
        tally.count(ROOM + min(2 * HORSES - 1, room + home - 1))
    for place in horses:
        if place < HOME:
            weigh_horse(course, colour, place, LAST_WAYS_IN if home == HORSES - 1 else WAYS_IN, tally)


def weigh_horse(course: Course, colour: int, place: int, ways_in: int, tally: Tally) -> None:
    gone = distance(course.tactik.starts[colour], place)
    laps = gone / RING
    tally.count(GONE, laps)
    tally.count(GONE_SQUARED, laps * laps)
    if gone <= -SQUARES[BACK]:
        tally.count(NEAR_START + gone - 1)
    if gone + WIDEST_REACH > RING:
        for card in range(SWAP):
            if leads_home(course, colour, place, card):
                tally.count(ways_in, 0.25)
    for rival in range(len(course.horses)):
        if not course.are_allies(colour, rival):
            if place == course.tactik.starts[rival] and len(course.horses[rival]) < HORSES:
                tally.count(ON_RIVAL_START, AT_STAKE + laps)
            for other in course.horses[rival]:
                behind = (place + RING - other) % RING
                if other < HOME and (behind <= WIDEST_REACH or behind == RING + SQUARES[BACK]):
                    tally.count(CHASED, (AT_STAKE + laps) * (1.0 if behind <= SEVEN_STEPS else 0.5))


def weigh_card(course: Course, colour: int, card: int, tally: Tally) -> None:
    tally.count(CARD + card)
    if (is_starter(card) or card == JOKER) and len(course.horses[colour]) < HORSES:
        tally.count(STARTER)
    for place in course.horses[colour]:
        if place < HOME and card < SWAP and leads_home(course, colour, place, card):
            tally.count(HOMING_CARD)
            break


def leads_home(course: Course, colour: int, place: int, card: int) -> bool:
    to = destination(course, colour, place, SQUARES[card])
    return to != NONE and to >= HOME
