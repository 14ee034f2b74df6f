"""The rules of moving, written the slow way: list every path on the track as it is written, and judge each."""

from functools import cache
from itertools import pairwise


class Model:
    def __init__(self, options, position):
        track = options["track"]
        self.options = options
        self.spaces = {space["id"]: space for space in track["spaces"]}
        self.corner = {name: corner for corner in track["corners"] for name in corner["spaces"]}
        self.tunnel = track["tunnel"] if options["street"] else []
        self.car = position["cars"][position["turn"]]
        self.others = {car["space"] for car in position["cars"] if car is not self.car}
        self.bonus = self.car["gear"] if position["boosted"] else 0
        self.points = position["roll"] + self.bonus
        self.last_lap = self.car["lap"] == options["laps"]
        self.straight_on = cache(self.straight_on)
        self.fewest = cache(self.fewest)

    def turn(self, here, there):
        return self.spaces[there]["lane"] - self.spaces[here]["lane"]

    def crosses(self, here, there):
        return self.spaces[there]["to"] < self.spaces[here]["to"]

    def finishes(self, here, there):
        return self.last_lap and self.crosses(here, there)

    def steps(self, here, traffic=True):
        for there in self.spaces[here]["next"]:
            blocked = traffic and there in self.others and not self.finishes(here, there)
            if not blocked and not (here in self.tunnel and self.turn(here, there)):
                yield there

    def straight_on(self, here, direction, traffic):
        """The spaces up to the next corner's first that need lane changes in that direction alone."""
        found = {here}
        for there in [] if here in self.corner else self.steps(here, traffic):
            if self.turn(here, there) in (0, direction):
                found |= {there} if self.finishes(here, there) else self.straight_on(there, direction, traffic)
        return found

    def fewest(self, start):
        found, queue = {start: 0}, [start]
        for here in queue:
            for there in [] if here in self.corner else self.steps(here):
                if there not in found:
                    found[there] = found[here] + 1
                    queue += [] if self.finishes(here, there) else [there]
        return found

    def zigzags(self, straight):
        return {-1, 1} <= {self.turn(here, there) for here, there in pairwise(straight)}

    def passes_a_car(self, straight):
        def is_direct(traffic):
            return any(straight[-1] in self.straight_on(straight[0], way, traffic) for way in (-1, 1))

        return is_direct(traffic=False) and not is_direct(traffic=True)

    def paths(self, path, straight, stops, exits):
        """Every legal path that begins so, with the stops missing and the steps made at each corner left short."""
        here = path[-1]
        zigzag = self.zigzags(straight)
        if zigzag and not (self.options["out_and_back"] and len(straight) - 1 == self.fewest(straight[0])[here]):
            return
        if not zigzag or self.passes_a_car(straight):
            yield path, exits
        elif here in self.corner:
            return
        if len(path) > self.points or (len(path) > 1 and self.finishes(*path[-2:])):
            return
        for there in self.steps(here):
            leaves = here in self.corner and self.corner.get(there) is not self.corner[here]
            short = self.corner[here]["stops"] - stops if leaves else 0
            after = [*exits, (short, len(path) - 1)] if short > 0 else exits
            if not (after and self.turn(here, there)):
                onward = [there] if here in self.corner else [*straight, there]
                yield from self.paths([*path, there], onward, 0 if leaves else stops, after)

    def judge(self, path, exits):
        steps = len(path) - 1
        line = next((index for index, step in enumerate(pairwise(path)) if self.crosses(*step)), None)
        finish = self.last_lap and line is not None
        if steps < self.bonus and not finish:
            return None
        driven = self.points if finish else steps
        costs = [(driven - made, line is None or made <= line) for short, made in exits if short == 1]
        early, late = (sum(cost for cost, before in costs if before == side) for side in (True, False))
        wear = self.car["wear"] - early
        if wear > 0 and line is not None and not finish and self.car["lap"] > 0:
            wear = min(self.options["wear"], wear + 10)
        wear = 0 if any(short > 1 for short, _ in exits) else max(0, wear - late - (self.points - driven))
        return {
            "move": "to finish" if finish else f"to {path[-1]}",
            "braking": self.points - driven,
            "overshoot": early + late,
            "wear": wear,
            "stops": 0 if finish or exits else self.stops_after(path),
        }

    def stops_after(self, path):
        corner = self.corner.get(path[-1])
        made = self.car["stops"] if corner is self.corner.get(path[0]) else 0
        return min(corner["stops"], made + (len(path) > 1)) if corner else 0

    def every_move(self):
        """Each legal path, without its start, and what it comes to."""
        start = [self.car["space"]]
        judged = {
            tuple(path[1:]): self.judge(path, exits) for path, exits in self.paths(start, start, self.car["stops"], [])
        }
        return {path: verdict for path, verdict in judged.items() if verdict}


def cheapest(moves):
    best = {}
    for verdict in sorted(moves.values(), key=lambda move: (-move["wear"], move["braking"] + move["overshoot"])):
        best.setdefault(verdict["move"], verdict)
    return best
