"""Who sees whom. A line runs from centre to centre, and is followed in whole numbers, so it is the same both ways."""

from typing import Final

from mypy_extensions import i64

from tablee.games.crusade.rules.ship.blueprint import BLOCKED, NOWHERE
from tablee.games.crusade.rules.ship.grid import Gap, Ship

# A byte for each pair of squares answers most questions, and stays in the processor's cache.
NEVER: Final = 0
ALWAYS: Final = 1
THROUGH_DOORS: Final = 2


class Line:
    """Where figures could block a shot: on one of `squares`, or on both squares of a pair in `corners`."""

    def __init__(self, squares: list[int], corners: list[int]) -> None:
        self.squares = squares
        self.corners = corners


def sees(ship: Ship, start: int, end: int, doors: i64) -> bool:
    """Whether no wall and no closed door is in the way. Docks neither see nor are seen."""
    kinds = ship.line_kinds[start]
    if len(kinds) == 0:
        kinds = ship.line_kinds[start] = bytes([_kind_of(needed) for needed in _doors_by_square(ship, start)])
    kind = kinds[end]
    return kind == ALWAYS or (kind == THROUGH_DOORS and ~doors & ship.line_doors[start][end] == 0)


def _kind_of(needed: int) -> int:
    return NEVER if needed == BLOCKED else ALWAYS if needed == 0 else THROUGH_DOORS


def seen_from(ship: Ship, square: int, doors: int) -> list[int]:
    needs = _doors_by_square(ship, square)
    return [other for other in ship.line_ends[square] if needs[other] & doors == needs[other]]


def clear_shot(ship: Ship, start: int, end: int, doors: i64, occupant: list[int], firer: int, target: int) -> bool:
    """Whether no wall, closed door or figure is in the way. A big firer or target does not hide behind itself."""
    if not sees(ship, start, end, doors):
        return False
    for gap in _gaps(ship, start, end):
        if _blocks(occupant[gap.left + start], firer, target) and _blocks(occupant[gap.right + start], firer, target):
            return False
    return True


def _gaps(ship: Ship, start: int, end: int) -> list[Gap]:
    """The line's squares, counted from its start, so that one list serves all lines of the same slope and length."""
    across, down = ship.columns[end] - ship.columns[start], ship.rows[end] - ship.rows[start]
    shape = (down + ship.height) * 2 * ship.width + across + ship.width
    gaps = ship.line_gaps[shape]
    if gaps is None:
        crossed = line(ship, start, end)
        gaps = [Gap(square - start, square - start) for square in crossed.squares]
        for pair in range(0, len(crossed.corners), 2):
            gaps.append(Gap(crossed.corners[pair] - start, crossed.corners[pair + 1] - start))
        ship.line_gaps[shape] = gaps
    return gaps


def _blocks(figure: int, firer: int, target: int) -> bool:
    return figure != NOWHERE and figure != firer and figure != target


def line(ship: Ship, start: int, end: int) -> Line:
    squares: list[int] = []
    corners: list[int] = []
    square = start
    while square != end:
        following = _next_on_line(ship, start, end, square)
        if ship.is_diagonal(square, following):
            corners.extend(ship.flanks(square, following))
        if following != end:
            squares.append(following)
        square = following
    return Line(squares, corners)


def _next_on_line(ship: Ship, start: int, end: int, square: int) -> int:
    """The line leaves a square by whichever side it meets first, or by the corner if it meets both at once."""
    across, down = ship.columns[end] - ship.columns[start], ship.rows[end] - ship.rows[start]
    meets_side = (2 * abs(ship.columns[square] - ship.columns[start]) + 1) * abs(down)
    meets_top_or_bottom = (2 * abs(ship.rows[square] - ship.rows[start]) + 1) * abs(across)
    if meets_side <= meets_top_or_bottom:
        square += 1 if across > 0 else -1
    if meets_top_or_bottom <= meets_side:
        square += ship.width if down > 0 else -ship.width
    return square


def _doors_on_line(ship: Ship, start: int, end: int) -> int:
    needed = 0
    square = start
    while square != end and needed != BLOCKED:
        following = _next_on_line(ship, start, end, square)
        needed |= ship.step_door(square, following)
        square = following
    return needed


def _doors_by_square(ship: Ship, start: int) -> list[int]:
    """The doors that must be open to see each square from this one, or BLOCKED."""
    needs = ship.line_doors[start]
    if len(needs) == 0:
        needs = [BLOCKED] * ship.size
        if ship.board_of[start] != NOWHERE:
            for end in ship.floor:
                needs[end] = _doors_on_line(ship, start, end)
        ship.line_ends[start] = [end for end in ship.floor if needs[end] != BLOCKED]
        ship.line_doors[start] = needs
    return needs
