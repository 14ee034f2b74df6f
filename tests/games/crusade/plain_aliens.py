"""A slow, plain alien phase, written from the rules, in which every attack misses.

It takes single steps and lines of sight from the ship, which `drawings.py` holds to a model of its own.
"""

from functools import cache
from itertools import pairwise, product

from tablee.games.crusade.rules.ship import line_of_sight
from tablee.games.crusade.rules.ship.blueprint import BLOCKED

PRIORITY = dict.fromkeys(["assault_cannon", "plasma_gun", "missile_launcher"], 0) | {"bolter": 1}
PRIORITY |= dict.fromkeys(["pistol_and_axe", "glove_and_sword", "heavy_bolter"], 2)
ALIENS = {  # move, weapons with their means, mean in melee
    "gretchin": (8, [("shot", 1)], 0.5),
    "ork": (6, [("shot", 1)], 1),
    "android": (4, [("shot", 1.5)], 2),
    "chaos_marine": (6, [("shot", 1)], 1),
    "chaos_launcher": (4, [("missile", 2)], 1),
    "chaos_commander": (6, [("shot", 2)], 1),
    "dreadnought": (4, [("shot", 1), ("cannon", 2), ("missile", 2)], 3),
    "genestealer": (8, [], 2),
}
MACHINES = ("android", "dreadnought")


def body(ship, square, big):
    return ship.covered(square) if big else [square]


@cache
def steps_from(ship, square, big):
    """Each with the doors that it needs."""
    if big:
        places = [square + offset for offset in (-ship.width, -1, 1, ship.width)]
        return {place: ship.big_doors[place] for place in places if place in ship.floor and ship.big_fits[place]}
    places = [square + down * ship.width + across for down, across in product((-1, 0, 1), repeat=2)]
    needs = {place: ship.step_door(square, place) for place in places if place in ship.floor}
    return {place: doors for place, doors in needs.items() if doors != BLOCKED}


@cache
def distances(ship, goal, big):
    edge = {place for place in ship.floor if (not big or ship.big_fits[place]) and goal in body(ship, place, big)}
    found, steps = {}, 0
    while edge:
        found |= dict.fromkeys(edge, steps)
        edge = {step for place in edge for step in steps_from(ship, place, big)} - set(found)
        steps += 1
    return found


class Piece:
    def __init__(self, ship, number, written):
        self.number, self.kind, self.seat = number, written["kind"], written["seat"]
        self.square = ship.squares[written["square"]]
        self.blip, self.life, self.boosts = written["status"] == "blip", written["life"], written["boosts"]

    @property
    def big(self):
        return self.kind == "dreadnought" and not self.blip


class Phase:
    """`story` lists what happened, as `test_alien_model.py` reads it from the events."""

    def __init__(self, ship, position, rules):
        self.rules = rules
        self.ship, self.effects, self.story = ship, position["effects"], []
        self.pieces = [Piece(ship, number, written) for number, written in enumerate(position["figures"])]
        self.marines = [piece for piece in self.pieces if piece.seat is not None]
        self.prey = [marine for marine in self.marines if not position["squads"][marine.seat]["blinded"]]
        self.doors = sum(1 << ship.door_names.index(name) for name in position["doors"])
        self.aliens = [self.pieces[number] for number in position["aliens"]]
        self.blips = [self.pieces[number] for number in position["blips"]]
        for alien in self.aliens:
            for _ in range(2 if "alien_elite" in alien.boosts else 1):
                if alien in self.pieces:
                    self.activate(alien)
        for blip in list(self.blips):
            self.move_blip(blip) if blip.blip else self.activate(blip)

    def taken(self, *besides):
        return {s for piece in self.pieces if piece not in besides for s in body(self.ship, piece.square, piece.big)}

    def seen(self, square, doors):
        return any(line_of_sight.sees(self.ship, marine.square, square, doors) for marine in self.marines)

    def distance(self, alien, square, marine):
        return distances(self.ship, marine.square, alien.big)[square]

    def target_among(self, alien, marines):
        return min(marines, key=lambda one: (PRIORITY[one.kind], self.distance(alien, alien.square, one), one.square))

    def paths(self, alien, move):
        """A path is a list of (square, open doors). These are the shortest to each free place, the nearest first."""
        foes = set() if alien.big else {marine.square for marine in self.marines}
        best = {alien.square: [(alien.square, self.doors)]}
        for length in range(1, move + 1):
            rivals = []
            for square, path in best.items():
                for step, doors in steps_from(self.ship, square, alien.big).items() if len(path) == length else ():
                    diagonal = self.ship.is_diagonal(square, step)
                    if step not in foes and not (diagonal and set(self.ship.flanks(square, step)) <= foes):
                        rivals.append((step, diagonal, square, [*path, (step, path[-1][1] | doors)]))
            for step, _, _, path in sorted(rivals):
                best.setdefault(step, path)
        taken = self.taken(alien)
        return [path for square, path in best.items() if taken.isdisjoint(body(self.ship, square, alien.big))]

    def ways(self, alien):
        """Each a list of (weapon, mean), the shot first."""
        _, guns, melee = ALIENS[alien.kind]
        if "suicide_android" in alien.boosts:
            return [[("explosion", 2)]]
        guns = guns[: alien.life]
        guns = [("missile", 2)] if "gretchin_bomber" in alien.boosts else guns
        guns = [("plasma", 2)] if "ork_mechanic" in alien.boosts else guns
        return [way for way in (guns, [("melee", melee)] * (2 if "frenzy" in alien.boosts else 1)) if way]

    def hits(self, alien, weapon, place, marine):
        ship, (square, doors) = self.ship, place
        for start in body(ship, square, alien.big):
            across = abs(ship.columns[start] - ship.columns[marine.square])
            down = abs(ship.rows[start] - ship.rows[marine.square])
            if not line_of_sight.sees(ship, marine.square, start, doors):
                continue
            line, taken = line_of_sight.line(ship, start, marine.square), self.taken(alien, marine)
            pairs = zip(line.corners[::2], line.corners[1::2], strict=True)
            clear = taken.isdisjoint(line.squares) and not any(set(pair) <= taken for pair in pairs)
            special = {"melee": across + down == 1, "explosion": max(across, down) == 1}
            if (special | {"plasma": across == down or across * down == 0}).get(weapon, clear):
                return True
        return False

    def attack(self, alien, step, paths):
        options = [
            (marine, way, path)
            for marine, way, path in product(self.prey, self.ways(alien), paths)
            if self.hits(alien, way[0][0], path[-1], marine)
        ]
        if not options:
            return False
        target = self.target_among(alien, [marine for marine, _, _ in options])
        _, way, path = max((one for one in options if one[0] is target), key=lambda one: sum(m for _, m in one[1]))
        self.story.append(("plan", alien.number, step, target.number))
        self.walk(alien, path)
        self.reveal_seen()
        for index, (weapon, _) in enumerate(way):
            allowed = [one for one in self.prey if self.hits(alien, weapon, (alien.square, self.doors), one)]
            if allowed:
                aimed = target if index == 0 and target in allowed else self.target_among(alien, allowed)
                self.story.append(("attack", alien.number, weapon, aimed.number))
            if weapon in ("plasma", "explosion"):
                self.pieces.remove(alien)
        return True

    def move_of(self, alien):
        return ALIENS[alien.kind][0] * (2 if alien.kind in MACHINES and "mechanical_assault" in self.effects else 1)

    def stalled(self, alien):
        faulty = alien.kind in MACHINES and "android_fault" in self.effects
        return faulty or (alien.kind in ("ork", "gretchin") and "psychic_attack" in self.effects)

    def activate(self, alien):
        if self.stalled(alien):
            return
        start = alien.square
        attacked = self.attack(alien, 1, self.paths(alien, 0)) or self.close_in(alien, self.move_of(alien))
        if attacked and alien.square == start and alien in self.pieces:
            for path in self.paths(alien, self.move_of(alien)):
                if not any(self.seen(part, path[-1][1]) for part in body(self.ship, path[-1][0], alien.big)):
                    self.walk(alien, path)
                    self.reveal_seen()
                    return

    def close_in(self, alien, move):
        """Whether it attacked."""
        if self.attack(alien, 2, self.paths(alien, move)):
            return True
        self.walk(alien, self.advance(alien, move))
        self.reveal_seen()
        return self.rules > 1 and self.force_door(alien)

    def force_door(self, alien):
        under = set(body(self.ship, alien.square, alien.big))
        doors = [self.doors | 1 << door for door, fronts in enumerate(self.ship.door_fronts) if under & set(fronts)]
        options = [
            (marine, opened)
            for opened, marine, way in product(doors, self.prey, self.ways(alien))
            if opened != self.doors and self.hits(alien, way[0][0], (alien.square, opened), marine)
        ]
        if options:
            target = self.target_among(alien, [marine for marine, _ in options])
            self.doors = next(opened for marine, opened in options if marine is target)
        return bool(options) and self.attack(alien, 3, self.paths(alien, 0))

    def advance(self, alien, move):
        target = self.target_among(alien, self.marines)
        self.story.append(("plan", alien.number, 3, target.number))
        return min(self.paths(alien, move), key=lambda path: (self.distance(alien, path[-1][0], target), path[-1][0]))

    def move_blip(self, blip):
        path = self.advance(blip, 5)
        for steps, (square, doors) in enumerate(path):
            opened = path[min(steps + 1, len(path) - 1)][1]
            if self.seen(square, opened):
                self.walk(blip, path[: steps + 1])
                self.doors = doors if self.seen(square, doors) else opened
                self.reveal(blip)
                if not self.stalled(blip) and self.paths(blip, self.move_of(blip) - steps):
                    self.close_in(blip, self.move_of(blip) - steps)
                    return
                for leg in pairwise(path[steps:]):
                    if blip.square in self.taken(blip):
                        self.walk(blip, leg)
                self.reveal_seen()
                if self.rules > 1 and not self.stalled(blip):
                    self.close_in(blip, 0)
                return
        self.walk(blip, path)
        self.reveal_seen()

    def walk(self, alien, path):
        self.story += [("step", alien.number, self.ship.names[square]) for square, _ in path[1:]]
        alien.square, self.doors = path[-1]

    def reveal_seen(self):
        for blip in list(self.blips):
            if self.seen(blip.square, self.doors):
                self.reveal(blip)

    def reveal(self, blip):
        self.blips.remove(blip)
        self.aliens.append(blip)
        blip.blip, blip.life = False, 3 if blip.kind == "dreadnought" else 1
        if blip.big:
            ship, taken, away = self.ship, self.taken(blip), distances(self.ship, blip.square, False)
            places = [one for one in ship.floor if ship.big_fits[one] and not ship.big_doors[one] & ~self.doors]
            free = {one: [away[s] for s in ship.covered(one)] for one in places if taken.isdisjoint(ship.covered(one))}
            blip.square = min(free, key=lambda one: (min(free[one]), sum(free[one]), one))
        self.story.append(("revealed", blip.number, self.ship.names[blip.square]))
