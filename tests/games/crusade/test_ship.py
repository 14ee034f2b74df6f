"""Steps and sight, against a slow model with exact arithmetic."""

import random
from itertools import product

import pytest

from tablee.games.crusade import missions
from tablee.games.crusade.missions.assembly import assemble
from tablee.games.crusade.missions.floor_plans import FloorPlan
from tablee.games.crusade.picture.layout import walls_of
from tablee.games.crusade.rules.figures import DIRECTIONS
from tablee.games.crusade.rules.ship import line_of_sight
from tablee.games.crusade.rules.ship.blueprint import BLOCKED, MOST_DOORS, MOST_SQUARES, NOWHERE, square_name
from tablee.games.crusade.rules.ship.grid import FAR
from tests.games.crusade.drawings import Model, mission, our_ships

SEEDS = range(4)


def cluttered(seed):
    """Four of our boards with stray walls added, so that there are loose ends and corners of every shape."""
    rng = random.Random(seed)
    content = missions.built_in(list(missions.CHOICES)[seed])
    for board in content["boards"].values():
        lines = [list(line) for line in board["plan"]]
        for y, x in rng.sample(list(product(range(1, 24), repeat=2)), 15 * seed):
            if (x + y) % 2 and lines[y][x] == " ":
                lines[y][x] = "|" if y % 2 else "-"
        board["plan"] = ["".join(line) for line in lines]
    plans = {name: FloorPlan(board["plan"]) for name, board in content["boards"].items()}
    ship = assemble(content["layouts"][-1], plans, [])
    return rng, ship, Model(ship, content["boards"]), rng.getrandbits(ship.door_count)


def hold():
    ship = missions.ship_for(missions.vet(mission()), 1)
    return ship, ship.squares


@pytest.mark.parametrize("seed", SEEDS)
def test_sight_is_the_same_both_ways(seed):
    rng, ship, _, doors = cluttered(seed)
    sample = rng.sample(ship.floor, 80)
    pairs = {(start, end) for start, end in product(sample, repeat=2) if line_of_sight.sees(ship, start, end, doors)}
    assert len(pairs) > 2 * len(sample)
    assert pairs == {(end, start) for start, end in pairs}


@pytest.mark.parametrize("seed", SEEDS)
def test_sight_stops_at_a_wall_at_its_very_end_and_at_a_closed_door(seed):
    rng, ship, model, doors = cluttered(seed)
    barriers, starts = model.barriers(doors), rng.sample(ship.floor, 4)
    for start in starts:
        expected = [end for end in ship.floor if model.clear(start, end, barriers)]
        assert line_of_sight.seen_from(ship, start, doors) == expected
        assert [end for end in range(ship.size) if line_of_sight.sees(ship, start, end, doors)] == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_no_step_cuts_a_corner_or_crosses_a_wall_or_a_closed_door(seed):
    rng, ship, model, doors = cluttered(seed)
    barriers = model.barriers(doors)
    for start in rng.sample(ship.floor, 200):
        x, y = model.cell(start)
        near = set(product((x - 1, x, x + 1), (y - 1, y, y + 1))) & model.cells - {(x, y)}
        ends = sorted(row * ship.width + column for column, row in near)
        expected = [end for end in ends if model.clear(start, end, barriers)]
        steps = zip(ship.steps[start], [link.doors for link in ship.links[start]], strict=True)
        assert [end for end, needed in steps if not needed & ~doors] == expected
        assert [end for end in ends if ship.touches(start, end, doors)] == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_a_ray_runs_as_far_as_sight_does(seed):
    rng, ship, model, doors = cluttered(seed)
    barriers = model.barriers(doors)
    assert {(way.east, way.south) for way in DIRECTIONS} == set(product((-1, 0, 1), repeat=2)) - {(0, 0)}
    for start, direction in product(rng.sample(ship.floor, 6), DIRECTIONS):
        x, y = model.cell(start)
        cells = [(x + direction.east * far, y + direction.south * far) for far in range(1, 30)]
        ends = [row * ship.width + column for column, row in cells if (column, row) in model.cells]
        assert ship.ray(start, direction, doors) == [end for end in ends if model.clear(start, end, barriers)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_figure_on_the_line_blocks_a_shot_and_so_do_two_that_touch_on_it(seed):
    rng, ship, model, doors = cluttered(seed)
    occupant = [square if rng.random() < 0.35 else NOWHERE for square in range(ship.size)]
    causes = set()
    for start in rng.sample(ship.floor, 16):
        for end in line_of_sight.seen_from(ship, start, doors):
            (x1, y1), (x2, y2) = model.cell(start), model.cell(end)
            box = product(range(min(x1, x2), max(x1, x2) + 1), range(min(y1, y2), max(y1, y2) + 1))
            others = {occupant[y * ship.width + x] for x, y in box} - {NOWHERE, start, end}
            spans = [span for other in others if (span := model.crossing(start, end, other))]
            cause = (any(first < last for first, last in spans), len(set(spans)) < len(spans))
            causes.add(cause)
            assert line_of_sight.clear_shot(ship, start, end, doors, occupant, start, end) is not any(cause)
            assert line_of_sight.clear_shot(ship, end, start, doors, occupant, end, start) is not any(cause)
    assert causes >= {(False, False), (True, False), (False, True)}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_big_figure_stands_and_slides_only_where_no_wall_or_closed_door_is_under_it(seed):
    _, ship, model, doors = cluttered(seed)
    barriers = set(model.barriers(doors))
    free = {corner for corner in ship.floor if model.holds_a_big_figure(corner, barriers)}
    assert {corner for corner in ship.floor if ship.big_fits[corner] and not ship.big_doors[corner] & ~doors} == free
    for corner in free:
        beside = {corner - ship.width, corner - 1, corner + 1, corner + ship.width}
        assert {step for step in ship.big_steps[corner] if not ship.big_doors[step] & ~doors} == beside & free


@pytest.mark.parametrize(("name", "boards"), our_ships())
def test_a_big_figure_fits_every_door_and_reaches_every_square(name, boards):
    ship = missions.ship_for(missions.built_in(name), boards)
    assert (ship.board_count, len(ship.floor)) == (boards, 144 * boards)
    assert ship.size <= MOST_SQUARES
    assert 0 < ship.door_count <= MOST_DOORS
    for door, (corner, *_) in enumerate(ship.door_fronts):
        through = 1 if ship.door_upright[door] else ship.width
        assert ship.big_doors[corner] == 1 << door
        assert {corner - through, corner + through} <= set(ship.big_steps[corner])
    distances = ship.big_distances(ship.door_fronts[0][0])
    reached = {square for corner in ship.floor if distances[corner] < FAR for square in ship.covered(corner)}
    assert reached == set(ship.floor)


@pytest.mark.parametrize(("name", "boards"), our_ships())
def test_a_dock_leads_everywhere_and_nothing_leads_or_looks_into_it(name, boards):
    ship = missions.ship_for(missions.built_in(name), boards)
    for dock, fronts in zip(ship.docks, ship.dock_fronts, strict=True):
        distances = ship.distances(dock[-1])
        assert {square for square in range(ship.size) if distances[square] < FAR} == {*ship.floor, *dock}
        assert [distances[square] for square in fronts] == [3, 3]
        for inside, outside in product(dock[:2], fronts):
            assert ship.step_door(outside, inside) == BLOCKED
            assert not ship.touches(inside, outside, ship.all_doors)
            assert not line_of_sight.sees(ship, outside, inside, ship.all_doors)
            assert not line_of_sight.sees(ship, inside, outside, ship.all_doors)


def test_the_walls_that_are_drawn_are_those_that_block():
    _, ship, model, _ = cluttered(3)
    drawn = set()
    for x1, y1, x2, y2 in walls_of(ship):
        drawn |= {(x, y1, x + 1, y1) for x in range(x1, x2)} | {(x1, y, x1, y + 1) for y in range(y1, y2)}
    hatches = set(model.walls) - drawn
    docks = [*ship.docks, ship.exit_dock]
    assert len(hatches) == 2 * len(docks)
    assert len(drawn - set(model.walls)) == 8 * len(docks)


def test_a_line_through_the_middle_of_a_door_needs_it_open_and_one_through_its_end_never_passes():
    ship, at = hold()
    door = 1 << ship.door_names.index("h5-i6")
    assert [line_of_sight.sees(ship, at["h5"], at["i6"], doors) for doors in (0, door)] == [False, True]
    assert not line_of_sight.sees(ship, at["h5"], at["i4"], ship.all_doors)


def test_columns_go_on_after_z():
    assert [square_name(column, 13) for column in (2, 25, 26, 53)] == ["c14", "z14", "aa14", "bb14"]
