"""The steps that the advanced game adds. Their numbers follow those of the track's spaces."""

from typing import Final

from tablee.games.formula.rules.advanced.parts import PARTS, TYRES, Part
from tablee.games.formula.rules.advanced.weather import KINDS
from tablee.games.formula.rules.pit_lane import PLACES
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.turn import TO

FIT: Final = len(PLACES)  # plus the tyre; the places of the pit lane come before
QUICK_STOP: Final = FIT + len(KINDS)
LONG_STOP: Final = QUICK_STOP + 1
REPAIR: Final = LONG_STOP + 1  # plus the part
DONE: Final = REPAIR + len(PARTS)
BUILD: Final = DONE + 1

NAMES: Final[list[str]] = (
    [f"to {place}" for place in PLACES]
    + [f"fit {tyre.name}" for tyre in KINDS]
    + ["quick stop", "long stop"]
    + [f"repair {part.name}" for part in PARTS]
    + ["done"]
    + [f"build {part.name} {points + 1}" for part in PARTS for points in range(TYRES.most)]
)


def action_of(race: Race, step: int) -> int:
    return TO + race.circuit.size + step


def step_of(race: Race, action: int) -> int:
    return action - TO - race.circuit.size


def build_step(part: Part, points: int) -> int:
    return BUILD + part.index * TYRES.most + points - 1


def points_built(step: int) -> int:
    return (step - BUILD) % TYRES.most + 1
