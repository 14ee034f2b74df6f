"""Which layouts and boards show a mission's faults, and where each fault is on them."""

import re
from collections.abc import Sequence

from tablee.core.errors import TableeError
from tablee.core.messages import quote
from tablee.display import Point
from tablee.games.crusade.missions.floor_plans import CELL_NAMED, PLAN_SIDE, Cell
from tablee.games.crusade.picture.preview.sheet import BOARD, BORDER, Panel, Sheet
from tablee.games.crusade.picture.preview.sketch import Sketch

IN_A_LAYOUT = re.compile(r"layouts\[(\d+)\]\.?(.*)")
MAP_ROW = re.compile(r"map\[(\d+)\]")


def sheet_for(sketch: Sketch, faults: Sequence[TableeError]) -> Sheet:
    """The layouts that have faults, or else the smallest that shows the most; then any other board that has one."""
    drawable = [number for number, places in enumerate(sketch.maps) if places]
    blamed = {_layout_of(fault)[0] for fault in faults}
    boards = dict.fromkeys(board for fault in faults if (board := _board_of(sketch, fault)))

    def worth(number: int) -> tuple[int, int]:
        names = sketch.maps[number].values()
        return len(boards.keys() & names), -len(names)

    layouts = [number for number in drawable if number in blamed] or sorted(drawable, key=worth, reverse=True)[:1]
    shown = {name for number in layouts for name in sketch.maps[number].values()}
    wanted = boards if layouts else dict.fromkeys([*boards, *sketch.own_boards])
    return Sheet(sketch, layouts, [name for name in wanted if name not in shown and sketch.board(name).plan])


def place_of(sheet: Sheet, fault: TableeError) -> Point | None:
    number, key = _layout_of(fault)
    if number is not None:
        panel = next((panel for panel in sheet.panels if panel.number == number), None)
        return _in_layout(sheet, panel, key, fault) if panel else None
    panel, board = _showing(sheet, fault)
    if not panel:
        return None
    facts = fault.facts
    if isinstance(line := facts.get("line"), int) and isinstance(column := facts.get("column", PLAN_SIDE), int):
        return panel.middle(board, (column / 2 - 1, line / 2 - 1))
    if not (cells := _cells_of(sheet.sketch, fault)):
        return panel.middle(board)
    # Two squares are named for the wall or the door between them.
    first, last = cells[0], cells[-1] if len(cells) == 2 else cells[0]
    is_edge = abs(first[0] - last[0]) + abs(first[1] - last[1]) == 1
    return panel.middle(board, ((first[0] + last[0]) / 2, (first[1] + last[1]) / 2) if is_edge else first)


def squares_of(sheet: Sheet, fault: TableeError) -> str:
    """An SVG path that covers the squares that a fault names."""
    panel, board = _showing(sheet, fault)
    return panel.tiles(board, _cells_of(sheet.sketch, fault)) if panel else ""


def _layout_of(fault: TableeError) -> tuple[int | None, str]:
    found = IN_A_LAYOUT.fullmatch(str(fault.facts.get("where", "")))
    return (int(found[1]) - 1, found[2]) if found else (None, "")


def _path_of(fault: TableeError) -> list[str]:
    return [*str(fault.facts.get("where", "")).split("."), ""]


def _board_of(sketch: Sketch, fault: TableeError) -> str | None:
    table, key, *_ = _path_of(fault)
    if table in sketch.objectives:
        board = sketch.objectives[table].get("board")
    elif table == "boards":
        board = key or next((name for name in sketch.own_boards if quote(name) == fault.facts.get("value")), None)
    else:
        board = None if table else fault.facts.get("board")
    return board if isinstance(board, str) else None


def _showing(sheet: Sheet, fault: TableeError) -> tuple[Panel | None, str]:
    board = _board_of(sheet.sketch, fault) or ""
    return next((panel for panel in sheet.panels if board in panel.places.values()), None), board


def _cells_of(sketch: Sketch, fault: TableeError) -> list[Cell]:
    if thing := sketch.things.get(_path_of(fault)[0]):
        return [thing.cell]
    return [CELL_NAMED[name] for name in str(fault.facts.get("squares", "")).split(", ") if name in CELL_NAMED]


def _in_layout(sheet: Sheet, panel: Panel, key: str, fault: TableeError) -> Point:
    """What is about no dock and no board is marked at the layout's heading."""
    names = list(panel.places.values())
    for dock in sheet.sketch.docks[panel.number or 0]:
        if dock.key == key and dock.board in names:
            return panel.dock_middle(dock) if dock.side else panel.middle(dock.board)
    row = MAP_ROW.fullmatch(key)
    apart = str(fault.facts.get("boards", "")).split(", ")
    for order, (place, name) in enumerate(panel.places.items()):
        is_unknown = row and place[1] == int(row[1]) - 1 and name not in sheet.decks
        is_repeated = key == "map" and "board" not in fault.facts and name in names[:order]
        if is_unknown or is_repeated or name in apart:
            x, y = panel.corner(place)
            return x + BOARD / 2, y + BOARD / 3
    return panel.origin[0] + BORDER, panel.origin[1] + BORDER / 2
