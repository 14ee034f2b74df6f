"""The plates beside the road that name its corners and its hazards."""

import math
from dataclasses import dataclass

from tablee.display import Point
from tablee.games.formula.picture.board.ground import Ground
from tablee.games.formula.picture.layout import HALF_ROAD, Layout
from tablee.games.formula.picture.shapes import Spot, polyline

LONGEST_NAME = 24
LETTER = 7.2
HEIGHT = 46
NARROWEST = 92
BADGE = 30
LONGEST_TITLE = 44
WIDEST_TITLE = 760
TITLE_LETTER = 25
TITLE_HEIGHT = 76
DISTANCES = range(HALF_ROAD + 24, 260, 12)
PARTS = (0.5, 0.3, 0.7, 0.1, 0.9)


@dataclass(frozen=True)
class Sign:
    """`foot` is the edge of the road that the plate speaks of, and `stretch` all of it.

    A hazard's plate has a `feature` and no name.
    """

    at: Point
    foot: Point
    width: float
    name: str = ""
    stops: int = 0
    paths: tuple[int, int] = (0, 0)
    feature: str = ""
    stretch: str = ""


def corner_signs(layout: Layout, ground: Ground) -> list[Sign]:
    signs = []
    for corner in layout.track["corners"]:
        name = shortened(corner["name"], LONGEST_NAME)
        width = max(NARROWEST, LETTER * len(name) + 20)
        stretch = layout.stretches(corner["spaces"])[0]
        at, foot = _room_beside(layout, ground, stretch, width, HEIGHT)
        line = polyline(layout.edge(*stretch))
        signs.append(Sign(at, foot, width, name, corner["stops"], layout.paths_through(corner), stretch=line))
    return signs


def feature_signs(layout: Layout, ground: Ground) -> list[Sign]:
    signs = []
    for feature in ("police", "residents", "tunnel"):
        for stretch in layout.stretches(layout.track[feature]):
            at, foot = _room_beside(layout, ground, stretch, BADGE, BADGE)
            signs.append(Sign(at, foot, BADGE, feature=feature, stretch=polyline(layout.edge(*stretch))))
    return signs


def title_sign(layout: Layout, ground: Ground) -> Sign | None:
    """In whichever corner of the board is the furthest from the road."""
    name = shortened(layout.track["name"], LONGEST_TITLE)
    width = min(WIDEST_TITLE, TITLE_LETTER * len(name) + 70)
    left, top, across, down = layout.world
    xs, ys = (left + width / 2 + 40, left + across - width / 2 - 40), (top + TITLE_HEIGHT, top + down - TITLE_HEIGHT)
    corners = [(x, y) for x in xs for y in ys]
    corners.sort(key=lambda at: -min(math.dist(at, spot.at) for spot in layout.spots.values()))
    return next(
        (Sign(at, at, width, name) for at in corners if ground.claim(Spot(at), width, TITLE_HEIGHT, None)), None
    )


def shortened(name: str, longest: int) -> str:
    return name if len(name) <= longest else name[: longest - 1] + "…"


def _room_beside(
    layout: Layout, ground: Ground, stretch: tuple[float, float], width: float, height: float
) -> tuple[Point, Point]:
    start, end = stretch
    places = [
        (layout.spot(start + part * (end - start)), side * distance)
        for distance in DISTANCES
        for part in PARTS
        for side in (-1, 1)
    ]
    free = (place for place in places if ground.claim(Spot(place[0].point(0, place[1])), width + 6, height + 6, None))
    road, right = next(free, places[-1])
    return road.point(0, right), road.point(0, math.copysign(HALF_ROAD + 6, right))
