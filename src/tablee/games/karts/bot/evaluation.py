"""Each seat's chance of winning a race, and its likely place, at a glance."""

import math
from typing import Final

from tablee.evaluation import BAD, GOOD, Tally, Weights, likely_places
from tablee.games.karts.bot.heuristic import WHOLE, likely_setback, may_shoot, setback
from tablee.games.karts.rules.pieces import BLUE, ITEMS, KARTS, Horse
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.route import FINISH, IS_CORNER, LAST, SQUARE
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
    return likely_places(standings, LAST_SPREAD + SPREAD_BY_ROOT_TO_GO * math.sqrt(FINISH - max(standings)))


def weigh(race: Race, tally: Tally) -> None:
    lead = 0
    for horse in race.horses:
        lead = max(lead, heading_for(race, horse))
    tally.lateness = FINISHING / (FINISHING + LAST - lead)
    players = len(race.horses)
    next_to_roll = race.turn if race.stage in (DEALING, TO_ROLL, ROLLING) else race.turn + 1
    for horse in race.horses:
        at = heading_for(race, horse)
        tally.turn_to(horse.seat)
        tally.count(WAIT, ((horse.seat - next_to_roll) % players) / players)
        weigh_progress(horse, at, lead, tally)
        weigh_threats(race, horse, tally)


def heading_for(race: Race, horse: Horse) -> int:
    return min(LAST, horse.at + race.move.points) if race.stage is MOVING and horse is race.mover else horse.at


def weigh_progress(horse: Horse, at: int, lead: int, tally: Tally) -> None:
    to_go = FINISH - at
    tally.count(TO_GO, to_go / 10)
    tally.count(ROOT_TO_GO, math.sqrt(to_go))
    if to_go <= DIE_FACES:
        tally.count(IN_REACH, (DIE_FACES + 1 - to_go) / DIE_FACES)
    if horse.kart is not None:
        tally.count(KART + horse.kart.number, to_go / FINISH)
    if horse.item is not None:
        tally.count(ITEM + horse.item.number)
        tally.count(ITEM_BEHIND + horse.item.number, (lead - at) / 10)
    else:
        for roll in range(1, min(DIE_FACES, to_go) + 1):
            if IS_CORNER[at + roll]:
                tally.count(CORNER_AHEAD, (DIE_FACES + 1 - roll) / DIE_FACES)
                break


def weigh_threats(race: Race, horse: Horse, tally: Tally) -> None:
    loss = 0.0 if horse.in_inn else setback(horse.at) / 10
    tally.count(EXPOSED, loss)
    if horse.shrunk:
        tally.count(SHRUNK)
    for at in range(horse.at + 1, min(FINISH, horse.at + HAZARDS_SEEN + 1)):
        if race.has_hazard(at):
            tally.count(HAZARDS, likely_setback(horse, SQUARE[at]) / WHOLE)
    if horse.star or horse.ghost:
        tally.count(SHIELDED)
        return
    for rival in race.horses:
        if rival.at < horse.at:
            if may_shoot(rival, horse):
                tally.count(IN_RANGE, loss)
            elif rival.item is BLUE:
                tally.count(BLUE_BEHIND, loss if race.is_first(horse) else loss / 2)
            if horse.at - rival.at <= DIE_FACES:
                tally.count(TAILED, loss)
