"""Where a marine can walk, and by which path.

Walks are a byte for each square: UNSEEN, BARRED, or STILL plus the change of square in the last step to it.
"""

from typing import Final

from mypy_extensions import i64

from tablee.core.position_keys import NONE
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import MARINE
from tablee.games.crusade.rules.placement import can_stop_on, squares_of
from tablee.games.crusade.rules.ship.links import BARRED, UNSEEN
from tablee.games.crusade.rules.steps import BOXED

STILL: Final = 128  # a ship is far narrower than this


def walks(battle: Battle, start: int, steps: int) -> bytes:
    """The shortest paths to each square that a marine could pass within so many steps."""
    marks = enemy_squares(battle)
    marks[start] = STILL
    closed: i64 = ~battle.doors
    queue, done = [battle.ship.entries[start]], 0
    for _ in range(steps):
        due, done = done, len(queue)
        for index in range(due, done):
            last = queue[index]
            for link in last.onward:
                if marks[link.end] == UNSEEN and link.doors & closed == 0 and not link.is_squeezed(marks):
                    marks[link.end] = STILL + link.end - last.end
                    queue.append(link)
    return bytes(marks)


def enemy_squares(battle: Battle) -> bytearray:
    marks = bytearray(battle.ship.unmarked)
    for figure in battle.figures:
        if figure.side is not MARINE and figure.square != NONE:
            marks[figure.square] = BARRED
            if figure.is_big:
                for square in squares_of(battle, figure):
                    marks[square] = BARRED
    return marks


def add_stops(battle: Battle, walks: bytes, first: int, numbers: list[int]) -> None:
    """Append each square where one of the walks could end, plus `first`, in order."""
    for square in range(i64(len(walks))):
        if walks[square] != UNSEEN and can_stop_on(battle, square):
            numbers.append(BOXED[square + first])


def path_to(walks: bytes, end: int) -> list[int]:
    """Both ends included."""
    path = [end]
    while walks[end] != STILL:
        end -= walks[end] - STILL
        path.append(end)
    path.reverse()
    return path
