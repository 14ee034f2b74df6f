"""What is still to do, as data, since chance falls in the middle of long procedures."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from tablee.games.crusade.rules.figures import NONE


@final
@mypyc_attr(acyclic=True)
class Task:
    """Never changed once made, so copies of a state share it. It holds no secret."""

    def __init__(self, kind: int, a: int = NONE, b: int = NONE, c: int = NONE) -> None:
        self.kind = kind
        self.a = a
        self.b = b
        self.c = c


# What a task's number stands for, and so how a position writes and checks it. A count is given as its highest value.
A_FIGURE: Final = -1
A_SQUARE: Final = -2  # of a board
A_SEAT: Final = -3
A_BOARD: Final = -4
AN_EVENT: Final = -5
A_WEAPON: Final = -6
A_DIRECTION: Final = -7


@final
class Shape:
    """A kind of task in a position: its name, and a key and a sort for each of a, b and c that it uses.

    A key that ends in "?" may be NONE.
    """

    def __init__(self, name: str, fields: list[tuple[str, int]]) -> None:
        self.name = name
        self.fields = fields


AT_FIGURE: Final = 0
AT_SQUARE: Final = 1
ALONG_LINE: Final = 2
SHARE: Final = 3
LOOK_AT_BLIPS: Final = 4
FIRST_ALIEN_TASK: Final = 5

HIGHEST_TOTAL: Final = 6
BLIPS_LOOKED_AT: Final = 3

SQUAD_SHAPES: Final[list[Shape]] = [
    Shape("attack", [("attacker?", A_FIGURE), ("weapon", A_WEAPON), ("target", A_FIGURE)]),
    Shape("blast", [("attacker?", A_FIGURE), ("weapon", A_WEAPON), ("square", A_SQUARE)]),
    Shape("beam", [("attacker", A_FIGURE), ("weapon", A_WEAPON), ("direction", A_DIRECTION)]),
    Shape("share", [("attacker", A_FIGURE), ("points", HIGHEST_TOTAL)]),
    Shape("look", [("blips", BLIPS_LOOKED_AT)]),
]
