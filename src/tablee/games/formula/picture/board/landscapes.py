"""Open country: mountains, a desert, tulip fields and a volcanic island."""

import math
from collections.abc import Iterator
from random import Random

from tablee.display import Point
from tablee.games.formula.picture.board import land
from tablee.games.formula.picture.board.ground import Ground
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.shapes import Spot, dot, polygon, polyline

TRIES = 500  # places tried for each kind of thing, whatever the size of the board
FIELD = (128, 40)
FLOWERS = 5
CRATER = 100  # the radius of its art
SHORE = 120  # from the road, at least


def build_alps(layout: Layout, ground: Ground, rng: Random) -> None:
    """Peaks and snow to the north, then firs, and a village down by the line."""
    _, top, _, height = ground.world
    for spot in _scattered(ground, rng, 90):
        if spot.at[1] < top + height * rng.uniform(0.2, 0.45):
            ground.draw("snow", polyline([spot.at, spot.point(rng.uniform(40, 160), rng.uniform(-30, 30))]))
    _pond(ground, rng, 200)
    for scale in (2.6, 1.9, 1.3):
        for spot in _scattered(ground, rng, TRIES // 3):
            if spot.at[1] < top + height * rng.uniform(0.3, 0.9) and ground.claim(spot, 84 * scale, 56 * scale):
                ground.put("peak", spot, scale)
    for spot in land.roadside(layout, land.VERGE + 50, 40):
        if math.dist(spot.at, layout.spot(0).at) < 520 and rng.random() < 0.8:
            land.house(ground, spot.moved(0, rng.uniform(-8, 8), rng.uniform(-12, 12)), rng)
    for spot in _scattered(ground, rng, 3 * TRIES):
        if math.sin(spot.at[0] / 150) + math.sin(spot.at[1] / 110) > -0.3 and ground.claim(spot, 20, 26):
            ground.put("fir", spot, rng.uniform(0.9, 1.3))


def build_desert(layout: Layout, ground: Ground, rng: Random) -> None:
    """Oases ringed with palms and tents, a few pyramids, and dunes as far as the board's edge."""
    for _ in range(3):
        if oasis := _pond(ground, rng, 170):
            for turn in range(0, 360, 14):
                spot = Spot(oasis.moved(0, turn=turn).point(rng.uniform(88, 120)))
                if rng.random() < 0.8:
                    land.palm(ground, spot, rng)
                elif ground.claim(spot, 22, 22):
                    ground.put("tent", spot, 1, rng.randrange(land.SHIRTS))
    for scale in (2.2, 1.6, 1.1):
        if site := _room(ground, rng, 64 * scale, 64 * scale):
            ground.put("pyramid", site, scale)
    for spot in _scattered(ground, rng, 14):
        if ground.claim(spot, 90, 24):
            for place in (-30, 0, 30):
                ground.put("camel", spot.moved(place, rng.uniform(-3, 3)))
    for spot in _scattered(ground, rng, TRIES):
        scale = rng.uniform(0.7, 1.7)
        if ground.claim(spot, 90 * scale, 44 * scale):
            ground.put("dune", spot.moved(0, turn=rng.uniform(-22, -4)), scale)
    for spot in land.roadside(layout, land.VERGE + 12, 150):
        land.palm(ground, spot, rng)


def build_polder(layout: Layout, ground: Ground, rng: Random) -> None:
    """Strips of tulips between canals, with windmills and farms."""
    land.lay_gravel(layout, ground)
    for _ in range(9):
        if spot := _room(ground, rng, 64, 64):
            ground.put("windmill", spot, 1.4)
    for block, plots in land.blocks(ground, rng):
        ground.draw("canal", polyline(block.point(end * 80, 79) for end in (-1, 1)))
        if rng.random() < 0.3:
            for plot in plots:
                (land.house if rng.random() < 0.25 else land.tree)(ground, plot, rng)
            continue
        for row in (-1, 0, 1):
            strip, flower = block.moved(0, row * land.PLOT), f"tulips-{rng.randrange(FLOWERS)}"
            if rng.random() < 0.3:
                flower = "furrows"
            whole = [(strip, FIELD[0] + 20)]
            for bed, length in whole if ground.claim(strip, FIELD[0] + 20, FIELD[1]) else _beds(ground, strip):
                for furrow in (-13, 0, 13):
                    ground.draw(flower, polyline(bed.point(end * length / 2, furrow) for end in (-1, 1)))
    for spot in land.roadside(layout, land.VERGE + 11, 60):
        land.tree(ground, spot, rng)


def build_volcano(layout: Layout, ground: Ground, rng: Random) -> None:
    """An island of black rock, whose crater takes the widest room and sends lava towards the road."""
    _surround_with_sea(layout, ground, rng)
    spots = [spot for spot in _scattered(ground, rng, TRIES) if not ground.is_wet(spot.at)]
    for radius in range(260, 40, -20):
        if summit := next((spot for spot in spots if ground.is_free(spot.at, radius)), None):
            for turn in range(0, 360, 52):
                _lava(ground, summit.moved(0, turn=turn + rng.uniform(-14, 14)).moved(radius * 0.7), rng)
            ground.put("crater", summit, radius / CRATER)
            ground.take(summit.at, radius)
            break
    for spot in _scattered(ground, rng, 3 * TRIES):
        if ground.is_wet(spot.at):
            if rng.random() < 0.3 and ground.is_free(spot.at, 30):
                ground.draw("wave", f"M{spot.at[0] - 12:.0f} {spot.at[1]:.0f}q4-5 8 0t8 0t8 0")
        elif math.sin(spot.at[0] / 170) + math.sin(spot.at[1] / 130) > 0.4:
            land.palm(ground, spot, rng)
        elif rng.random() < 0.4 and ground.claim(spot, 26, 20):
            ground.put("rock", spot, rng.uniform(0.7, 1.4))


def _surround_with_sea(layout: Layout, ground: Ground, rng: Random) -> None:
    """The shore keeps beyond the road in every direction from the middle of the board."""
    left, top, width, height = ground.world
    middle, road = Spot((left + width / 2, top + height / 2)), layout.beside(0, layout.length)
    shore = []
    for turn in range(0, 360, 4):
        ray = middle.moved(0, turn=turn)
        shore.append(ray.point(_last_near(ray, road) + 16 + 14 * math.sin(turn / 9) + rng.uniform(-4, 4)))
    frame = [(left, top), (left, top + height), (left + width, top + height), (left + width, top), (left, top)]
    ground.sea = [*frame, *shore, shore[0]]
    ground.draw("sea", polygon(ground.sea))
    ground.draw("coast", polygon(shore))


def _last_near(ray: Spot, road: list[Point]) -> float:
    """How far along the ray its last point within reach of the road is."""
    (x, y), (ahead_x, ahead_y) = ray.at, Spot((0, 0), ray.heading).point(1)
    seen = [((u - x) * ahead_x + (v - y) * ahead_y, (v - y) * ahead_x - (u - x) * ahead_y) for u, v in road]
    return max([SHORE, *(ahead + math.sqrt(SHORE**2 - aside**2) for ahead, aside in seen if abs(aside) < SHORE)])


def _lava(ground: Ground, spot: Spot, rng: Random) -> None:
    points = [spot.at]
    while len(points) < 16 and ground.is_free((spot := spot.moved(22, turn=rng.uniform(-32, 32))).at, 16):
        points.append(spot.at)
    ground.draw("lava", polyline(points) + dot(points[-1]))
    for at in points[:-1]:
        ground.take(at, 8)


def _beds(ground: Ground, strip: Spot) -> list[tuple[Spot, int]]:
    """What fits of a strip that the road cuts."""
    beds = (strip.moved(place * 50) for place in (-1, 0, 1))
    return [(bed, 48) for bed in beds if ground.claim(bed, 44, FIELD[1])]


def _pond(ground: Ground, rng: Random, length: int) -> Spot | None:
    if spot := _room(ground, rng, length, 140):
        ground.draw("pond", polyline(spot.point(x * (length / 2 - 45), rng.uniform(-22, 22)) for x in (-1, 0, 1)))
    return spot


def _room(ground: Ground, rng: Random, length: float, width: float) -> Spot | None:
    return next((spot for spot in _scattered(ground, rng, TRIES) if ground.claim(spot, length, width)), None)


def _scattered(ground: Ground, rng: Random, count: int) -> Iterator[Spot]:
    left, top, width, height = ground.world
    for _ in range(count):
        yield Spot((left + rng.random() * width, top + rng.random() * height))
