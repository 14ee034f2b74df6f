"""What the tests of tracks look at."""

import math
from itertools import pairwise

import tablee
from tablee.games.formula.tracks.geometry import Geometry, lane_offset


def lane_of(track, lane):
    return [space for space in track["spaces"] if space["lane"] == lane]


def ground_lengths(track):
    geometry = Geometry(track)
    edges = (geometry.edge(space["from"], space["to"], lane_offset(space["lane"]), 4) for space in track["spaces"])
    return [sum(math.dist(*step) for step in pairwise(edge)) for edge in edges]


def solo_race(track, seed):
    match = tablee.Match(tablee.load("formula", players=1, track=track), seed=seed)
    bot = tablee.bot("normal", seed=seed)
    while match.state.player != tablee.OVER:
        match.play(match.state.name(bot.choose(match.state.sight(0))))
    return match
