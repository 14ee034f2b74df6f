"""The steps from space to space, and the paths that they make through a corner."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

# In a corner, a change of lane gains at least this share of a space: a car never moves sideways.
LEAST_GAIN = 0.2


@dataclass(eq=False)
class Cell:
    """A space while it is being laid. Sections are numbered in racing order: a straight, its corner, a straight…"""

    lane: int
    back: float
    front: float
    section: int
    next: list["Cell"] = field(default_factory=list)

    @property
    def in_corner(self) -> bool:
        return self.section % 2 == 1


def draw_arrows(lanes: Sequence[Sequence[Cell]], length: float, limits: Mapping[int, tuple[int, int]]) -> None:
    """`limits` gives the shortest and the longest path that each corner's section may have."""
    cells = sorted((cell for lane in lanes for cell in lane), key=lambda cell: cell.front)
    for lane in lanes:
        for cell, following in zip(lane, [*lane[1:], lane[0]], strict=True):
            cell.next.append(following)
    changes = [
        (cell, _diagonal(cell, lanes[side], length))
        for cell in cells
        for side in (cell.lane - 1, cell.lane + 1)
        if 0 <= side < len(lanes)
    ]
    for cell, target in changes:
        if not cell.in_corner:
            cell.next.append(target)
    changes.sort(key=lambda change: _awkwardness(change[0], change[1], length))
    for section, (shortest, longest) in limits.items():
        corner, entries = _corner(cells, section)
        for cell, target in changes:
            if cell.section == section and target.section in (section, (section + 1) % (2 * len(limits))):
                cell.next.append(target)
                fewest, most = _paths(corner, entries)
                if fewest < shortest or most > longest:
                    cell.next.pop()


def paths_through(cells: Sequence[Cell], section: int) -> tuple[int, int]:
    """The shortest and the longest, among a track's cells in racing order."""
    return _paths(*_corner(cells, section))


def _corner(cells: Sequence[Cell], section: int) -> tuple[list[Cell], set[Cell]]:
    """Its cells, and those by which it is entered."""
    corner = [cell for cell in cells if cell.section == section]
    return corner, {target for cell in cells if cell.section == section - 1 for target in cell.next} & {*corner}


def _gain(cell: Cell, target: Cell, length: float) -> float:
    """How far a step takes a car, as a share of the space that it ends on."""
    return (target.front - cell.front) % length / (target.front - target.back)


def _diagonal(cell: Cell, lane: Sequence[Cell], length: float) -> Cell:
    least = LEAST_GAIN if cell.in_corner else 0.01
    ahead = (target for target in lane if _gain(cell, target, length) > least)
    return min(ahead, key=lambda target: (target.front - cell.front) % length)


def _awkwardness(cell: Cell, target: Cell, length: float) -> float:
    return round(abs(_gain(cell, target, length) - 0.5), 3)


def _paths(corner: Sequence[Cell], entries: set[Cell]) -> tuple[int, int]:
    """The fewest and the most spaces that a car can cover in a corner, whose cells are in racing order."""
    fewest: dict[Cell, int] = {}
    most: dict[Cell, int] = {}
    for cell in reversed(corner):
        fewest[cell] = 1 + min(fewest.get(target, 0) for target in cell.next)
        most[cell] = 1 + max(most.get(target, 0) for target in cell.next)
    return min(fewest[cell] for cell in entries), max(most[cell] for cell in entries)
