"""The sea, which comes into the outline's deepest bay, and its boats."""

import math
from itertools import pairwise
from random import Random

from tablee.display import Point
from tablee.games.formula.picture.board.ground import Ground
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.shapes import Spot, area, facing, hull, polygon, polyline

QUAY = 62
SAMPLE = 40
BERTH = 25
YACHT = (54, 19)
PONTOON = 130
BOATS_AT_SEA = 46
WAVES = 420
HULLS = 4


def flood(layout: Layout, ground: Ground) -> list[Spot]:
    """Lay the sea, and give the berths along its quay, each facing the water."""
    count = max(8, round(layout.length / SAMPLE))
    line = [layout.spot(layout.length * index / count).at for index in range(count)]
    seaward = -1 if area(line) > 0 else 1
    corners = sorted(hull(line))
    bays = [range(first, last + 1) for first, last in zip(corners, [*corners[1:], corners[0] + count], strict=True)]
    bay = max(bays, key=lambda indices: (abs(area([line[index % count] for index in indices])), len(indices)))
    shore = [line[index % count] for index in bay]
    mouth, far = facing(shore[0], shore[-1]), sum(layout.world[2:])
    onward, back = _coast(Spot(shore[-1], mouth.heading), seaward, far), _coast(mouth.moved(0, turn=180), -seaward, far)
    ground.sea = [*shore, *onward, mouth.point(0, 2 * seaward * far), *reversed(back)]
    ground.draw("sea", polygon(ground.sea))
    ground.draw("coast", polyline([*reversed(back), *shore, *onward]))
    _beach(ground, onward, seaward)
    _beach(ground, back, -seaward)
    alongs = range(round(bay[0] * layout.length / count), round(bay[-1] * layout.length / count), BERTH)
    return [layout.spot(along, seaward * QUAY).moved(0, turn=seaward * 90) for along in alongs]


def moor(ground: Ground, berths: list[Spot], rng: Random) -> None:
    for number, berth in enumerate(berths):
        if number % 9 == 4 and ground.claim(berth.moved(PONTOON / 2 + 2), PONTOON, 62, wet=True):
            _pontoon(ground, berth, rng)
    for berth in berths:
        scale = rng.uniform(0.85, 1.25)
        boat = berth.moved(YACHT[0] * scale / 2 + 2)
        if ground.claim(boat, YACHT[0] * scale, YACHT[1] * scale, wet=True):
            ground.put("yacht", boat, scale, rng.randrange(HULLS))
    for _ in range(BOATS_AT_SEA):
        boat = Spot(_anywhere(ground, rng), rng.uniform(-70, 10))
        if ground.claim(boat, 130, 90, wet=True):
            ground.put(rng.choice(("sail", "sail", "yacht")), boat, rng.uniform(1.1, 1.8), rng.randrange(HULLS))
    for _ in range(WAVES):
        x, y = _anywhere(ground, rng)
        if ground.is_free((x, y), 40) and ground.is_wet((x, y)):
            ground.draw("wave", f"M{x - 12:.0f} {y:.0f}q4-5 8 0t8 0t8 0")


def _pontoon(ground: Ground, berth: Spot, rng: Random) -> None:
    ground.draw("pontoon", berth.moved(PONTOON / 2 - 2).rectangle(PONTOON + 4, 6))
    for out in range(14, PONTOON, 13):
        for side in (-1, 1):
            if rng.random() < 0.8:
                ground.put("yacht", berth.moved(out, side * 17, side * 90), 0.5, rng.randrange(HULLS))


def _beach(ground: Ground, coast: list[Point], seaward: int) -> None:
    strides = [facing(start, end) for start, end in pairwise(coast) if ground.holds(start)]
    sands = [stride.moved(part * SAMPLE / 2, seaward * QUAY / 2) for stride in strides for part in range(4)]
    for number, sand in enumerate(sands):
        parasol = sand.moved(0, number * 7 % 5 * 6 - 14, turn=number * 20)
        if number % 5 < 4 and ground.claim(parasol, 14, 14, wet=None):
            ground.put("tent", parasol, 0.65, number % HULLS)
    for sand in sands:
        ground.take(sand.at, QUAY / 2)


def _coast(start: Spot, seaward: int, far: float) -> list[Point]:
    """It bends out to sea, so it never comes back to the road."""
    steps = range(0, round(far), 2 * SAMPLE)
    return [start.point(ahead, seaward * (0.3 * ahead + 22 * math.sin(ahead / 110))) for ahead in steps]


def _anywhere(ground: Ground, rng: Random) -> Point:
    left, top, width, height = ground.world
    return left + rng.random() * width, top + rng.random() * height
