"""Every step of the game as a number: the first of its family, plus what it names."""

from typing import Final

from tablee.games.crusade.rules.figures import CHAPTERS, DIRECTIONS, EQUIPMENT, EVENTS, KINDS, MOST_SQUADS, ORDERS
from tablee.games.crusade.rules.ship.blueprint import MOST_BOARDS, MOST_DOORS, MOST_SQUARES
from tablee.games.crusade.rules.ship.grid import Ship

MOST_FIGURES: Final = 256
MOST_DICE: Final = 6
HIGHEST_FACE: Final = 6

FIXED_NAMES: Final[list[str]] = []


def family(verb: str, names: list[str]) -> int:
    """Number the steps whose names are the same on every ship."""
    first = len(FIXED_NAMES)
    FIXED_NAMES.extend([f"{verb} {name}".strip() for name in names])
    return first


def counted(first: int, last: int) -> list[str]:
    return [str(number) for number in range(first, last + 1)]


END: Final = family("end", [""])
DONE: Final = family("done", [""])
LEAVE: Final = family("leave", [""])
KEEP: Final = family("keep", [""])
TAKE_READY_MADE: Final = family("take", ["ready_made"])
TAKE_FIGURE: Final = family("take", KINDS)
TAKE_EQUIPMENT: Final = family("take", EQUIPMENT)
TAKE_ORDER: Final = family("take", ORDERS)
ORDER: Final = family("order", ORDERS)
USE: Final = family("use", EQUIPMENT)
REROLL: Final = family("reroll", counted(1, MOST_DICE))  # plus the die's index, from 0
DIE: Final = family("die", counted(0, HIGHEST_FACE))  # plus the face
BLIP: Final = family("blip", KINDS)
EVENT: Final = family("event", EVENTS)
RESERVE: Final = family("reserve", EVENTS)
GAIN: Final = family("gain", ORDERS)
BOARD: Final = family("board", counted(1, MOST_BOARDS))  # plus the board, from 0
LOT_CHAPTER: Final = family("lot", CHAPTERS)
LOT_SQUAD: Final = family("lot", [f"squad{number}" for number in counted(1, MOST_SQUADS)])  # plus the seat
LOT_BOARD: Final = family("lot", [f"board{number}" for number in counted(1, MOST_BOARDS)])
LOT_EQUIPMENT: Final = family("lot", EQUIPMENT)
SHOOT_TOWARD: Final = family("shoot", DIRECTIONS)

# Plus a figure's id.
SELECT: Final = len(FIXED_NAMES)
SHOOT: Final = SELECT + MOST_FIGURES
STRIKE: Final = SHOOT + MOST_FIGURES
HIT: Final = STRIKE + MOST_FIGURES
LOOK: Final = HIT + MOST_FIGURES
LOT_FIGURE: Final = LOOK + MOST_FIGURES
FIGURE_VERBS: Final[list[str]] = ["select", "shoot", "melee", "hit", "look", "lot"]

# Plus a door.
OPEN: Final = LOT_FIGURE + MOST_FIGURES

# Plus a square.
TO: Final = OPEN + MOST_DOORS
SHOOT_SQUARE: Final = TO + MOST_SQUARES
LOT_SQUARE: Final = SHOOT_SQUARE + MOST_SQUARES
SQUARE_VERBS: Final[list[str]] = ["to", "shoot", "lot"]

ABANDON: Final = LOT_SQUARE + MOST_SQUARES

BOUND: Final = ABANDON + 1


def name_on_ship(ship: Ship, action: int) -> str:
    """The name of a step that names a door or a square."""
    if action < TO:
        return f"open {ship.door_names[action - OPEN]}"
    return f"{SQUARE_VERBS[(action - TO) // MOST_SQUARES]} {ship.names[(action - TO) % MOST_SQUARES]}"
