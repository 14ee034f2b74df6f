"""The ship's single steps, linked for the searches that take thousands of them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

UNSEEN: Final = 0  # the marks of a search, one byte a square
BARRED: Final = 255


@final
class Way:
    """A step to `end`, through these doors. A diagonal one passes between `left` and `right`, which else are the same.

    `onward` are the steps that can follow it on a shortest path.
    """

    def __init__(self, end: int, doors: i64, left: int, right: int) -> None:
        self.end = end
        self.doors = doors
        self.left = left
        self.right = right
        self.onward: list[Way] = []

    @property
    def is_straight(self) -> bool:
        return self.left == self.right

    def is_squeezed(self, marks: bytearray) -> bool:
        return self.left != self.right and marks[self.left] == BARRED and marks[self.right] == BARRED


def plain_way(end: int) -> Way:
    return Way(end, 0, end, end)


def link(ways: list[list[Way]]) -> list[Way]:
    """Fill in `onward` for the ways from each square, and give for each a way in, to start a search from.

    A square beside both ends of a step is nearer from its start, unless a door is in between. Figures make no
    difference: if that short cut is diagonal, one of its flanks is the step's own end.
    """
    ways_in: list[Way] = []
    for start, from_here in enumerate(ways):
        beside = {start} | {way.end for way in from_here if way.doors == 0}
        for way in from_here:
            way.onward = [following for following in ways[way.end] if following.end not in beside]
        ways_in.append(plain_way(start))
        ways_in[start].onward = from_here
    return ways_in
