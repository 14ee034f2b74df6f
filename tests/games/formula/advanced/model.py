"""The advanced game's moves, written the slow way: list every path on the track as it is written, and judge each."""

from itertools import pairwise

from tests.games.formula.model import Model

BLOCKED = {1: (1, 0), 2: (2, 0), 3: (3, 0), 4: (3, 1), 5: (3, 2), 6: (3, 3)}  # brakes and tyres
SLIPSTREAMS = [(1, 0, -1), (1, 0, 0), (1, 1, 0), (-1, 0, 1), (-1, 0, 0), (-1, -1, 0)]
OVERSHOOT = {  # by a set's age
    ("hard", False): (1, 1, 1),
    ("soft", False): (2, 2, 3),
    ("rain", False): (2, 2, 3),
    ("hard", True): (1, 1, 1),
    ("soft", True): (1, 1, 3),
    ("rain", True): (1, 1, 1),
}
LANE = [f"pit.{number}" for number in range(1, 19)]


class AdvancedModel(Model):
    """The mover is car 0, so its box is beside the pit lane's fourth space."""

    def __init__(self, options, position, entry, exit):
        super().__init__({**options, "out_and_back": True}, position)
        car, wet = self.car, position["sky"] in ("showers", "rain")
        self.entry, self.exit, self.rolled = entry, exit, self.points
        self.in_pits = car["space"] not in self.spaces
        self.last_lap &= not self.in_pits
        self.gears = {other["space"]: other["gear"] for other in position["cars"] if other is not car}
        self.marked = {*position["markers"], *(options["track"]["danger"] if options["street"] else [])}
        self.slide = (1 if car["tyre"] == "rain" else 3) if wet else 0
        self.soft = int((car["tyre"], car["age"], wet, self.in_pits) == ("soft", 1, False, False))
        self.factor = OVERSHOOT[car["tyre"], wet][min(car["age"], 3) - 1]

    def has_finished(self, path):
        return len(path) > 1 and self.finishes(*path[-2:])

    def due(self, path, roll):
        return roll + (self.slide if any(space in self.corner for space in path[1 : roll + 1]) else 0)

    def on_track(self, start, roll):
        """Each path, with the spaces that it leaves undriven and whether the car is blocked on it."""
        self.points = roll + self.slide + self.soft
        paths = [path for path, _ in self.paths([start], [start], self.car["stops"], [])]
        paths = [path for path in paths if len(path) - 1 <= self.due(path, roll) + self.soft]
        if self.entry and not self.in_pits and 0 < self.car["lap"] < self.options["laps"]:
            self.entering = [(path, self.due(path, roll) + self.soft + 1 - len(path)) for path in paths]
        paths = [path for path in paths if len(path) > self.bonus or self.has_finished(path)]
        lefts = [max(0, self.due(path, roll) + 1 - len(path)) for path in paths]
        fewest = min(
            (0 if self.has_finished(path) else left for path, left in zip(paths, lefts, strict=True)), default=0
        )
        return [(path, left, 0 < left == fewest) for path, left in zip(paths, lefts, strict=True)]

    def exits(self, path):
        """The stops missing, and the steps made, at each corner left short."""
        found, stops = [], self.car["stops"]
        for made, (here, there) in enumerate(pairwise(path)):
            if here in self.corner and self.corner.get(there) is not self.corner[here]:
                found += [(self.corner[here]["stops"] - stops, made)] if stops < self.corner[here]["stops"] else []
                stops = 0
        return found

    def slipstreams(self, path, carried=0):
        ahead = next(there for there in self.spaces[path[-1]]["next"] if not self.turn(path[-1], there))
        if self.has_finished(path) or self.finishes(path[-1], ahead) or self.exits(path):
            return
        for turns in SLIPSTREAMS if 4 <= self.gears.get(ahead, 0) <= self.car["gear"] else []:
            way, corners = path, carried
            for made, turn in enumerate(turns, 1):
                there = next((there for there in self.steps(way[-1]) if self.turn(way[-1], there) == turn), None)
                if there is None or self.has_finished(way) or (turn and self.exits([*way, there])):
                    break
                corners += way[-1] not in self.corner and there in self.corner
                way = [*way, there]
                yield way, 3 - made, corners
                if made == 3:
                    yield from self.slipstreams(way, corners)

    def verdict(self, path, left, blocked=False, carried=0):
        """None if the car has not the brakes to choose it."""
        finish, exits = self.has_finished(path), self.exits(path)
        brakes, tyres = self.car["parts"]["brakes"], self.car["parts"]["tyres"]
        asked = carried + (0 if finish else left)
        out = spin = False
        if blocked:
            on_brakes, on_tyres = BLOCKED.get(left, (3, 4))
            on_tyres += max(0, on_brakes - brakes)
            brakes, tyres, out = max(0, brakes - on_brakes), tyres - on_tyres, on_tyres > min(3, tyres)
        elif asked > brakes:
            return None
        else:
            brakes -= asked
        for short, made in exits:
            spaces = len(path) - 1 - made + (left if finish else 0)
            out |= short > 1 or (spaces * self.factor > tyres if tyres > 0 else spaces > 1)
            tyres = max(0, tyres - spaces * self.factor)
            spin = tyres == 0
        return {
            "move": "to finish" if finish else f"to {path[-1]}",
            "left": None if out else (brakes, tyres),
            "spin": spin and not (out or finish),
            "markers": 0
            if out
            else sum(space in self.marked for space in path[not self.in_pits : -1 if finish else None]),
            "stops": 0 if out or finish or exits else self.stops_after(path),
        }

    def along_lane(self, names, steps):
        """The spaces that can be entered in turn, with their own box in place of the lane beside it."""
        way = []
        for name in names[:steps]:
            if name in self.others:
                break
            way.append(name)
        return ["box.1" if name == "pit.4" else name for name in way]

    def in_lane(self, path, way):
        parts = self.car["parts"]
        markers = sum(space in self.marked for space in path[1:])
        free = {"left": (parts["brakes"], parts["tyres"]), "spin": False, "markers": markers, "stops": 0}
        return (*path[1:], *way), {"move": f"to {(way or path)[-1]}", **free}

    def every_move(self):
        """Each legal path, without its start, and what it comes to. One path may be driven in several ways."""
        here, lead, roll, found = self.car["space"], [], self.rolled, []
        self.entering = []
        if self.in_pits:
            at = 4 if here == "box.1" else LANE.index(here) + 1
            way = self.along_lane(LANE[at:4] if at < 4 else LANE[at:], roll)
            ends = [len(way)] if at < 4 or not way else range(1, len(way) + 1)
            found += [self.in_lane([here], way[:end]) for end in ends]
            if at < 4 or len(way) < len(LANE) - at or roll == len(way) or self.exit in self.others:
                return found
            here, lead, roll = self.exit, [*way, self.exit], roll - len(way) - 1
        for path, left, blocked in self.on_track(here, roll):
            found.append(((*lead, *path[1:]), self.verdict(path, left, blocked)))
            for way, short, carried in self.slipstreams(path) if left == 0 else []:
                found.append(((*lead, *way[1:]), self.verdict(way, short, carried=carried)))
        entries = [(path, room) for path, room in self.entering if path[-1] == self.entry and not self.exits(path)]
        ways = [(path, self.along_lane(LANE[:4], room)) for path, room in entries]
        furthest = max((len(way) for _, way in ways), default=0)
        found += [self.in_lane(path, way) for path, way in ways if 0 < len(way) == furthest]
        return [(path, verdict) for path, verdict in found if verdict]


def cheapest(moves):
    def rank(verdict):
        return verdict["left"] is None, -sum(verdict["left"] or ()), verdict["markers"]

    best = {}
    for verdict in sorted((verdict for _, verdict in moves), key=rank):
        best.setdefault(verdict["move"], verdict)
    return best
