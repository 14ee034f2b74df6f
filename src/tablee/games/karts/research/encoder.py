"""A race as numbers."""

from collections.abc import Sequence

from tablee.core.events import Json
from tablee.games.karts.rules.pieces import HAZARDS, ITEM_NAMES, KART_NAMES
from tablee.games.karts.rules.route import FINISH, INNS, SQUARE, STARTS
from tablee.games.karts.rules.steps import DIE_FACES
from tablee.games.karts.rules.turn import STAGES
from tablee.research.encoder import Encoder, Parts, Shapes

ROUTE = FINISH + 1
HAZARD_NAMES = [item.name for item in HAZARDS]
STAGE_NAMES = [stage.name for stage in STAGES]
EFFECTS = 4
MOVE_FLAGS = ("doubled", "from_inn", "entered", "cornered", "earned", "died", "overtook_ten")
SQUARES_AHEAD = 16  # more than any move has points
STEPS_A_TURN = 64


class KartsEncoder(Encoder):
    def parts(self) -> Shapes:
        players = self.game.players
        return {
            "route": (players, ROUTE),
            "progress": (players,),
            "kart": (players, len(KART_NAMES)),
            "item": (players, len(ITEM_NAMES)),
            "effects": (players, EFFECTS),
            "shrunk_by": (players, players),
            "hazards": (len(HAZARDS), ROUTE),
            "ahead": (1 + len(HAZARDS), SQUARES_AHEAD),
            "turn": (players,),
            "stage": (len(STAGES),),
            "die": (DIE_FACES,),
            "points": (2, SQUARES_AHEAD),
            "move": (len(MOVE_FLAGS),),
            "blue_shell": (ROUTE,),
            "clock": (1,),
        }

    def write(self, view: Json, rows: Sequence[int], parts: Parts) -> None:
        for row, horse in zip(rows, view["horses"], strict=True):
            write_horse(horse, row, parts)
            if horse["shrunk_by"] is not None:
                parts["shrunk_by"][row, rows[horse["shrunk_by"]]] = 1
        for square, item in view["hazards"].items():
            parts["hazards"][HAZARD_NAMES.index(item), int(square)] = 1
            if SQUARE[FINISH - int(square)] == int(square):
                parts["hazards"][HAZARD_NAMES.index(item), FINISH - int(square)] = 1
        write_way_ahead(view, view["horses"][rows.index(0)], parts)
        parts["turn"][rows[view["turn"]]] = 1
        parts["clock"][0] = view["rounds"] / self.game.options["max_rounds"]
        if "move" in view:
            write_move(view["move"], parts)
        else:
            parts["stage"][STAGE_NAMES.index("to_roll")] = 1

    @property
    def step_bound(self) -> int:
        rounds: int = self.game.options["max_rounds"]
        return self.game.players * (1 + STEPS_A_TURN * rounds)


def route_number(horse: Json) -> int:
    """An inn counts as the square before its start square."""
    at: int | str = horse["at"]
    return at if isinstance(at, int) else STARTS[INNS.index(at)] - 1


def write_horse(horse: Json, row: int, parts: Parts) -> None:
    parts["route"][row, route_number(horse)] = 1
    parts["progress"][row] = route_number(horse) / FINISH
    if horse["kart"]:
        parts["kart"][row, KART_NAMES.index(horse["kart"])] = 1
    if horse["item"]:
        parts["item"][row, ITEM_NAMES.index(horse["item"])] = 1
    for column, holds in enumerate(
        (horse["at"] in INNS, horse["star"], horse["ghost"], horse["shrunk_by"] is not None)
    ):
        parts["effects"][row, column] = holds


def write_way_ahead(view: Json, own: Json, parts: Parts) -> None:
    rivals = {SQUARE[horse["at"]] for horse in view["horses"] if horse is not own and horse["at"] not in INNS}
    first = route_number(own) + 1
    for distance, square in enumerate(SQUARE[first:FINISH][:SQUARES_AHEAD]):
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
