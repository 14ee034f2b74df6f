"""The printed board, made from a track's content alone: the same track always gives the same board."""

from functools import lru_cache
from random import Random

from tablee.games.formula.picture.board import harbour, land, landscapes, pits, signs
from tablee.games.formula.picture.board.ground import Ground
from tablee.games.formula.picture.board.road import Level
from tablee.games.formula.picture.layout import TRACKS_KEPT, Layout

LANDSCAPES = {
    "park": land.build_park,
    "alps": landscapes.build_alps,
    "desert": landscapes.build_desert,
    "polder": landscapes.build_polder,
    "volcano": landscapes.build_volcano,
}


class Board:
    """What matters most takes its room first: the road, the signs, then the scenery."""

    def __init__(self, layout: Layout, street: bool) -> None:
        self.theme: str = layout.track["theme"]
        self.levels = [Level(layout, street), *(Level(layout, street, tuple(span)) for span in layout.track["bridges"])]
        self.ground = ground = Ground(layout.world)
        for at in layout.edge(0, layout.length):
            ground.take(at, land.VERGE)
        self.boxes = pits.build_pits(layout, ground, layout.pit_ends) if layout.pit_ends else []
        self.signs = signs.corner_signs(layout, ground) + (signs.feature_signs(layout, ground) if street else [])
        self.title = signs.title_sign(layout, ground)
        self._landscape(layout, Random(len(layout.spaces)))

    def _landscape(self, layout: Layout, rng: Random) -> None:
        ground = self.ground
        if self.theme == "harbour":
            harbour.moor(ground, harbour.flood(layout, ground), rng)
        land.build_circuit(layout, ground, rng)
        if self.theme == "harbour":
            land.build_town(layout, ground, rng, land.house, land.palm)
        elif self.theme == "city":
            land.build_town(layout, ground, rng, land.tower, land.tree)
        else:
            LANDSCAPES[self.theme](layout, ground, rng)


@lru_cache(TRACKS_KEPT)
def board_of(layout: Layout, street: bool) -> Board:
    return Board(layout, street)
