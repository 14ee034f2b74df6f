"""Every step of the game as a number: the first of its family, plus what it names."""

from typing import Any, Final

from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.cards import CHAPTERS, EQUIPMENT, EVENTS, MOST_SQUADS, ORDERS
from tablee.games.crusade.rules.figures import DIRECTIONS, KINDS, OBJECT, names_of
from tablee.games.crusade.rules.ship.blueprint import MOST_BOARDS, MOST_DOORS, MOST_SQUARES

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
TAKE_FIGURE: Final = family("take", names_of(KINDS)[: OBJECT.number])  # nobody takes the object, which is the last
TAKE_RANK: Final = family("take", ["rank"])
TAKE_EQUIPMENT: Final = family("take", names_of(EQUIPMENT))
TAKE_ORDER: Final = family("take", names_of(ORDERS))
ORDER: Final = family("order", names_of(ORDERS))
USE: Final = family("use", names_of(EQUIPMENT))
REROLL: Final = family("reroll", counted(1, MOST_DICE))  # plus the die's index, from 0
DIE: Final = family("die", counted(0, HIGHEST_FACE))  # plus the face
BLIP: Final = family("blip", names_of(KINDS))
EVENT: Final = family("event", names_of(EVENTS))
RESERVE: Final = family("reserve", names_of(EVENTS))
GAIN: Final = family("gain", names_of(ORDERS))
BOARD: Final = family("board", counted(1, MOST_BOARDS))  # plus the board, from 0
LOT_CHAPTER: Final = family("lot", names_of(CHAPTERS))
LOT_SQUAD: Final = family("lot", [f"squad{number}" for number in counted(1, MOST_SQUADS)])  # plus the seat
LOT_BOARD: Final = family("lot", [f"board{number}" for number in counted(1, MOST_BOARDS)])
LOT_EQUIPMENT: Final = family("lot", names_of(EQUIPMENT))
SHOOT_TOWARD: Final = family("shoot", names_of(DIRECTIONS))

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
# Compiled, a list takes one of these as it is, where it would allocate any other number above 256.
BOXED: Final[list[Any]] = list(range(BOUND))


def step_name(battle: Battle, action: int) -> str:
    if action < SELECT:
        return FIXED_NAMES[action]
    if action < OPEN:
        verb, figure = (action - SELECT) // MOST_FIGURES, (action - SELECT) % MOST_FIGURES
        return f"{FIGURE_VERBS[verb]} {battle.figures[figure].name}"
    if action < TO:
        return f"open {battle.ship.door_names[action - OPEN]}"
    verb, square = (action - TO) // MOST_SQUARES, (action - TO) % MOST_SQUARES
    return "abandon" if action == ABANDON else f"{SQUARE_VERBS[verb]} {battle.ship.names[square]}"
