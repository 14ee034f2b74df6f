"""The pit lane of the advanced game.

A *place* is one of its spaces, numbered from its entry, or one of the boxes beside them. Each car has a box of its
own, in which it blocks nobody. The finish line runs just after the last box.
"""

from typing import Final, final

from tablee.core.events import Json
from tablee.core.position_keys import NONE
from tablee.games.formula.rules.circuit import LANES, Circuit
from tablee.games.formula.rules.pieces import MOST_CARS

LEAD_IN: Final = 3
LEAD_OUT: Final = 5
BEFORE_LINE: Final = LEAD_IN + MOST_CARS
LENGTH: Final = BEFORE_LINE + LEAD_OUT
# No id of a track has a full stop in it.
PLACES: Final[list[str]] = [f"pit.{n + 1}" for n in range(LENGTH)] + [f"box.{n + 1}" for n in range(MOST_CARS)]


def box_of(car: int) -> int:
    return LENGTH + car


def level_with(place: int) -> int:
    """The space of the lane itself: a box is level with one."""
    return place if place < LENGTH else LEAD_IN + place - LENGTH


@final
class PitLane:
    """It leaves the track from the space `entry`, and joins it on `exit`. `beside` is the track's space by each place.

    Where a track names none, it runs on the right of the grid, and is drawn shorter if the straight is.
    """

    def __init__(self, circuit: Circuit, named: Json | None) -> None:
        side = LANES - 1 if named is None else circuit.lane[circuit.numbers[named["entry"]]]
        lane = [space for space in range(circuit.size) if circuit.lane[space] == side and circuit.corner[space] == NONE]
        before = [space for space in lane if circuit.passed[space] == circuit.corners]
        after = [space for space in lane if circuit.passed[space] == 0]
        self.entry: Final[int] = before[-BEFORE_LINE - 1 :][0] if named is None else circuit.numbers[named["entry"]]
        self.exit: Final[int] = after[: LEAD_OUT + 1][-1] if named is None else circuit.numbers[named["exit"]]
        behind = [space for space in before if space > self.entry] or [self.entry]
        beyond = [space for space in after if space < self.exit] or [self.exit]
        level = [behind[place * len(behind) // BEFORE_LINE] for place in range(BEFORE_LINE)]
        level += [beyond[place * len(beyond) // LEAD_OUT] for place in range(LEAD_OUT)]
        self.beside: Final[list[int]] = [level[level_with(place)] for place in range(len(PLACES))]
