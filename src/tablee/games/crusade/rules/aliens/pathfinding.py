"""Where an alien or a blip can go, and walking there. Nothing here depends on what a blip is."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.position_keys import NONE
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import MARINE
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.ship.grid import FAR, Ship
from tablee.games.crusade.rules.ship.links import BARRED, UNSEEN, Link

NOT_BEGUN: Final = bytearray()


@final
@mypyc_attr(acyclic=True)
class Stop:
    """The end of a shortest path, with the doors that are open once it has been walked."""

    def __init__(self, square: i64, steps: i64, doors: i64, before: Stop | None) -> None:
        self.square = square
        self.steps = steps
        self.doors = doors
        self.before = before

    def path(self) -> list[Stop]:
        """From the start to here, both included."""
        path = [self]
        earlier = self.before
        while earlier is not None:
            path.append(earlier)
            earlier = earlier.before
        path.reverse()
        return path


class Condition:
    """What an alien requires of the square where it stops. If it fails with `best_doors` open, it always fails."""

    def __init__(self, best_doors: i64) -> None:
        self.best_doors = best_doors

    def is_met(self, square: int, doors: i64) -> bool:
        """Any place will do, unless a subclass asks for more."""
        return True


@final
class MoveRange:
    """Where a move could end. `rings` holds the last link to each square, by the number of steps that it takes.

    The search goes only as far as it is asked to, so the battle must not change while it is in use.
    """

    def __init__(self, battle: Battle, figure: Figure, move: int) -> None:
        self.battle = battle
        self.figure = figure
        self.big = figure.is_big
        self.move = max(0, move)
        self.links = battle.ship.big_links if self.big else battle.ship.links
        self.rings = [[(battle.ship.big_entries if self.big else battle.ship.entries)[figure.square]]]
        self.ring_of = NOT_BEGUN  # for each square, one more than its steps, or UNSEEN, or BARRED

    def ring(self, steps: int) -> list[Link]:
        while steps >= len(self.rings):
            self.step_further()
        return self.rings[steps]

    def step_further(self) -> None:
        """Add the next ring. An alien may cross friends and open doors."""
        if self.ring_of is NOT_BEGUN:
            self.begin()
        ring_of, mark = self.ring_of, len(self.rings) + 1
        beyond: list[Link] = []
        for last in self.rings[-1]:
            for link in last.onward:
                if ring_of[link.end] == UNSEEN and not link.is_squeezed(ring_of):
                    ring_of[link.end] = mark
                    beyond.append(link)
        self.rings.append(beyond)

    def begin(self) -> None:
        """Marines bar the way, but a dreadnought crosses any figure."""
        self.ring_of = bytearray(self.battle.ship.unmarked)
        for figure in self.battle.figures:
            if figure.side is MARINE and figure.square != NONE and not self.big:
                self.ring_of[figure.square] = BARRED
        self.ring_of[self.figure.square] = 1

    def can_stop_on(self, square: int) -> bool:
        if square == self.figure.square:
            return self.battle.occupant[square] == self.figure.id
        return has_room(self.battle, self.figure, square) if self.big else self.battle.occupant[square] == NONE

    def stop_on(self, square: int) -> Stop:
        if square == self.figure.square:
            return Stop(square, 0, self.battle.doors, None)
        back = self.link_back(square)
        before = self.stop_on(back.end)
        doors: i64 = self.battle.ship.big_doors[square] if self.big else int(back.doors)
        return Stop(square, before.steps + 1, before.doors | doors, before)

    def link_back(self, square: int) -> Link:
        """Of equal paths, one that ends with a straight step, then from the first square in reading order."""
        mark = self.ring_of[square] - 1
        diagonal: Link | None = None
        for link in self.links[square]:
            if self.ring_of[link.end] == mark:
                if link.is_straight:
                    return link
                if diagonal is None and not link.is_squeezed(self.ring_of):
                    diagonal = link
        assert diagonal is not None
        return diagonal

    def first(self, condition: Condition, fewest_steps: int = 0) -> Stop | None:
        """The nearest stop that meets the condition; of several, the first in reading order."""
        for steps in range(max(0, fewest_steps), self.move + 1):
            best: Stop | None = None
            for link in self.ring(steps):
                square = link.end
                is_sooner = best is None or square < best.square
                if is_sooner and condition.is_met(square, condition.best_doors) and self.can_stop_on(square):
                    stop = self.stop_on(square)
                    if condition.is_met(square, stop.doors):
                        best = stop
            if best is not None:
                return best
        return None

    def nearest_to(self, goal: int) -> Stop | None:
        """Of equals, the first in reading order."""
        ship = self.battle.ship
        distances = ship.distances(goal)
        best, least = NONE, FAR + 1
        for steps in range(self.move, -1, -1):
            if not self.big and distances[self.figure.square] - steps > least:
                break
            for link in self.ring(steps):
                square = link.end
                left = distance(ship, True, square, goal) if self.big else distances[square]
                if (left < least or (left == least and square < best)) and self.can_stop_on(square):
                    best, least = square, left
        return None if best == NONE else self.stop_on(best)


def has_room(battle: Battle, figure: Figure, corner: int) -> bool:
    """Whether nobody else stands on the 2×2."""
    for square in battle.ship.covered(corner):
        if battle.occupant[square] != NONE and battle.occupant[square] != figure.id:
            return False
    return True


def distance(ship: Ship, big: bool, start: int, goal: int) -> int:
    """The steps that it would take to stand on `goal`, through figures and closed doors."""
    if not big:
        return ship.distances(goal)[start]
    least = FAR
    for corner in ship.covered(goal - ship.width - 1):
        if corner >= 0 and ship.big_fits[corner]:
            least = min(least, ship.big_distances(corner)[start])
    return least


def walk(battle: Battle, alien: Figure, path: list[Stop], why: str) -> None:
    """Follow a path, opening each door on the way. Only a blip that is seen pauses on a friend."""
    start = 0
    for index in range(1, len(path)):
        if path[index].doors != path[index - 1].doors:
            tell_leg(battle, alien, path[start:index], why)
            placement.open_doors(battle, alien, path[index - 1].square, path[index].doors)
            start = index - 1
    tell_leg(battle, alien, path[start:], why)
    placement.lift(battle, alien)
    if battle.occupant[path[-1].square] == NONE:
        placement.put(battle, alien, path[-1].square)
    else:
        alien.square = path[-1].square


def tell_leg(battle: Battle, alien: Figure, leg: list[Stop], why: str) -> None:
    if battle.telling:
        placement.tell_move(battle, alien, [stop.square for stop in leg], why)
