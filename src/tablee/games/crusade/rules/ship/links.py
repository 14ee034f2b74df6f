"""The ship's single steps, linked for the searches that take thousands of them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

UNSEEN: Final = 0  # the marks of a search, one byte a square
BARRED: Final = 255


@final
class Link:
    """A step to `end`, through these doors. A diagonal one passes between `left` and `right`; otherwise both are `end`.

    `onward` are the steps that can follow it on a shortest path.
    """

    def __init__(self, end: int, doors: i64, left: int, right: int) -> None:
        self.end = end
        self.doors = doors
        self.left = left
        self.right = right
        self.onward: list[Link] = []

    @property
    def is_straight(self) -> bool:
        return self.left == self.right

    def is_squeezed(self, marks: bytearray) -> bool:
        return self.left != self.right and marks[self.left] == BARRED and marks[self.right] == BARRED


def connect(links: list[list[Link]]) -> list[Link]:
    """Fill in `onward` for the links from each square, and give each square an entry link to start a search from.

    A square beside both ends of a step is nearer from its start, unless a door is in between. Figures make no
    difference: if that short cut is diagonal, one of its flanks is the step's own end.
    """
    entries: list[Link] = []
    for start, from_here in enumerate(links):
        beside = {start} | {link.end for link in from_here if link.doors == 0}
        for link in from_here:
            link.onward = [following for following in links[link.end] if following.end not in beside]
        entries.append(Link(start, 0, start, start))
        entries[start].onward = from_here
    return entries
