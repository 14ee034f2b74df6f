"""The geometry that makes small squares touchable."""

import math
import re
from itertools import combinations

from tablee.games import cross

POINTS = [cross.centre(cell) for cell in cross.RING]
WHOLE = (-14, -14, 628, 628)


def corners(at, things):
    return {tuple(map(int, corner.split(","))) for corner in cross.reach(at, things).split()}


def test_a_reach_is_a_finger_wide_but_stops_halfway_to_a_neighbour():
    assert corners((60, 260), [(60, 260), (300, 260)]) == {(-37, -37), (37, -37), (37, 37), (-37, 37)}
    assert corners((60, 260), [(20, 260), (100, 260)]) == {(-20, -37), (20, -37), (20, 37), (-20, 37)}


def test_no_reach_takes_what_is_nearer_to_another_square():
    for at in POINTS:
        for x, y in corners(at, POINTS):
            assert math.hypot(x, y) < min(math.dist((at[0] + x, at[1] + y), other) for other in POINTS) + 1


def test_a_close_up_keeps_its_points_in_view_and_shows_nothing_beyond_the_board():
    for pair in combinations(POINTS, 2):
        *shifts, scale = map(float, re.findall(r"-?[\d.]+", cross.close_up(list(pair), WHOLE)))
        assert scale == cross.CLOSEST or math.dist(*pair) > 200
        for shift, along in zip(shifts, zip(*pair, strict=True), strict=True):
            assert all(6 <= shift + scale * each <= 594 for each in along)
            assert shift - 14 * scale < -13
            assert shift + 614 * scale > 610


def test_a_reach_stops_at_the_edge_of_the_board():
    assert cross.reach((20, 580), [], 50, (-14, -14, 628, 628)) == "-34,-50 50,-50 50,34 -34,34"
