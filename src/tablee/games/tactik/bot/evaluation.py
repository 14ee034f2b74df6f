"""Each seat's chance of winning, and its likely place, at a glance."""

from typing import Final

from tablee.core.bits import count_bits
from tablee.evaluation import BAD, Tally, Weights, likely_places
from tablee.games.tactik.bot.heuristic import WIDEST_REACH
from tablee.games.tactik.rules.board import HOME, HORSES, RING
from tablee.games.tactik.rules.cards import (
    BACK,
    CARDS,
    HAND,
    JOKER,
    KINDS,
    NUMBERED,
    SEVEN,
    SEVEN_STEPS,
    SWAP,
    Card,
    copies_in,
)
from tablee.games.tactik.rules.moving import destination
from tablee.games.tactik.rules.race import Race

LONGEST_HOME: Final = 6

WEIGHTS: Final = Weights("tablee.games.tactik.bot")
LATENESS: Final = WEIGHTS.trait("lateness")
AT_HOME: Final = WEIGHTS.trait("horses at home", HORSES + 1)
IN_RESERVE: Final = WEIGHTS.trait("horses in reserve", HORSES + 1)
GONE: Final = WEIGHTS.trait("squares gone", RING)
LAPS: Final = WEIGHTS.trait("laps gone, by the horses at home", HORSES)
WAYS_IN: Final = WEIGHTS.trait("cards to come that lead home, by the horses there", HORSES)
ROOM: Final = WEIGHTS.trait("room at home, by the horses there", (HORSES - 1) * LONGEST_HOME)
SLACK: Final = WEIGHTS.trait("free squares behind the last horse in", LONGEST_HOME)
CRAMPED: Final = WEIGHTS.trait("steps to make at home")
CHASED: Final = WEIGHTS.trait("laps at risk from a horse: by a seven, by another card", 2, sign=BAD)
CHASED_LATE: Final = WEIGHTS.trait("laps at risk from a horse that plays first", sign=BAD)
SWAPPED: Final = WEIGHTS.trait("laps at risk from a swap")
ON_RIVAL_START: Final = WEIGHTS.trait("laps at risk on a rival's start", sign=BAD)
STARTERS: Final = WEIGHTS.trait("cards to come that start a horse, by the horses on the ring", 2)
BACKS: Final = WEIGHTS.trait("cards to come that take a horse back past its start")
CARD: Final = WEIGHTS.trait("card", KINDS)
STARTER: Final = WEIGHTS.trait("card to start a horse")
HOMING_CARD: Final = WEIGHTS.trait("card that leads home")
WAIT: Final = WEIGHTS.trait("turns to wait", 4)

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
    odds = cards_to_come(race)
    for colour in range(players):
        tally.turn_to(colour % sides)
        tally.count(LATENESS, tally.lateness)
        tally.count(WAIT + turns_to_wait(race, colour))
        weigh_colour(race, colour, odds, tally)
        for card in race.hands[colour]:
            weigh_card(race, race.colour_played_by(colour), card, tally)


def turns_to_wait(race: Race, colour: int) -> int:
    return (colour - race.turn) % len(race.sides)


def cards_to_come(race: Race) -> list[float]:
    """How many of each kind a seat can expect in the next deal. The discards make up for a short stock."""
    players, stocked = len(race.sides), int(race.stocked)
    drawn = min(stocked, HAND * players)
    from_stock = drawn / max(1, stocked) / players
    from_rest = (HAND * players - drawn) / max(1, int(count_bits(race.settings.deck)) - stocked) / players
    return [
        float(copies_in(race.stock, card)) * (from_stock - from_rest)
        + float(copies_in(race.settings.deck, card)) * from_rest
        for card in CARDS
    ]


def weigh_colour(race: Race, colour: int, odds: list[float], tally: Tally) -> None:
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
        tally.count(ROOM + (home - 1) * LONGEST_HOME + room)
        tally.count(SLACK + race.settings.home - room - home)
    if len(horses) < HORSES:
        starters = odds[JOKER.number]
        for card in NUMBERED:
            starters += odds[card.number] if card.starts else 0.0
        tally.count(STARTERS + min(1, len(horses) - home), starters)
    for place in horses:
        if place < HOME:
            weigh_horse(race, colour, place, home, odds, tally)
            weigh_threats(race, colour, place, odds, tally)


def weigh_horse(race: Race, colour: int, place: int, home: int, odds: list[float], tally: Tally) -> None:
    gone = race.distance(colour, place)
    tally.count(GONE + gone - 1)
    tally.count(LAPS + home, gone / RING)
    if gone <= -BACK.squares:
        tally.count(BACKS, odds[BACK.number] + odds[JOKER.number])
    if gone + WIDEST_REACH > RING:
        ways = 0.0
        for card in NUMBERED:
            if leads_home(race, colour, place, card):
                ways += odds[card.number]
        tally.count(WAYS_IN + home, ways)


def weigh_threats(race: Race, colour: int, place: int, odds: list[float], tally: Tally) -> None:
    gone = race.distance(colour, place)
    stake = AT_STAKE + gone / RING
    by_seven = by_others = first = swaps = 0.0
    for rival in range(len(race.sides)):
        if race.are_allies(colour, rival):
            continue
        if place == race.settings.starts[rival] and race.sides[rival].has_reserve:
            tally.count(ON_RIVAL_START, stake)
        swaps += swap_gain(race, rival, place) * odds[SWAP.number]
        for other in race.horses[rival]:
            behind = (place + RING - other) % RING
            if other < HOME and (behind <= WIDEST_REACH or behind == RING + BACK.squares):
                by_seven += odds[SEVEN.number] if behind <= SEVEN_STEPS else 0.0
                by_others += 1.0
                first += float(turns_to_wait(race, rival) < turns_to_wait(race, colour))
    if by_others > 0:
        tally.count(CHASED, stake * by_seven)
        tally.count(CHASED + 1, stake * by_others)
        tally.count(CHASED_LATE, stake * first)
    tally.count(SWAPPED, swaps * (gone / RING - 0.5))


def swap_gain(race: Race, rival: int, place: int) -> float:
    """How much the rival would like that square: nothing unless it has a horse on the ring."""
    horses = race.horses[rival]
    if len(horses) == 0 or horses[0] >= HOME:
        return 0.0
    laps = int(race.distance(rival, place)) / RING
    return laps * laps * laps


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
