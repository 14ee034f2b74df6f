"""Each seat's chance of winning a race, and its likely place, at a glance."""

import math
from typing import Final

from tablee.core.bits import has_bit
from tablee.evaluation import BAD, GOOD, Tally, Weights, likely_places
from tablee.games.karts.bot.heuristic import WHOLE, likely_setback, may_shoot, setback
from tablee.games.karts.rules.pieces import BLUE, ITEMS, KARTS, NO_DECK, Horse
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.route import CORNER_SQUARES, FOOT, LAP
from tablee.games.karts.rules.steps import DIE_FACES
from tablee.games.karts.rules.turn import DEALING, MOVING, ROLLING, TO_ROLL

WEIGHTS: Final = Weights("tablee.games.karts.bot")
TO_GO: Final = WEIGHTS.trait("squares to go")
ROOT_TO_GO: Final = WEIGHTS.trait("root of the squares to go", sign=BAD)
IN_REACH: Final = WEIGHTS.trait("faces that finish", sign=GOOD)
EXPOSED: Final = WEIGHTS.trait("squares lost by dying")
WAIT: Final = WEIGHTS.trait("turns to wait")
KART: Final = WEIGHTS.trait("kart, by the squares to go", len(KARTS))
ITEM: Final = WEIGHTS.trait("item", len(ITEMS), sign=GOOD)
ITEM_BEHIND: Final = WEIGHTS.trait("item, by the leader's lead", len(ITEMS))
CORNER_AHEAD: Final = WEIGHTS.trait("faces that earn an item", sign=GOOD)
SHRUNK: Final = WEIGHTS.trait("shrunk", sign=BAD)
SHIELDED: Final = WEIGHTS.trait("star or ghost", sign=GOOD)
HAZARDS: Final = WEIGHTS.trait("likely loss to hazards", sign=BAD)
IN_RANGE: Final = WEIGHTS.trait("loss to a shell in range", sign=BAD)
BLUE_BEHIND: Final = WEIGHTS.trait("loss to a blue shell", sign=BAD)
TAILED: Final = WEIGHTS.trait("loss to a horse within a roll", sign=BAD)

ONE_LAP: Final = 2 * FOOT + LAP  # the race on which the weights were fitted
HAZARDS_SEEN: Final = 12
FINISHING: Final = 6.0  # with this many squares to go, it is half way from early to late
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
    lead = 0
    for horse in race.horses:
        lead = max(lead, heading_for(race, horse))
    tally.lateness = FINISHING / (FINISHING + float(race.route.last - lead))
    players = len(race.horses)
    next_to_roll = race.turn if race.stage in (DEALING, TO_ROLL, ROLLING) else race.turn + 1
    for horse in race.horses:
        at = heading_for(race, horse)
        tally.turn_to(horse.seat)
        tally.count(WAIT, ((horse.seat - next_to_roll) % players) / players)
        weigh_progress(race, horse, at, lead, tally)
        weigh_threats(race, horse, tally)


def heading_for(race: Race, horse: Horse) -> int:
    return (
        min(race.route.last, horse.at + race.move.points) if race.stage is MOVING and horse is race.mover else horse.at
    )


def weigh_progress(race: Race, horse: Horse, at: int, lead: int, tally: Tally) -> None:
    to_go: int = race.route.finish - at
    tally.count(TO_GO, to_go / 10)
    tally.count(ROOT_TO_GO, math.sqrt(to_go))
    if to_go <= DIE_FACES:
        tally.count(IN_REACH, (DIE_FACES + 1 - to_go) / DIE_FACES)
    if horse.kart is not None:
        races = to_go / ONE_LAP
        tally.count(KART + horse.kart.number, min(races, math.sqrt(races)))
    if horse.item is not None:
        tally.count(ITEM + horse.item.number)
        tally.count(ITEM_BEHIND + horse.item.number, (lead - at) / 10)
    elif race.deck_of(horse) is not NO_DECK:
        for roll in range(1, min(DIE_FACES, to_go) + 1):
            if has_bit(CORNER_SQUARES, race.route.square_of(at + roll)):
                tally.count(CORNER_AHEAD, (DIE_FACES + 1 - roll) / DIE_FACES)
                break


def weigh_threats(race: Race, horse: Horse, tally: Tally) -> None:
    loss = 0.0 if horse.in_inn else setback(race.route, horse.at) / 10
    tally.count(EXPOSED, loss)
    if horse.shrunk:
        tally.count(SHRUNK)
    for at in range(horse.at + 1, min(race.route.finish, horse.at + HAZARDS_SEEN + 1)):
        if race.has_hazard(at):
            tally.count(HAZARDS, likely_setback(horse, race.route.squares[at]) / WHOLE)
    if horse.star or horse.ghost:
        tally.count(SHIELDED)
        return
    for rival in race.horses:
        if rival is horse:
            continue
        if may_shoot(race, rival, horse):
            tally.count(IN_RANGE, loss)
        elif rival.item is BLUE and rival.at < horse.at:
            tally.count(BLUE_BEHIND, loss if race.is_first(horse) else loss / 2)
        if 0 < race.route.gap(rival.at, horse.at) <= DIE_FACES:
            tally.count(TAILED, loss)
