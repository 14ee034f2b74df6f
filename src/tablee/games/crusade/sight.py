"""Who sees whom. A line runs from centre to centre, and is followed in whole numbers, so it is the same both ways."""

from tablee.games.crusade.ship import BLOCKED, NOWHERE, Line, Ship


def sees(ship: Ship, start: int, end: int, doors: int) -> bool:
    """Whether no wall and no closed door is in the way. Docks neither see nor are seen."""
    needed = _doors_by_square(ship, start)[end]
    return needed != BLOCKED and needed & doors == needed


def seen_from(ship: Ship, square: int, doors: int) -> list[int]:
    needs = _doors_by_square(ship, square)
    return [other for other in ship.sight_squares[square] if needs[other] & doors == needs[other]]


def watched(ship: Ship, squares: list[int], doors: int) -> list[bool]:
    """For each square of the ship, whether any of these sees it."""
    seen = [False] * ship.size
    for square in squares:
        needs = _doors_by_square(ship, square)
        for other in ship.sight_squares[square]:
            if needs[other] & doors == needs[other]:
                seen[other] = True
    return seen


def clear_shot(ship: Ship, start: int, end: int, doors: int, occupant: list[int], firer: int, target: int) -> bool:
    """Whether no wall, closed door or figure is in the way. A big firer or target does not hide behind itself."""
    if not sees(ship, start, end, doors):
        return False
    crossed = line(ship, start, end)
    for square in crossed.squares:
        if _blocks(occupant[square], firer, target):
            return False
    corners = crossed.corners
    for pair in range(0, len(corners), 2):
        if _blocks(occupant[corners[pair]], firer, target) and _blocks(occupant[corners[pair + 1]], firer, target):
            return False
    return True


def _blocks(figure: int, firer: int, target: int) -> bool:
    return figure != NOWHERE and figure != firer and figure != target


def line(ship: Ship, start: int, end: int) -> Line:
    """Traced afresh: thousands of kept lines would make the garbage collector pause for longer than this takes."""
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
    needs = ship.sight_doors[start]
    if not needs:
        needs = [BLOCKED] * ship.size
        if ship.board_of[start] != NOWHERE:
            for end in ship.floor:
                needs[end] = _doors_on_line(ship, start, end)
        ship.sight_squares[start] = [end for end in ship.floor if needs[end] != BLOCKED]
        ship.sight_doors[start] = needs
    return needs
