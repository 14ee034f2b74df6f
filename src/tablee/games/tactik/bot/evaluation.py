"""Each seat's chance of winning, and its likely place, at a glance."""

from typing import Final

from tablee.evaluation import Tally, Weights, likely_places
from tablee.games.tactik.bot.heuristic import WIDEST_REACH
from tablee.games.tactik.rules.board import HOME, HORSES, RING
from tablee.games.tactik.rules.cards import BACK, JOKER, KINDS, NUMBERED, SEVEN_STEPS, Card
from tablee.games.tactik.rules.moving import destination
from tablee.games.tactik.rules.race import Race

WEIGHTS: Final = Weights("tablee.games.tactik.bot")
AT_HOME: Final = WEIGHTS.trait("horses at home", HORSES + 1)
IN_RESERVE: Final = WEIGHTS.trait("horses in reserve", HORSES + 1)
GONE: Final = WEIGHTS.trait("laps gone")
GONE_SQUARED: Final = WEIGHTS.trait("laps gone, squared")
NEAR_START: Final = WEIGHTS.trait("near the start", -BACK.squares)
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


def evaluate(race: Race) -> list[float]:
    teams = race.settings.teams
    tally = Tally(WEIGHTS, TEAMS if teams else len(race.sides))
    weigh(race, tally)
    return tally.chances() * 2 if teams else tally.chances()


def evaluate_places(race: Race) -> list[float]:
    """Places go by horses home, and are settled when the leader has all of its own there."""
    standings = [0.0] * len(race.sides)
    for colour, horses in enumerate(race.horses):
        for place in horses:
            gone = race.distance(colour, place)
            standings[colour] += 1.0 if place >= HOME else OUT + LAP * int(gone) / RING
    return likely_places(standings, LAST_SPREAD + SPREAD_BY_HORSE_TO_COME * (HORSES - max(standings)))


def weigh(race: Race, tally: Tally) -> None:
    players = len(race.sides)
    sides = len(tally.merits)
    laps = [0] * sides
    for colour in range(players):
        for place in race.horses[colour]:
            laps[colour % sides] += RING if place >= HOME else race.distance(colour, place) // 2
    done = max(laps) * sides / (players * HORSES * RING)
    tally.lateness = done * done
    for colour in range(players):
        tally.turn_to(colour % sides)
        tally.count(WAIT, ((colour - race.turn) % players) / players)
        weigh_colour(race, colour, tally)
        for card in race.hands[colour]:
            weigh_card(race, race.colour_played_by(colour), card, tally)


def weigh_colour(race: Race, colour: int, tally: Tally) -> None:
    horses = race.horses[colour]
    home, room, cramped = 0, race.settings.home, 0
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
            weigh_horse(race, colour, place, LAST_WAYS_IN if home == HORSES - 1 else WAYS_IN, tally)


def weigh_horse(race: Race, colour: int, place: int, ways_in: int, tally: Tally) -> None:
    gone = race.distance(colour, place)
    laps = gone / RING
    tally.count(GONE, laps)
    tally.count(GONE_SQUARED, laps * laps)
    if gone <= -BACK.squares:
        tally.count(NEAR_START + gone - 1)
    if gone + WIDEST_REACH > RING:
        for card in NUMBERED:
            if leads_home(race, colour, place, card):
                tally.count(ways_in, 0.25)
    for rival in range(len(race.sides)):
        if not race.are_allies(colour, rival):
            if place == race.settings.starts[rival] and race.sides[rival].has_reserve:
                tally.count(ON_RIVAL_START, AT_STAKE + laps)
            for other in race.horses[rival]:
                behind = (place + RING - other) % RING
                if other < HOME and (behind <= WIDEST_REACH or behind == RING + BACK.squares):
                    tally.count(CHASED, (AT_STAKE + laps) * (1.0 if behind <= SEVEN_STEPS else 0.5))


def weigh_card(race: Race, colour: int, card: Card, tally: Tally) -> None:
    tally.count(CARD + card.number)
    if (card.starts or card is JOKER) and race.sides[colour].has_reserve:
        tally.count(STARTER)
    for place in race.horses[colour]:
        if place < HOME and card.squares > 0 and leads_home(race, colour, place, card):
            tally.count(HOMING_CARD)
            break


def leads_home(race: Race, colour: int, place: int, card: Card) -> bool:
    return destination(race, colour, place, card.squares) >= HOME
