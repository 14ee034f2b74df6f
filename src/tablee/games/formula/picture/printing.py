"""Formula D on paper, for an owner of the box: the track as a poster."""

from tablee.display import Box, Picture, Point, Printable, PrintedBoard, filled
from tablee.games.formula.picture.board import Board, signs
from tablee.games.formula.picture.layout import HALF_ROAD, Layout
from tablee.games.formula.tracks.geometry import LANE_WIDTH, SPACE_LENGTH

LANE = 13  # in millimetres
SCALE = LANE / LANE_WIDTH
KERBS = HALF_ROAD + 12
BORDER = 20


def printables(picture: Picture, layout: Layout, board: Board) -> list[Printable]:
    """The poster stops just beyond the road and its signs: the table's wide border would take many more sheets."""
    road = [_about(at, 2 * KERBS, 2 * KERBS) for at in layout.edge(0, layout.length)]
    spaces = [_about(spot.at, SPACE_LENGTH, SPACE_LENGTH) for spot in layout.spots.values()]  # a pit lane's too
    played_on = road + spaces + [_about(sign.at, sign.width + 4, signs.HEIGHT + 4) for sign in board.signs]
    left, top = (min(box[axis] for box in played_on) - BORDER for axis in (0, 1))
    right, bottom = (max(box[axis] + box[axis + 2] for box in played_on) + BORDER for axis in (0, 1))
    size = picture.texts(
        "A usual space measures {length} × {width} mm.", length=round(SPACE_LENGTH * SCALE), width=LANE
    )
    covered = "".join(layout.outlines[name] for name in layout.spaces if layout.is_under_bridge(name))
    if covered:
        size += " " + picture.texts("Dashed spaces are those under a bridge.")
    art = filled('<use href="#f-board"/><path class="f-covered" d="{}"/>', covered)
    box = (left, top, right - left, bottom - top)
    return [PrintedBoard("board", layout.track["name"], size, art, box, SCALE, played_on, has_scenery=True)]


def _about(middle: Point, width: float, height: float) -> Box:
    return middle[0] - width / 2, middle[1] - height / 2, width, height
