"""A race as numbers."""

from collections.abc import Sequence

from tablee.core.events import Json
from tablee.games.karts.research.writer import KartsWriter
from tablee.games.karts.rules.pieces import HAZARDS, ITEM_NAMES, KART_NAMES
from tablee.games.karts.rules.route import Route, route_of
from tablee.games.karts.rules.steps import DIE_FACES
from tablee.games.karts.rules.turn import STAGES
from tablee.research.encoder import Parts, Shapes, TwinEncoder

HAZARD_NAMES = [item.name for item in HAZARDS]
STAGE_NAMES = [stage.name for stage in STAGES]
EFFECTS = 4
MOVE_FLAGS = ("doubled", "from_inn", "entered", "cornered", "earned", "died", "overtook_ten")
SQUARES_AHEAD = 16  # more than any move has points


class KartsEncoder(TwinEncoder):
    _writer_class = KartsWriter

    def parts(self) -> Shapes:
        players, numbers = self.game.players, route_of(self.game.options["laps"]).finish + 1
        return {
            "route": (players, numbers),
            "progress": (players,),
            "kart": (players, len(KART_NAMES)),
            "item": (players, len(ITEM_NAMES)),
            "effects": (players, EFFECTS),
            "shrunk_by": (players, players),
            "hazards": (len(HAZARDS), numbers),
            "ahead": (1 + len(HAZARDS), SQUARES_AHEAD),
            "turn": (players,),
            "stage": (len(STAGES),),
            "die": (DIE_FACES,),
            "points": (2, SQUARES_AHEAD),
            "move": (len(MOVE_FLAGS),),
            "blue_shell": (numbers,),
            "clock": (1,),
        }

    def write(self, view: Json, rows: Sequence[int], parts: Parts) -> None:
        route = route_of(self.game.options["laps"])
        for row, horse in zip(rows, view["horses"], strict=True):
            write_horse(route, horse, row, parts)
            if horse["shrunk_by"] is not None:
                parts["shrunk_by"][row, rows[horse["shrunk_by"]]] = 1
        for square, item in view["hazards"].items():
            for at, each in enumerate(route.squares):
                if each == int(square):
                    parts["hazards"][HAZARD_NAMES.index(item), at] = 1
        write_way_ahead(route, view, view["horses"][rows.index(0)], parts)
        parts["turn"][rows[view["turn"]]] = 1
        parts["clock"][0] = view["rounds"] / self.game.options["max_rounds"]
        if "move" in view:
            write_move(view["move"], parts)
        else:
            parts["stage"][STAGE_NAMES.index("to_roll")] = 1


def route_number(route: Route, horse: Json) -> int:
    """An inn counts as the square before its start square."""
    at: int | str = horse["at"]
    return at if isinstance(at, int) else route.starts[route.inns.index(at)] - 1


def write_horse(route: Route, horse: Json, row: int, parts: Parts) -> None:
    parts["route"][row, route_number(route, horse)] = 1
    parts["progress"][row] = route_number(route, horse) / route.finish
    if horse["kart"]:
        parts["kart"][row, KART_NAMES.index(horse["kart"])] = 1
    if horse["item"]:
        parts["item"][row, ITEM_NAMES.index(horse["item"])] = 1
    for column, holds in enumerate(
        (horse["at"] in route.inns, horse["star"], horse["ghost"], horse["shrunk_by"] is not None)
    ):
        parts["effects"][row, column] = holds


def write_way_ahead(route: Route, view: Json, own: Json, parts: Parts) -> None:
    rivals = {
        route.squares[horse["at"]] for horse in view["horses"] if horse is not own and horse["at"] not in route.inns
    }
    first = route_number(route, own) + 1
    for distance, square in enumerate(route.squares[first : route.finish][:SQUARES_AHEAD]):
        parts["ahead"][0, distance] = square in rivals
        if item := view["hazards"].get(str(square)):
            parts["ahead"][1 + HAZARD_NAMES.index(item), distance] = 1


def write_move(move: Json, parts: Parts) -> None:
    parts["stage"][STAGE_NAMES.index(move["stage"])] = 1
    if move["die"]:
        parts["die"][move["die"] - 1] = 1
    parts["points"][0, move["points"]] = 1
    parts["points"][1, move["leg"]] = 1
    for column, flag in enumerate(MOVE_FLAGS):
        parts["move"][column] = move[flag]
    if "shell" in move:
        parts["blue_shell"][move["shell"]["at"]] = 1
