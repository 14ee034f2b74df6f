"""Each seat's chance of winning a race, and its likely place, at a glance."""

import math
from typing import Final

from tablee.core.bits import has_bit, lowest_bit
from tablee.evaluation import BAD, GOOD, Tally, Weights, likely_places
from tablee.games.karts.bot.heuristic import WHOLE, gap_to_hazard, likely_setback, may_shoot, setback
from tablee.games.karts.rules.pieces import BLUE, GHOST, ITEMS, KARTS, KING, NO_DECK, STAR, STORM, TEN, Horse
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.route import CORNER_SQUARES, FIRST_ON_RING, FOOT, LAP, STRETCH
from tablee.games.karts.rules.steps import DIE_FACES
from tablee.games.karts.rules.turn import DEALING, MOVING, ROLLING, TO_ROLL

NEAR_FINISH: Final = 20
HAZARD_ROLLS: Final = 5

WEIGHTS: Final = Weights("tablee.games.karts.bot")
ROOT_TO_GO: Final = WEIGHTS.trait("root of the squares to go", sign=BAD)
BEHIND: Final = WEIGHTS.trait("squares behind the best rival", sign=BAD)
AHEAD: Final = WEIGHTS.trait("squares ahead of the best rival", sign=GOOD)
LATENESS: Final = WEIGHTS.trait("lateness")
PLACE: Final = WEIGHTS.trait("place", len(KARTS))
LAST_SQUARES: Final = WEIGHTS.trait("squares to go, near the finish", NEAR_FINISH)
SQUARE: Final = WEIGHTS.trait("squares from the inn", STRETCH)
IN_INN: Final = WEIGHTS.trait("in an inn")
EXPOSED: Final = WEIGHTS.trait("squares lost by dying")
WAIT: Final = WEIGHTS.trait("turns to wait", len(KARTS))
KART: Final = WEIGHTS.trait("kart", len(KARTS))
KART_TO_GO: Final = WEIGHTS.trait("kart, by the squares to go", len(KARTS))
ITEM: Final = WEIGHTS.trait("item", len(ITEMS))
ITEM_BEHIND: Final = WEIGHTS.trait("item, by the leader's lead", len(ITEMS))
CORNER_AHEAD: Final = WEIGHTS.trait("faces that earn an item, by place", len(KARTS))
SHRUNK: Final = WEIGHTS.trait("shrunk", sign=BAD)
SHIELDED: Final = WEIGHTS.trait("star or ghost", sign=GOOD)
HAZARDS: Final = WEIGHTS.trait("likely loss to a hazard, by the rolls to it", HAZARD_ROLLS, sign=BAD)
IN_RANGE: Final = WEIGHTS.trait("loss to a shell in range", sign=BAD)
BLUE_BEHIND: Final = WEIGHTS.trait("loss to a blue shell, by who plays first", 2, sign=BAD)
TAILED: Final = WEIGHTS.trait("loss to a horse within a roll, by who plays first", 2, sign=BAD)
STAR_BEHIND: Final = WEIGHTS.trait("loss to a star or a storm, by who plays first", 2, sign=BAD)
ROBBED: Final = WEIGHTS.trait("item that a ghost would take", sign=BAD)
TOLL: Final = WEIGHTS.trait("King within a roll")
TEN_AHEAD: Final = WEIGHTS.trait("horses about to overtake the Ten")

ONE_LAP: Final = 2 * FOOT + LAP
FINISHING: Final = 4.0  # squares
LAST_SPREAD: Final = 2.0  # in squares: how far places can still change as the leader nears the finish
SPREAD_BY_ROOT_TO_GO: Final = 3.0


def evaluate(race: Race) -> list[float]:
    tally = Tally(WEIGHTS, len(race.horses))
    weigh(race, tally)
    return tally.chances()


def evaluate_places(race: Race) -> list[float]:
    """Places are settled when the leader finishes."""
    standings = [float(heading_for(race, horse)) for horse in race.horses]
    return likely_places(
        standings, LAST_SPREAD + SPREAD_BY_ROOT_TO_GO * math.sqrt(float(race.route.finish) - max(standings))
    )


def weigh(race: Race, tally: Tally) -> None:
    """Luck spreads as the root of the squares to go, so that is how lateness falls, on any number of laps."""
    lead = 0
    for horse in race.horses:
        lead = max(lead, heading_for(race, horse))
    tally.lateness = math.sqrt(FINISHING / (FINISHING + float(race.route.last - lead)))
    for horse in race.horses:
        tally.turn_to(horse.seat)
        tally.count(LATENESS, tally.lateness)
        tally.count(WAIT + turns_to_wait(race, horse))
        weigh_progress(race, horse, lead, tally)
        weigh_threats(race, horse, tally)


def turns_to_wait(race: Race, horse: Horse) -> int:
    next_to_roll = race.turn if race.stage in (DEALING, TO_ROLL, ROLLING) else race.turn + 1
    return (horse.seat - next_to_roll) % len(race.horses)


def heading_for(race: Race, horse: Horse) -> int:
    return (
        min(race.route.last, horse.at + race.move.points) if race.stage is MOVING and horse is race.mover else horse.at
    )


def weigh_progress(race: Race, horse: Horse, lead: int, tally: Tally) -> None:
    at = heading_for(race, horse)
    to_go: int = race.route.finish - at
    place = best_rival = 0
    for rival in race.horses:
        if rival is not horse:
            best_rival = max(best_rival, heading_for(race, rival))
            place += int(heading_for(race, rival) > at)
    if place == len(race.horses) - 1:
        place = len(KARTS) - 1
    tally.count(ROOT_TO_GO, math.sqrt(to_go) - math.sqrt(float(race.route.finish - lead)))
    tally.count(BEHIND if best_rival > at else AHEAD, abs(best_rival - at) / 10)
    tally.count(PLACE + place)
    if to_go <= NEAR_FINISH:
        tally.count(LAST_SQUARES + to_go - 1)
    elif at >= FIRST_ON_RING:
        tally.count(IN_INN if horse.in_inn else SQUARE + (at - FIRST_ON_RING) % STRETCH)
    if horse.kart is not None:
        tally.count(KART + horse.kart.number)
        tally.count(KART_TO_GO + horse.kart.number, math.sqrt(to_go / ONE_LAP))
    if horse.item is not None:
        tally.count(ITEM + horse.item.number)
        tally.count(ITEM_BEHIND + horse.item.number, min(2.0, (lead - at) / 10))
    elif race.deck_of(horse) is not NO_DECK:
        for roll in range(1, min(DIE_FACES, to_go) + 1):
            if has_bit(CORNER_SQUARES, race.route.square_of(at + roll)):
                tally.count(CORNER_AHEAD + place, (DIE_FACES + 1 - roll) / DIE_FACES)
                break


def weigh_threats(race: Race, horse: Horse, tally: Tally) -> None:
    loss = 0.0 if horse.in_inn else setback(race.route, horse.at) / 10
    tally.count(EXPOSED, loss)
    if horse.shrunk:
        tally.count(SHRUNK)
    weigh_hazards(race, horse, tally)
    if horse.star or horse.ghost:
        tally.count(SHIELDED)
        return
    later_loss = loss_after_a_roll(race, horse)
    for rival in race.horses:
        if rival is not horse:
            first = turns_to_wait(race, rival) < turns_to_wait(race, horse)
            weigh_rival(race, horse, rival, int(first), loss if first else later_loss, tally)


def loss_after_a_roll(race: Race, horse: Horse) -> float:
    squares = 0
    for at in range(horse.at + 1, min(race.route.last, horse.at + DIE_FACES) + 1):
        squares += setback(race.route, at)
    return squares / DIE_FACES / 10


def weigh_hazards(race: Race, horse: Horse, tally: Tally) -> None:
    mined = race.mined
    while mined != 0:
        square = lowest_bit(mined)
        mined &= mined - 1
        gap = gap_to_hazard(horse, square)
        if gap > 0:
            rolls = min(HAZARD_ROLLS - 1, (gap - 1) // DIE_FACES)
            tally.count(HAZARDS + rolls, likely_setback(horse, square) / WHOLE / DIE_FACES)


def weigh_rival(race: Race, horse: Horse, rival: Horse, first: int, loss: float, tally: Tally) -> None:
    gap = race.route.gap(rival.at, horse.at)
    if may_shoot(race, rival, horse):
        tally.count(IN_RANGE, loss if first else loss / 2)  # its own roll may take it out of range
    elif rival.item is BLUE and rival.at < horse.at:
        tally.count(BLUE_BEHIND + first, loss if race.is_first(horse) else loss / 2)
    elif rival.item in (STAR, STORM) and 0 < gap <= 2 * DIE_FACES:
        tally.count(STAR_BEHIND + first, loss * (1 - (gap - 1) / (2 * DIE_FACES)))
    elif rival.item is GHOST and horse.item is not None and race.best_rival(rival) is horse:
        tally.count(ROBBED)
    if 0 < gap <= DIE_FACES:
        tally.count(TAILED + first, loss)
        if horse.kart is TEN:
            tally.count(TEN_AHEAD)
    if rival.kart is KING and 0 < race.route.gap(horse.at, rival.at) <= DIE_FACES:
        tally.count(TOLL)
