"""A round track that is easy to count on, and a race on it set up in a line.

Each lane has spaces 1 to 130. The middle lane is half a space behind the others, so M7 leads to M8, L7 and R7, and L7
to L8 and M8. Corners have every arrow.
"""

import math
from functools import cache

import tablee
from tablee.games.formula.bot import preview

SPACES = 130
LONG = 36.0
CORNERS = [(6, 9, 1), (40, 43, 1), (46, 49, 1), (60, 67, 2), (80, 89, 3), (116, 119, 1)]  # first, last, stops


def across(first, last):
    return [f"{lane}{number}" for lane in "LMR" for number in range(first, last + 1)]


def space(lane, number):
    front = LONG * number - (LONG / 2 if lane == "M" else 0)
    after = number % SPACES + 1
    changes = [f"L{number}", f"R{number}"] if lane == "M" else [f"M{after}"]
    steps = [f"{lane}{after}", *changes]
    return {"id": f"{lane}{number}", "lane": "LMR".index(lane), "from": front - LONG, "to": front, "next": steps}


def ring():
    points = 360
    radius = LONG * SPACES / (2 * points * math.sin(math.pi / points))
    turns = [2 * math.pi * point / points for point in range(points)]
    return {
        "format": 1,
        "name": "Ring",
        "line": [[radius * (1 + math.sin(turn)), radius * (1 - math.cos(turn))] for turn in turns],
        "grid": [f"{'RL'[place % 2]}{SPACES - place}" for place in range(10)],
        "spaces": [space(lane, number) for lane in "LMR" for number in range(1, SPACES + 1)],
        "corners": [
            {"name": f"Bend {first}", "stops": stops, "inside": 0 if first == 60 else 2, "spaces": across(first, last)}
            for first, last, stops in CORNERS
        ],
        "residents": across(52, 54),
        "danger": ["L54", "L57"],
        "tunnel": across(94, 98),
        "police": ["L105", "M105", "R105"],
    }


@cache
def game_on_ring(**options):
    return tablee.load("formula", track=ring(), **options)


def car(space, gear=1, **more):
    return {"space": space, "gear": gear, **more}


class Race:
    """Cars in their order, the first to play unless `turn` says otherwise, and any options."""

    def __init__(self, *cars, turn=0, position=None, **options):
        game = game_on_ring(**{"players": len(cars), **options})
        opening = {"cars": list(cars), "turn": turn, "rounds": 1} if cars else {}
        self.state = game.start({**opening, **(position or {})})
        self.state._events = []

    def play(self, *steps):
        for step in steps:
            self.state.play(step)
        return self

    def dice(self, *faces):
        return self.play(*(f"die {face}" for face in faces))

    def roll(self, gear, die, *then):
        return self.play(f"gear {gear}", f"die {die}", *then)

    def each(self, key):
        return [car[key] for car in self.state.view()["cars"]]

    def __getitem__(self, key):
        return self.state.view()[key]

    def told(self, kind, *keys):
        events = [event.facts for event in self.state._events if event.kind == kind]
        return [tuple(facts[key] for key in keys) if len(keys) > 1 else facts[keys[0]] for facts in events]

    @property
    def moves(self):
        return self.state.moves()

    @property
    def offers(self):
        return {end["move"].removeprefix("to "): end for end in preview.destinations(self.state)}

    @property
    def costs(self):
        return {name: "out" if end["fatal"] else end["cost"] for name, end in self.offers.items()}
