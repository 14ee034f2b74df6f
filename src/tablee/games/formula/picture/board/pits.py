"""The pit lane on the printed board: its slip roads, its wall, and a garage behind each box."""

from tablee.games.formula.picture.board.ground import Ground
from tablee.games.formula.picture.board.land import SHIRTS
from tablee.games.formula.picture.layout import HALF_ROAD, Layout
from tablee.games.formula.picture.shapes import Spot, polyline
from tablee.games.formula.rules.pit_lane import LENGTH, PLACES
from tablee.games.formula.tracks.geometry import LANE_WIDTH, MIDDLE, lane_offset

GARAGE_DEPTH = 24


def build_pits(layout: Layout, ground: Ground, pit_ends: tuple[str, str]) -> list[Spot]:
    """Gives the place of each box's number."""
    entry, exit_ = (layout.spaces[name] for name in pit_ends)
    lane, boxes = ([layout.spaces[name] for name in names] for names in (PLACES[:LENGTH], PLACES[LENGTH:]))
    side, start, end = entry["lane"] - MIDDLE, lane[0]["from"] - layout.length, lane[-1]["to"]
    middle = layout.edge(start + 8, end - 8, lane_offset(lane[0]["lane"]))
    ground.draw("pit-road", polyline([layout.within(entry, 0).at, *middle, layout.within(exit_, 1).at]))
    ground.draw("pit-wall", polyline(layout.edge(start + 22, end - 22, side * (HALF_ROAD + 5))))
    for at in middle:
        ground.take(at, LANE_WIDTH)
    for number, box in enumerate(boxes):
        spot, length = layout.spots[box["id"]], box["to"] - box["from"]
        ground.take(spot.at, LANE_WIDTH / 2 + 1)
        garage = spot.moved(0, side * (LANE_WIDTH + GARAGE_DEPTH + 3) / 2)
        if ground.claim(garage, length - 6, GARAGE_DEPTH - 2, None):
            ground.draw("roof-white", garage.rectangle(length - 1, GARAGE_DEPTH))
            door = (garage.point(end * (length / 2 - 6), -side * 7) for end in (-1, 1))
            ground.draw(f"shirt-{number % SHIRTS}", polyline(door))
    return [Spot(layout.spots[box["id"]].at) for box in boxes]
