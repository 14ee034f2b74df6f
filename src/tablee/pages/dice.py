"""The faces that someone touches when they roll a real die."""

import json
from typing import NamedTuple

from tablee.core.game import Game
from tablee.display.picture import Picture, Throw
from tablee.tables.model.playing import TABLE_ROLLS, die_awaited
from tablee.tables.model.table import Table


class Face(NamedTuple):
    number: str
    plan: str


class DicePad(NamedTuple):
    """Plans are JSON. `left_to_the_table` is the one that has the table roll instead."""

    throw: Throw
    faces: list[Face]
    left_to_the_table: str

    @classmethod
    def of(cls, table: Table, picture: Picture) -> "DicePad | None":
        if (awaited := die_awaited(table)) is None:
            return None
        before, state = awaited
        faces = [Face(name.split()[-1], json.dumps([*before, name])) for name in state.moves()]
        return cls(picture.throw(state.sight(table.player)), faces, json.dumps([*before, TABLE_ROLLS]))


def takes_real_dice(game: Game) -> bool:
    return type(game).thrower is not Game.thrower
