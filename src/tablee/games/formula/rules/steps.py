"""Every step of the game as a number, with its name."""

from typing import Final

GEAR: Final = -1  # plus the gear, 1 to 6
DIE: Final = 5  # plus the face, 1 to 30
NITRO: Final = 36
FINISH: Final = 37
TO: Final = 38  # plus the space

NAMES: Final[list[str]] = (
    [f"gear {gear}" for gear in range(1, 7)] + [f"die {face}" for face in range(1, 31)] + ["nitro", "to finish"]
)
