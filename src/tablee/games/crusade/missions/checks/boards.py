"""What a board must be: walled all round, with four to six rooms, and two squares wide everywhere."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from tablee.core.errors import Fault
from tablee.core.messages import N_, listing, quote
from tablee.games.crusade.missions.floor_plans import (
    CELLS,
    CORRIDOR_MARK,
    DOOR,
    LEVEL_WALL,
    OPEN,
    PLAN_SIDE,
    ROOM_MARKS,
    SIDES,
    UPRIGHT_WALL,
    Cell,
    Door,
    FloorPlan,
    beside,
    block,
    on_board,
    rim,
)
from tablee.games.crusade.rules.ship.blueprint import CORRIDOR, MOST_BOARDS, MOST_DOORS, square_name

FEWEST_ROOMS = 4
DOORS_A_BOARD = MOST_DOORS // MOST_BOARDS
GATE = slice(5, 7)
# What may be drawn, by whether the line and the column, counted from 0, are odd.
MARKS = {
    (True, True): CORRIDOR_MARK + ROOM_MARKS,
    (True, False): UPRIGHT_WALL + DOOR + OPEN,
    (False, True): LEVEL_WALL + DOOR + OPEN,
    (False, False): "+" + LEVEL_WALL + UPRIGHT_WALL + DOOR + OPEN,
}

Place = TypeVar("Place")
Found = Iterator[tuple[str, dict[str, object]]]


def misprints(board: str, lines: Sequence[str]) -> Iterator[Fault]:
    """The first of each line, since one character too many shifts all the rest."""
    for y, line in enumerate(lines):
        for x, mark in enumerate(line[:PLAN_SIDE]):
            allowed = MARKS[y % 2 == 1, x % 2 == 1]
            if mark not in allowed:
                wording = N_("board {board}, line {line}, column {column}: expected one of {choices}, not {value}")
                choices = listing(map(quote, allowed))
                yield Fault(wording, board=board, line=y + 1, column=x + 1, choices=choices, value=quote(mark))
                break
        else:
            if len(line) > PLAN_SIDE:
                wording = N_("board {board}, line {line}: there are over {size} characters")
                yield Fault(wording, board=board, line=y + 1, size=PLAN_SIDE)


def faults(board: str, plan: FloorPlan) -> list[Fault]:
    found = [*_sides(plan), *_partitions(plan), *_doors(plan), *_rooms(plan)] or list(_widths(plan))
    return [Fault(wording, board=board, **facts) for wording, facts in found]


def reachable(start: Place, neighbours: Callable[[Place], Iterable[Place]]) -> set[Place]:
    found, waiting = {start}, [start]
    while waiting:
        new = set(neighbours(waiting.pop())) - found
        found |= new
        waiting += new
    return found


def _names(cells: Iterable[Cell]) -> str:
    return listing((square_name(*cell) for cell in cells), most=8)


def _sides(plan: FloorPlan) -> Found:
    for side in SIDES:
        gaps, middle = [cell for cell in rim(side) if not plan.is_wall(cell, side)], rim(side)[GATE]
        if not gaps:
            continue
        if gaps != middle or plan.gate(side) != middle:
            wording = N_(
                "board {board}, {squares}: a side is all wall, or open at its two middle squares, with no door"
            )
            yield wording, {"squares": _names([cell for cell in gaps if cell not in middle] or gaps)}
        elif any(plan.area(cell) != CORRIDOR for cell in middle) or not _fits(plan, _inside(middle[0], side)):
            wording = N_("board {board}, {squares}: an opening must lead into a corridor two squares wide")
            yield wording, {"squares": _names(middle)}


def _inside(gate: Cell, side: str) -> Cell:
    return beside(gate, side, -1) if side in ("east", "south") else gate


def _partitions(plan: FloorPlan) -> Found:
    for cell, side in plan.inner_edges():
        if plan.edge(cell, side) == OPEN and plan.area(cell) != plan.area(beside(cell, side)):
            wording = N_("board {board}, {squares}: two areas meet with no wall or door between them")
            yield wording, {"squares": _names([cell, beside(cell, side)])}


def _doors(plan: FloorPlan) -> Found:
    doors = plan.doors()
    if len(doors) > DOORS_A_BOARD:
        yield N_("board {board} has {count} doors, and may have {most}"), {"count": len(doors), "most": DOORS_A_BOARD}
    for door in doors:
        (first, side), (second, _) = door.halves()
        where: dict[str, object] = {"squares": _names([first, beside(first, side)])}
        if not on_board(second) or plan.edge(second, side) != DOOR:
            yield N_("board {board}, {squares}: a door must be two squares wide"), where
        elif not all(_meets_a_wall(plan, x, y) for x, y in _ends(door)):
            yield N_("board {board}, {squares}: a door must have a wall at each end"), where
        elif any(plan.edge(cell, "south" if door.upright else "east") != OPEN for cell in (first, beside(first, side))):
            yield N_("board {board}, {squares}: a wall or a door runs into the middle of this door"), where


def _ends(door: Door) -> list[tuple[int, int]]:
    """As a column and a line of the drawing."""
    x, y = 2 * door.corner[0] + 2, 2 * door.corner[1] + 2
    return [(x, y - 2), (x, y + 2)] if door.upright else [(x - 2, y), (x + 2, y)]


def _meets_a_wall(plan: FloorPlan, x: int, y: int) -> bool:
    around = [(x + across, y + down) for across, down in SIDES.values()]
    drawn = [plan.lines[y][x] for x, y in around if 0 <= x < PLAN_SIDE and 0 <= y < PLAN_SIDE]
    return UPRIGHT_WALL in drawn or LEVEL_WALL in drawn


def _rooms(plan: FloorPlan) -> Found:
    rooms = plan.rooms()
    if len(rooms) < FEWEST_ROOMS:
        yield N_("board {board} must have four to six rooms, not {count}"), {"count": len(rooms)}
        return

    def in_same_room(cell: Cell) -> list[Cell]:
        near = [beside(cell, side) for side in SIDES if not plan.is_wall(cell, side)]
        return [other for other in near if on_board(other) and plan.area(other) == plan.area(cell)]

    apart = {room: set(cells) - reachable(cells[0], in_same_room) for room, cells in rooms.items()}
    for room, cells in apart.items():
        if cells:
            wording = N_("board {board}, {squares}: these squares are cut off from the rest of room {room}")
            yield wording, {"squares": _names(sorted(cells)), "room": room}
    for number, room in enumerate([] if any(apart.values()) else plan.rooms_clockwise(), 1):
        if room != number:
            wording = N_("board {board}, {squares}: rooms count clockwise from the top left, so this is room {room}")
            yield wording, {"squares": _names(rooms[room][:1]), "room": number}


def _fits(plan: FloorPlan, corner: Cell) -> bool:
    opposite = block(corner)[-1]
    inner = ((corner, "east"), (corner, "south"), (opposite, "west"), (opposite, "north"))
    return on_board(corner) and on_board(opposite) and not any(plan.is_wall(*edge) for edge in inner)


def _widths(plan: FloorPlan) -> Found:
    """The dreadnought must be able to go everywhere."""
    places = {corner for corner in CELLS if _fits(plan, corner)}
    covered = {cell for corner in places for cell in block(corner)}
    if narrow := [cell for cell in CELLS if cell not in covered]:
        yield N_("board {board}, {squares}: the way is less than two squares wide"), {"squares": _names(narrow)}
        return

    def next_places(corner: Cell) -> set[Cell]:
        return {beside(corner, side) for side in SIDES} & places

    parts: list[set[Cell]] = []
    while left := places.difference(*parts):
        parts.append(reachable(min(left), next_places))
    for part in sorted(parts, key=len)[:-1]:
        wording = N_("board {board}, {squares}: no door or passage two squares wide leads here")
        yield wording, {"squares": _names([min(part)])}
