"""What the camera shows."""

from collections.abc import Iterable

from tablee.core.events import Json
from tablee.display import Box, Point
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.shapes import box_round
from tablee.games.formula.tracks.geometry import SPACE_LENGTH

# A phone that shows this much of the board draws a lane as wide as a fingertip needs.
TOUCHABLE = 264
TOUCH_MARGIN = 32
HEADROOM = 0.09  # of a box, at its top: the buttons and the overview lie there on a phone
WATCHING = 380
MARGIN = 70
SPACES_AHEAD = 4


def around(points: list[Point], margin: float = MARGIN, least: float = WATCHING) -> Box:
    left, top, width, height = box_round(points, margin)
    wider, taller = max(0, least - width), max(0, least - height)
    return left - wider / 2, top - taller / 2, width + wider, height + taller


def ahead_of(layout: Layout, space: str, distance: float) -> Box:
    start = layout.spaces[space]["from"]
    left, top, width, height = around(layout.beside(start, start + distance))
    return left, top - HEADROOM * height, width, (1 + HEADROOM) * height


def watching(layout: Layout, view: Json) -> Box:
    """The car to play and the road that its roll covers; the whole board once the race is over."""
    space = None if view["turn"] is None else view["cars"][view["turn"]]["space"]
    if space is None:
        return layout.world
    return ahead_of(layout, space, SPACE_LENGTH * max(view["roll"], SPACES_AHEAD))


def touching(wanted: Iterable[Point]) -> Box:
    """As many of these as can be shown large enough to touch, the first ones first."""
    shown: list[Point] = []
    for point in wanted:
        more = [*shown, point, (point[0], point[1] - HEADROOM * TOUCHABLE)]
        if max(box_round(more, TOUCH_MARGIN)[2:]) <= TOUCHABLE:
            shown = more
    return around(shown, TOUCH_MARGIN, TOUCHABLE)


def shows(box: Box, point: Point) -> bool:
    """Whether a space there is well within the box."""
    left, top, width, height = box
    room = TOUCH_MARGIN / 2
    return left + room <= point[0] <= left + width - room and top + room <= point[1] <= top + height - room
