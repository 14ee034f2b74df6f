"""Where an alien or a blip can go, and by which path. Nothing here depends on what a blip is."""

from __future__ import annotations

from typing import final

from tablee.games.crusade.battle import Battle
from tablee.games.crusade.catalogue import BIG, MARINE, NONE
from tablee.games.crusade.pieces import HIDDEN, Figure
from tablee.games.crusade.ship import FAR, Ship


@final
class Stop:
    """The end of a shortest path, with the doors that are open once it has been walked."""

    def __init__(self, square: int, steps: int, doors: int, before: Stop | None) -> None:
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


def is_big(figure: Figure) -> bool:
    return figure.status != HIDDEN and BIG[figure.kind]


def standing(battle: Battle, figure: Figure) -> Stop:
    return Stop(figure.square, 0, battle.doors, None)


def stops_within(battle: Battle, figure: Figure, move: int) -> list[Stop]:
    """Every place where the move could end: the nearer first, then in reading order."""
    big = is_big(figure)
    start = standing(battle, figure)
    found: list[Stop | None] = [None] * battle.ship.size
    found[start.square] = start
    stops = [start] if battle.occupant[start.square] == figure.id else []
    edge = [start]
    for _ in range(move):
        beyond: list[int] = []
        for stop in edge:
            if big:
                stride_from(battle.ship, stop, found, beyond)
            else:
                step_from(battle, stop, found, beyond)
        beyond.sort()
        edge = []
        for square in beyond:
            reached = found[square]
            assert reached is not None
            edge.append(reached)
            if has_room(battle, figure, square) if big else battle.occupant[square] == NONE:
                stops.append(reached)
    return stops


def step_from(battle: Battle, stop: Stop, found: list[Stop | None], beyond: list[int]) -> None:
    """Friends are crossed and doors opened. Of two equal paths, the one that ends with a straight step is kept."""
    ship = battle.ship
    squares, doors = ship.steps[stop.square], ship.step_doors[stop.square]
    steps = stop.steps + 1
    for index in range(len(squares)):
        square = squares[index]
        rival = found[square]
        if rival is None:
            if not holds_marine(battle, square) and not between_marines(battle, stop.square, square):
                found[square] = Stop(square, steps, stop.doors | doors[index], stop)
                beyond.append(square)
        elif rival.steps == steps and not ship.is_diagonal(stop.square, square) and ends_diagonally(ship, rival):
            rival.before = stop
            rival.doors = stop.doors | doors[index]


def stride_from(ship: Ship, stop: Stop, found: list[Stop | None], beyond: list[int]) -> None:
    """A dreadnought crosses any figure."""
    for corner in ship.big_steps[stop.square]:
        if found[corner] is None:
            found[corner] = Stop(corner, stop.steps + 1, stop.doors | ship.big_doors[corner], stop)
            beyond.append(corner)


def ends_diagonally(ship: Ship, stop: Stop) -> bool:
    return stop.before is not None and ship.is_diagonal(stop.before.square, stop.square)


def holds_marine(battle: Battle, square: int) -> bool:
    occupant = battle.occupant[square]
    return occupant != NONE and battle.figures[occupant].side == MARINE


def between_marines(battle: Battle, start: int, end: int) -> bool:
    if not battle.ship.is_diagonal(start, end):
        return False
    left, right = battle.ship.flanks(start, end)
    return holds_marine(battle, left) and holds_marine(battle, right)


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


def nearest_to(ship: Ship, big: bool, stops: list[Stop], goal: int) -> Stop:
    """Of equals, the first in reading order."""
    best = stops[0]
    least = distance(ship, big, best.square, goal)
    for stop in stops:
        left = distance(ship, big, stop.square, goal)
        if left < least or (left == least and stop.square < best.square):
            best, least = stop, left
    return best
