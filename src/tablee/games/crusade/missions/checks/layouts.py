"""Boards that join into one ship, docks that open onto it, and objectives that are aboard."""

from collections.abc import Iterator, Mapping

from tablee.core.errors import Fault
from tablee.core.events import Json
from tablee.core.messages import N_, listing
from tablee.games.crusade.missions.assembly import GAP, joints, places
from tablee.games.crusade.missions.checks.boards import reachable
from tablee.games.crusade.missions.floor_plans import CELL_NAMED, FloorPlan, beside, block
from tablee.games.crusade.rules.ship.blueprint import CORRIDOR, MOST_BOARDS

Found = Iterator[Fault]


def faults(mission: Json, plans: Mapping[str, FloorPlan]) -> Found:
    yield from _objectives(mission, plans)
    counts = []
    for number, layout in enumerate(mission["layouts"], 1):
        where = f"layouts[{number}]"
        names = [name for row in layout["map"] for name in row.split() if name != GAP]
        if not 0 < len(names) <= MOST_BOARDS or len(set(names)) < len(names):
            yield Fault(N_("{where} must hold one to four boards, all different"), where=f"{where}.map")
            continue
        if len(names) in counts:
            yield Fault(N_("{where} has as many boards as an earlier layout"), where=where)
        counts.append(len(names))
        yield from _joints(layout, plans, where)
        yield from _airlocks(layout, plans, where)
        yield from _aboard(mission, layout, where)


def _objectives(mission: Json, plans: Mapping[str, FloorPlan]) -> Found:
    primary, secondary = mission["primary"], mission["secondary"]
    if primary["kind"] == secondary["kind"]:
        yield Fault(N_("the two objectives must be of different kinds"), where="secondary.kind")
    elif "square" in primary and all(primary[key] == secondary.get(key) for key in ("board", "square")):
        yield Fault(N_("the two objectives must be on different squares"), where="secondary.square")
    for rank in ("primary", "secondary"):
        objective = mission[rank]
        if objective["kind"] == "destroy" and objective["board"] in plans:
            plan, cell = plans[objective["board"]], CELL_NAMED[objective["square"]]
            if plan.area(cell) == CORRIDOR or any(cell in block(door.corner) for door in plan.doors()):
                wording = N_("{where}: an object stands in a room, and not in front of a door, unlike {square}")
                yield Fault(wording, where=f"{rank}.square", square=objective["square"])


def _joints(layout: Json, plans: Mapping[str, FloorPlan], where: str) -> Found:
    placed = places(layout)
    pairs = [{board, neighbour} for board, _, neighbour in joints(placed, plans)]
    first = next(iter(placed))
    joined = reachable(first, lambda board: (other for pair in pairs if board in pair for other in pair))
    if apart := [board for board in placed if board not in joined]:
        wording = N_("{where}: no opening leads from {board} to {boards}")
        yield Fault(wording, where=f"{where}.map", board=first, boards=listing(apart))


def _airlocks(layout: Json, plans: Mapping[str, FloorPlan], where: str) -> Found:
    placed = places(layout)
    airlocks = {f"{where}.docks[{number}]": dock for number, dock in enumerate(layout["docks"], 1)}
    taken = set()
    for path, airlock in (airlocks | ({f"{where}.exit": layout["exit"]} if layout["exit"] else {})).items():
        board, side = airlock.split()
        if board not in placed:
            yield Fault(N_("{where}: board {board} is not on this map"), where=path, board=board)
        elif not plans[board].gate(side):
            yield Fault(N_("{where}: there is no opening at {place}"), where=path, place=airlock)
        elif airlock in taken or beside(placed[board], side) in placed.values():
            yield Fault(N_("{where}: a board or a dock is already at {place}"), where=path, place=airlock)
        taken.add(airlock)


def _aboard(mission: Json, layout: Json, where: str) -> Found:
    if (mission["primary"]["kind"] == "cross") != bool(layout["exit"]):
        yield Fault(N_("{where} must have an exit if the objective is to cross, and only then"), where=where)
    for rank in ("primary", "secondary"):
        board = mission[rank].get("board")
        if board and board not in places(layout):
            wording = N_("{where} lacks {board}, the board that {key} names")
            yield Fault(wording, where=f"{where}.map", board=board, key=f"{rank}.board")
