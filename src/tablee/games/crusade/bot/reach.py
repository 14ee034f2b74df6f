"""Where a marine could get to in his turn, closed doors or not."""

from tablee.core.bits import listed
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.ship.links import BARRED
from tablee.games.crusade.rules.squads import orders, walking
from tablee.games.crusade.rules.steps import OPEN, TO


class Reach:
    """Where a marine could stop, opening doors on the way, and the first thing to do to get to each such square."""

    def __init__(self, battle: Battle, marine: Figure) -> None:
        self.steps = orders.steps_left(battle, marine)
        self.taken = {marine.square: 0}
        self.first_door: dict[int, int] = {}  # the action that opens it, or leads to it
        self.stops: list[int] = []
        self.enemies = walking.enemy_squares(battle)
        queue = [marine.square]
        for square in queue:
            if self.taken[square] < self.steps:
                self.step_from(battle, marine, square, queue)

    def step_from(self, battle: Battle, marine: Figure, square: int, queue: list[int]) -> None:
        for link in battle.ship.links[square]:
            step = link.end
            if step in self.taken or self.enemies[step] == BARRED or link.is_squeezed(self.enemies):
                continue
            closed = link.doors & ~battle.doors
            if closed and square != marine.square and not placement.can_stop_on(battle, square):
                continue
            if square in self.first_door:
                self.first_door[step] = self.first_door[square]
            elif closed:
                self.first_door[step] = OPEN + listed(closed)[0] if square == marine.square else TO + square
            self.taken[step] = self.taken[square] + 1
            queue.append(step)
            if placement.can_stop_on(battle, step):
                self.stops.append(step)

    def action_toward(self, square: int) -> int:
        return self.first_door.get(square, TO + square)
