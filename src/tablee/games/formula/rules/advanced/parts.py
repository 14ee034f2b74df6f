"""A car's six parts. Their points are held as one integer, four bits to a part."""

from typing import Final, final

BITS: Final = 4
FULL: Final = (1 << BITS) - 1
BUILD_POINTS: Final = 20


@final
class Part:
    """A car is out when a `vital` part has no point left. Losing a point of one that `sheds` leaves a marker."""

    def __init__(self, name: str, index: int, standard: int, most: int, vital: bool, sheds: bool) -> None:
        self.name: Final = name
        self.index: Final = index
        self.standard: Final = standard
        self.most: Final = most
        self.vital: Final = vital
        self.sheds: Final = sheds
        self.shift: Final = BITS * index
        self.point: Final = 1 << self.shift

    def of(self, parts: int) -> int:
        return parts >> self.shift & FULL

    def set_to(self, parts: int, points: int) -> int:
        return parts + (points - self.of(parts)) * self.point


TYRES: Final = Part("tyres", 0, standard=6, most=14, vital=False, sheds=False)
BRAKES: Final = Part("brakes", 1, standard=3, most=7, vital=False, sheds=False)
GEARBOX: Final = Part("gearbox", 2, standard=3, most=7, vital=False, sheds=False)
BODY: Final = Part("body", 3, standard=3, most=7, vital=True, sheds=True)
ENGINE: Final = Part("engine", 4, standard=3, most=7, vital=True, sheds=True)
HOLDING: Final = Part("holding", 5, standard=2, most=7, vital=True, sheds=False)
PARTS: Final = [TYRES, BRAKES, GEARBOX, BODY, ENGINE, HOLDING]


def packed(points: list[int]) -> int:
    return sum([points[part.index] * part.point for part in PARTS])


def by_name(parts: int) -> dict[str, int]:
    return {part.name: part.of(parts) for part in PARTS}


def total(parts: int) -> int:
    points = 0
    while parts != 0:
        points += parts & FULL
        parts >>= BITS
    return points


def build_choices(parts: int, part: Part) -> list[int]:
    """The points that it may be given after the parts before it, so that the rest can make up the sum."""
    left = BUILD_POINTS - total(parts & (part.point - 1))
    later = PARTS[part.index + 1 :]
    return list(range(max(1, left - sum([each.most for each in later])), min(part.most, left - len(later)) + 1))


STANDARD: Final = packed([part.standard for part in PARTS])
