"""Where the `normal` bot sends a marine: to the objective, after the quarry, or home before the time runs out."""

from typing import Final

from tablee.core.position_keys import NONE
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import OBJECT, Kind
from tablee.games.crusade.rules.pieces import ABOARD, HIDDEN, Figure
from tablee.games.crusade.rules.ship.blueprint import CORRIDOR
from tablee.games.crusade.rules.ship.grid import FAR
from tablee.games.crusade.rules.squads import orders
from tablee.games.crusade.rules.squads.deadline import rounds_left

PACE: Final = 2.5  # what a step toward the goal is worth at first
IMPATIENCE: Final = 0.1  # and how much more with each round, so that no stand-off lasts
HURRY: Final = 6.0  # when there is no time to spare
SPARE_ROUNDS: Final = 2
CLOSE_ENOUGH: Final = 2  # how near to come to something that is to be shot, or escorted
DETOUR: Final = 8  # steps out of the way for a secondary objective


class Destination:
    """Squares of which any will do. A marine comes no nearer than `near`, or leaves the ship from them."""

    def __init__(self, battle: Battle, squares: list[int], near: int, leaves: bool) -> None:
        self.squares = squares
        self.near = near
        self.leaves = leaves
        self.pace = PACE + IMPATIENCE * battle.round
        self.ship = battle.ship
        self.fields = [battle.ship.distances(end) for end in squares]

    def distance(self, square: int) -> int:
        nearest = FAR
        if self.ship.board_of[square] == NONE:  # nothing leads into a dock, so count outward
            for end in self.squares:
                nearest = min(nearest, self.ship.distances(square)[end])
        for field in self.fields:
            nearest = min(nearest, field[square])
        return max(nearest, self.near)


def destination_of(battle: Battle, marine: Figure) -> Destination:
    home = Destination(battle, battle.settings.ways_out, 0, True)
    goal = primary_destination(battle, marine, home)
    way_out = goal if goal.leaves else home
    spare = rounds_left(battle) - rounds_to_walk(battle, marine, way_out.distance(marine.square))
    if spare <= SPARE_ROUNDS:
        goal = way_out if spare >= 0 else home
        goal.pace = HURRY
        return goal
    return detour(battle, marine, goal) if spare > 2 * SPARE_ROUNDS else goal


def rounds_to_walk(battle: Battle, marine: Figure, distance: int) -> int:
    """Leaving takes one step more."""
    return 1 + distance // orders.move_of(battle, marine)


def primary_destination(battle: Battle, marine: Figure, home: Destination) -> Destination:
    """What the primary objective asks of him."""
    primary = battle.settings.primary
    if battle.primary_met:
        return home
    if primary == "cross":
        return Destination(battle, battle.ship.exit_fronts, 0, True) if can_still_cross(battle) else home
    if primary == "carry":
        if battle.bearer == NONE:
            return Destination(battle, [battle.item], 0, False)
        bearer = battle.figures[battle.bearer]
        return home if bearer is marine else approach(battle, bearer.square, CLOSE_ENOUGH)
    target = known_square(battle, OBJECT if primary == "destroy" else battle.settings.quarry)
    if target == NONE:
        return search(battle, marine, home)
    in_the_open = battle.figures[battle.occupant[target]].status is ABOARD
    return approach(battle, target, CLOSE_ENOUGH if marine.kind.guns and in_the_open else 1)


def approach(battle: Battle, square: int, near: int) -> Destination:
    return Destination(battle, [square], near, False)


def can_still_cross(battle: Battle) -> bool:
    return battle.crossed + len(battle.marines_in_play()) >= battle.settings.marines_to_cross


def known_square(battle: Battle, kind: Kind | None) -> int:
    """The square of the figure of that kind, if the players know of one."""
    for figure in battle.figures:
        if (figure.status is ABOARD or (figure.status is HIDDEN and figure.known)) and figure.kind is kind:
            return figure.square
    return NONE


def search(battle: Battle, marine: Figure, home: Destination) -> Destination:
    """The nearest blip that may be the quarry, or the nearest board that nobody has scanned."""
    ship = battle.ship
    leads = [battle.figures[blip].square for blip in battle.blips if not battle.figures[blip].known]
    for board, areas in enumerate(ship.areas):
        if not (battle.scanned | battle.turn.entered) >> board & 1:
            leads += areas[CORRIDOR]
    if not leads:
        # He is on the last board, which is scanned once he has finished.
        return approach(battle, marine.square, 0) if battle.turn.entered & ~battle.scanned else home
    distances = ship.distances(marine.square)
    nearest = leads[0]
    for lead in leads:
        if distances[lead] < distances[nearest]:
            nearest = lead
    return approach(battle, nearest, 0)


def detour(battle: Battle, marine: Figure, goal: Destination) -> Destination:
    """The nearest marine fetches a secondary item once it is announced, if that is not far out of his way."""
    if battle.settings.secondary != "carry" or not battle.announced or battle.item == NONE:
        return goal
    distances = battle.ship.distances(battle.item)
    for friend in battle.marines():
        if (distances[friend.square], friend.id) < (distances[marine.square], marine.id):
            return goal
    longer_by = distances[marine.square] + goal.distance(battle.item) - goal.distance(marine.square)
    return approach(battle, battle.item, 0) if longer_by <= DETOUR else goal
