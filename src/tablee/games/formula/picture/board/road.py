"""The road and all that is painted on it, one level at a time."""

from collections import defaultdict

from tablee.core.events import Json
from tablee.games.formula.picture.layout import HALF_ROAD, Layout
from tablee.games.formula.picture.shapes import Spot, dot, facing, polyline

KERB = HALF_ROAD + 3
PARAPET = HALF_ROAD + 5
CHEQUER = 5
ARROW = 12
LAMP_GAP = 24


class Level:
    """The whole lap, or a bridge: that is drawn again over the road that it crosses."""

    def __init__(self, layout: Layout, street: bool, bridge: tuple[float, float] | None = None) -> None:
        self.layout = layout
        self.is_bridge = bridge is not None
        self.start, self.end = (0.0, layout.length) if bridge is None else bridge
        self.layers: defaultdict[str, list[str]] = defaultdict(list)
        self.grid: list[tuple[int, Spot]] = []
        self.hazards: list[Spot] = []
        self._pave()
        for corner in layout.track["corners"]:
            self._mark_corner(corner)
        self._mark_grid()
        self._cover_tunnel()
        if street:
            self._mark_street()
        if self.start <= 0 or self.end >= layout.length:
            self._mark_finish()

    def _on_level(self, names: list[str]) -> list[Json]:
        spaces = (self.layout.spaces[name] for name in names)
        return [space for space in spaces if space["to"] > self.start and space["from"] < self.end]

    def _stretches(self, names: list[str]) -> list[tuple[float, float]]:
        return self.layout.stretches([space["id"] for space in self._on_level(names)])

    def _paint(self, layer: str, names: list[str]) -> None:
        self.layers[layer] += [self.layout.outlines[space["id"]] for space in self._on_level(names)]

    def _pave(self) -> None:
        layout = self.layout
        self.layers["middle"].append(polyline(layout.edge(self.start, self.end)) + ("" if self.is_bridge else "z"))
        self._paint("straight", [name for name in layout.spaces if name not in layout.corner_of])
        if self.is_bridge:
            self.layers["parapet"] += [polyline(layout.edge(self.start, self.end, side * PARAPET)) for side in (-1, 1)]

    def _mark_corner(self, corner: Json) -> None:
        layout, names = self.layout, corner["spaces"]
        self._paint("corner", names)
        for side in (-1, 1):
            outer = [name for name in names if layout.spaces[name]["lane"] == side + 1]
            self.layers["kerb"] += [polyline(layout.edge(*each, side * KERB)) for each in self._stretches(outer)]
        self._mark_limit("limit", layout.entries(names), "from")
        self._mark_limit("limit", layout.exits(names), "to")
        for space in self._on_level(names):
            self.layers["arrow"] += [self._arrow(space, layout.spaces[step]) for step in space["next"]]

    def _mark_limit(self, layer: str, names: list[str], edge: str) -> None:
        self.layers[layer] += self.layout.line_across([space["id"] for space in self._on_level(names)], edge)

    def _arrow(self, space: Json, step: Json) -> str:
        here = self.layout.spots[space["id"]]
        side = step["lane"] - space["lane"]
        tail = here.moved(-ARROW / 4)
        tip = facing(tail.at, tail.point(1, side * 0.85)).moved(ARROW * (0.85 if side else 1))
        return polyline([tail.at, tip.at]) + polyline([tip.point(-2.6, -2), tip.at, tip.point(-2.6, 2)])

    def _mark_grid(self) -> None:
        grid = self.layout.track["grid"]
        for space in self._on_level(grid):
            spot = self.layout.spots[space["id"]]
            self.layers["slot"].append(polyline(spot.point(*at) for at in ((5, -7), (14, -7), (14, 7), (5, 7))))
            self.grid.append((grid.index(space["id"]) + 1, spot.moved(-2, turn=90)))

    def _mark_finish(self) -> None:
        line = self.layout.spot(0)
        for row in (-1, 0, 1):
            for column in range(2 * HALF_ROAD // CHEQUER):
                square = line.moved(row * CHEQUER, (column + 0.5) * CHEQUER - HALF_ROAD)
                self.layers["black" if (row + column) % 2 else "white"].append(square.rectangle(CHEQUER, CHEQUER))

    def _cover_tunnel(self) -> None:
        layout = self.layout
        self._paint("tunnel", layout.track["tunnel"])
        for start, end in self._stretches(layout.track["tunnel"]):
            for side in (-1, 1):
                self.layers["wall"].append(polyline(layout.edge(start, end, side * PARAPET)))
                lamps = range(round(start) + LAMP_GAP // 2, round(end), LAMP_GAP)
                self.layers["lamp"] += [dot(layout.spot(along, side * (PARAPET - 1)).at) for along in lamps]
            self.layers["portal"] += [layout.spot(along).rectangle(7, 2 * PARAPET + 12) for along in (start, end)]

    def _mark_street(self) -> None:
        track = self.layout.track
        self._paint("residents", track["residents"])
        self._paint("danger", track["danger"])
        self.hazards = [self.layout.spots[space["id"]] for space in self._on_level(track["danger"])]
        self._mark_limit("police", track["police"], "from")
