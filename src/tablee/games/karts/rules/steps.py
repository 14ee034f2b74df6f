"""Every step of the game as a number, with its name."""

from typing import Final

from tablee.games.karts.rules.pieces import ITEM_NAMES, KART_NAMES

ROLL: Final = 0
STEP: Final = 1
GO: Final = 2
END: Final = 3
USE: Final = 4
THROW: Final = 5
DROP: Final = 6  # plus a square, 1 to 62, for a banana
DIE: Final = 68  # plus the face, 1 to 6
KART: Final = 75  # plus the kart's number
ITEM: Final = 79  # plus the item's number

DIE_FACES: Final = 6

NAMES: Final[list[str]] = (
    ["roll", "step", "go", "end", "use", "throw", "drop"]
    + [f"drop {square}" for square in range(1, DIE - DROP + 1)]
    + [f"die {face}" for face in range(1, DIE_FACES + 1)]
    + [f"kart {kart}" for kart in KART_NAMES]
    + [f"item {item}" for item in ITEM_NAMES]
)
