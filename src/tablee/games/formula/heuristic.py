"""The `normal` bot."""

from tablee.games.formula.race import SHIFTING
from tablee.games.formula.state import FormulaState


def choose(race: FormulaState) -> int:
    if race.stage == SHIFTING:
        return race.actions()[:2][-1]
    reach, car = race.swept, race.mover
    ends = [(reach.wear_after(spot, race.points, car.wear, 0), spot) for spot in reach.ends(race.points, race.bonus)]
    return race.action_to(reach, max(ends)[1])
