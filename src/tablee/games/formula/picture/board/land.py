"""What stands on the land: grandstands, houses, towers, gardens and woods."""

import math
from collections.abc import Callable, Iterator
from random import Random

from tablee.games.formula.picture.board.ground import Ground
from tablee.games.formula.picture.layout import Layout
from tablee.games.formula.picture.shapes import Spot, dot, polyline

VERGE = 42
STAND = (104, 34)
GARAGE = (26, 34)
PLOT = 46
BLOCK = 3
STREET = 20
MOST_PLOTS = 2400
ROOFS = 5
SHIRTS = 4

Builder = Callable[[Ground, Spot, Random], None]


def build_circuit(layout: Layout, ground: Ground, rng: Random) -> None:
    """Stands along the grid, with garages unless a pit lane has its own, and a stand on the way into each corner."""
    for along in () if layout.pit_ends else range(-10 * GARAGE[0], GARAGE[0], GARAGE[0] + 2):
        garage = layout.spot(along, VERGE + 3 + GARAGE[1] / 2)
        if ground.claim(garage, GARAGE[0] - 5, GARAGE[1]):
            ground.draw("roof-white", garage.rectangle(*GARAGE))
            ground.draw(f"shirt-{rng.randrange(SHIRTS)}", polyline([garage.point(-9, -13), garage.point(9, -13)]))
    entries = [layout.stretches(corner["spaces"])[0][0] for corner in layout.track["corners"]]
    for place in (-230, -115, 0, *(entry - 50 for entry in entries)):
        for side in (-1, 1):
            stand = layout.spot(place, side * (VERGE + 7 + STAND[1] / 2)).moved(0, turn=90 - side * 90)
            if ground.claim(stand, *STAND):
                _grandstand(ground, stand, rng)
                break


def build_town(layout: Layout, ground: Ground, rng: Random, build: Builder, plant: Builder) -> None:
    """A row of buildings that face the road, then blocks and gardens as far as the board's edge."""
    for spot in roadside(layout, VERGE + 25, 12):
        (plant if rng.random() < 0.04 else build)(ground, spot, rng)
    for block, plots in blocks(ground, rng):
        is_garden = rng.random() < 0.2
        if is_garden and ground.is_free(block.at, PLOT) and not ground.is_wet(block.at):
            ground.draw("lawn", block.rectangle(BLOCK * PLOT - 12, BLOCK * PLOT - 12))
        for plot in plots:
            if is_garden:
                _trees(ground, plot, rng)
            else:
                (plant if rng.random() < 0.16 else build)(ground, plot, rng)
    for spot in roadside(layout, VERGE + 11, 30):
        plant(ground, spot, rng)


def build_park(layout: Layout, ground: Ground, rng: Random) -> None:
    """Gravel outside the corners, and beyond it woods, ponds and the fans' tents."""
    lay_gravel(layout, ground)
    for block, plots in blocks(ground, rng):
        wooded = math.sin(block.at[0] / 230) + math.sin(block.at[1] / 170 + block.at[0] / 410) + rng.uniform(-0.5, 0.5)
        if wooded > 0:
            for plot in plots:
                _trees(ground, plot.moved(rng.uniform(-12, 12), rng.uniform(-12, 12)), rng)
        elif rng.random() < 0.07 and ground.claim(block, 170, 130):
            ground.draw("pond", polyline(block.point(x, rng.uniform(-22, 22)) for x in (-40, 0, 40)))
        elif rng.random() < 0.1:
            for plot in plots:
                if rng.random() < 0.7 and ground.claim(plot, 22, 22):
                    ground.put("tent", plot.moved(0, turn=rng.uniform(-15, 15)), 1, rng.randrange(SHIRTS))
        else:
            _trees(ground, rng.choice(plots), rng)


def lay_gravel(layout: Layout, ground: Ground) -> None:
    for corner in layout.track["corners"]:
        start, end = layout.stretches(corner["spaces"])[0]
        ground.draw("gravel", polyline(layout.edge(start + 10, end + 30, (1 - corner["inside"]) * 26)))


def house(ground: Ground, spot: Spot, rng: Random) -> None:
    """A hipped roof of tiles, or now and then a pool or a tennis court."""
    length, width = rng.uniform(34, 45), rng.uniform(26, 38)
    if rng.random() < 0.05:
        if ground.claim(spot, 44, 30):
            ground.put(rng.choice(("pool", "pool", "court")), spot)
    elif ground.claim(spot, length + 2, width + 2):
        ground.draw(f"roof-{rng.randrange(ROOFS)}", spot.rectangle(length, width))
        lit = spot if math.cos(math.radians(spot.heading - 315)) > 0 else spot.moved(0, turn=180)
        x, y, ridge = length / 2, width / 2, max(3, (length - width) / 2 + 3)
        ground.draw("slope", lit.figure((-x, y), (-ridge, 0), (ridge, 0), (x, -y), (x, y)))
        ground.draw("slope-2", lit.figure((-x, -y), (-ridge, 0), (ridge, 0), (x, y), (-x, y)))


def tower(ground: Ground, spot: Spot, rng: Random) -> None:
    """A flat roof, with a neon rim, a helipad or lit skylights."""
    length, width = rng.uniform(35, 44), rng.uniform(32, 42)
    if not ground.claim(spot, length + 2, width + 2):
        return
    ground.draw(f"roof-{rng.randrange(ROOFS)}", spot.rectangle(length, width))
    kind = rng.random()
    if kind < 0.03:
        ground.put("helipad", spot)
    elif kind < 0.25:
        ground.draw(f"neon-{rng.randrange(3)}", spot.rectangle(length - 9, width - 9))
    else:
        ground.draw("slope", spot.rectangle(length - 7, width - 7))
        row = rng.uniform(-8, 8)
        ground.draw("skylight", polyline([spot.point(-10, row), spot.point(rng.choice((0, 7, 14)), row)]))


def palm(ground: Ground, spot: Spot, rng: Random) -> None:
    if ground.claim(spot, 18, 18):
        ground.put("palm", spot.moved(0, turn=rng.uniform(-20, 20) - spot.heading), rng.uniform(0.85, 1.1))


def tree(ground: Ground, spot: Spot, rng: Random) -> None:
    if ground.claim(spot, 18, 18):
        ground.draw(f"tree-{rng.randrange(2)}", dot(spot.at))


def _trees(ground: Ground, plot: Spot, rng: Random) -> None:
    if ground.is_free(plot.at, 26) and not ground.is_wet(plot.at):
        for _ in range(rng.randint(2, 5)):
            ground.draw(f"tree-{rng.randrange(2)}", dot(plot.point(rng.uniform(-14, 14), rng.uniform(-14, 14))))


def _grandstand(ground: Ground, stand: Spot, rng: Random) -> None:
    """The road is on its left."""
    length, depth = STAND
    ground.draw("roof-white", stand.rectangle(length, depth))
    ground.draw("awning", polyline(stand.point(end * length / 2, depth / 2 - 5) for end in (-1, 1)))
    for row in (-12, -6, 0):
        for seat in range(5 - length // 2, length // 2 - 2, 5):
            if rng.random() < 0.88:
                ground.draw(f"shirt-{rng.randrange(SHIRTS)}", dot(stand.point(seat, row)))


def roadside(layout: Layout, distance: float, gap: int) -> Iterator[Spot]:
    gap = max(gap, round(layout.length / MOST_PLOTS))
    for side in (-1, 1):
        for along in range(0, round(layout.length), gap):
            yield layout.spot(along, side * distance)


def blocks(ground: Ground, rng: Random) -> Iterator[tuple[Spot, list[Spot]]]:
    """A slanting grid of streets. On a vast board the blocks stand further apart, so they are never too many."""
    left, top, width, height = ground.world
    pitch = max(BLOCK * PLOT + STREET, BLOCK * math.sqrt(width * height / MOST_PLOTS))
    middle = Spot((left + width / 2, top + height / 2), rng.uniform(-30, -12))
    reach = math.ceil(math.hypot(width, height) / pitch / 2)
    offsets = [(index - (BLOCK - 1) / 2) * PLOT for index in range(BLOCK)]
    for column in range(-reach, reach + 1):
        for row in range(-reach, reach + 1):
            block = middle.moved(column * pitch, row * pitch)
            plots = [plot for x in offsets for y in offsets if ground.holds((plot := block.moved(x, y)).at)]
            if plots:
                yield block, plots
