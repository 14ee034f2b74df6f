"""A turn in the making. Driving on is one touch, and the item is brought up only by touching it.

A focus is the number of the stop from which the item is aimed, then "@" and its square for a banana, as in "2@31". A
hint adds " go" to the number, to aim from the landing and get there by the moves that the coach chose.
"""

from itertools import takewhile

from tablee.core.cues import Point
from tablee.core.picture import Picture
from tablee.games.karts.picture import layout, offers
from tablee.games.karts.pieces import ITEMS, NONE
from tablee.games.karts.race import MOVING, TO_ROLL
from tablee.games.karts.state import KartsState

AIMED_ITEMS = ("trap", "green", "red", "blue")


class Turn:
    def __init__(self, picture: Picture, race: KartsState, focus: str) -> None:
        self.picture = picture
        self.race = race
        self.horse = race.mover
        self.item = None if self.horse.item == NONE else ITEMS[self.horse.item]
        self.rolling = race.stage == TO_ROLL
        self.moving = race.stage == MOVING
        self.onward = offers.drive_on(race)
        self.path = self.onward.path(self.horse.seat)
        self.stops = offers.stops(race)
        self.hits = [stop.can_throw and bool(stop.use("throw").struck) for stop in self.stops]
        self.moment, _, square = focus.partition("@")
        self.aimed = self._aim()
        stop = None if self.aimed is None else self.stops[self.aimed]
        self.banana_squares = stop.banana_squares if stop else []
        self.square = {str(free): free for free in self.banana_squares}.get(square)
        self.uses = stop.uses(self.square) if stop else []

    def _aim(self) -> int | None:
        stops = self.stops
        aimed = {str(number): number for number in range(len(stops))}.get(self.moment.removesuffix(" go"))
        if aimed is None or not self.moment.endswith(" go") or aimed == len(stops) - 1 or not stops[-1].landed:
            return aimed
        stops[-1] = offers.Stop([*stops[aimed].steps, "go"], stops[-1].race)
        return len(stops) - 1

    @property
    def best_stop(self) -> int:
        return self.hits.index(True) if any(self.hits) else 0

    def in_question(self) -> list[Point]:
        """What must be in view while the item is aimed. It is the same from every stop, so the board keeps still."""
        if self.square is not None:
            return [layout.point(self.square)]
        if self.aimed is None or self.item not in AIMED_ITEMS:
            return []
        flights = [at for stop in self.stops if stop.can_throw for at in stop.use("throw").flight]
        return [layout.spot(at, self.horse.seat) for at in [*(stop.at for stop in self.stops), *flights]]

    def banana_on(self, square: int) -> str:
        return f"{self.moment}@{square}"

    def first_banana(self) -> str:
        return self.banana_on(offers.likeliest_ambush(self.race, self.banana_squares))

    def nudged(self, way: int) -> str | None:
        """The focus one notch back or on: the next free square once a banana has one, or else the next stop."""
        if self.square is None:
            stop = (self.aimed or 0) + way
            return str(stop) if 0 <= stop < len(self.stops) else None
        squares = self.banana_squares
        return self.banana_on(squares[(squares.index(self.square) + way) % len(squares)])


def focus_for(moves: list[str]) -> str:
    """The aim with which these moves use the item, if they do."""
    driving = list(takewhile(offers.DRIVING.__contains__, moves))
    if driving == moves and driving[-1] != "step":
        return ""
    moment = str(driving.count("step")) + (" go" if "go" in driving else "")
    return "@".join([moment, *[move.removeprefix("drop ") for move in moves if move.startswith("drop ")]])
