"""A turn in the making. Driving on is one touch, and the item is brought up only by touching it.

A focus is the number of the stop from which the item is aimed, then "@" and its square for a banana, as in "2@31". To
make the very moves of a plan, " go" after the number aims from the landing, and " on" drives on and keeps the item.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import takewhile

from tablee.display import Picture, Point, suggested
from tablee.games.karts.picture import offers
from tablee.games.karts.picture.layout import Layout
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.turn import MOVING, TO_ROLL

AIMED_ITEMS = ("trap", "green", "red", "blue")


class Turn:
    def __init__(self, picture: Picture, race: Race, focus: str) -> None:
        self.picture = picture
        self.race = race
        self.horse = race.mover
        self.item = None if self.horse.item is None else self.horse.item.name
        self.rolling = race.stage is TO_ROLL
        self.moving = race.stage is MOVING
        self.stops = offers.stops(race)
        self.moment, _, square = focus.partition("@")
        steps = {f"{number} on": number for number in range(len(self.stops) + 1)}.get(self.moment, 0)
        self.onward = offers.drive_on(race, steps)
        self.path = self.onward.path(self.horse.seat)
        self.hits = [stop.can_throw and bool(stop.use("throw").struck) for stop in self.stops]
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

    # What is suggested.

    @cached_property
    def advice(self) -> list[str]:
        return suggested(self.race.sight(self.horse.seat))

    @property
    def advised_aim(self) -> str:
        """The focus that shows the suggested use of the item, or "" if it is better kept for now."""
        return focus_for(self.advice) if offers.uses_item(self.advice) else ""

    @cached_property
    def advised_use(self) -> offers.Use | None:
        """The use on offer that the bot too would make, once at that stop."""
        if self.aimed is None:
            return None
        [move] = suggested(self.stops[self.aimed].race.sight(self.horse.seat), most=1)
        return next((use for use in self.uses if use.move == move), None)

    @property
    def foreseen(self) -> offers.Use | None:
        """The use whose consequences are shown."""
        return self.advised_use or next(iter(self.uses), None)

    # What is shown.

    def in_question(self) -> list[Point]:
        """What must be in view to choose. It is the same from every stop, so the board keeps still."""
        layout = Layout(self.race.route)
        if self.square is not None:
            return [layout.point(self.square)]
        if self.aimed is None:
            targets = [stop.use("throw").flight[-1] for stop, hits in zip(self.stops, self.hits, strict=True) if hits]
            way = [self.horse.whereabouts, *self.path, *targets] if self.path else []
            return [layout.spot(at, self.horse.seat) for at in way]
        if self.item not in AIMED_ITEMS:
            return []
        flights = [at for stop in self.stops if stop.can_throw for at in stop.use("throw").flight]
        return [layout.spot(at, self.horse.seat) for at in [*(stop.at for stop in self.stops), *flights]]

    def banana_on(self, square: int) -> str:
        return f"{self.moment}@{square}"

    def nudged(self, way: int) -> str | None:
        """The focus one notch back or on: the next free square once a banana has one, or else the next stop."""
        if self.square is None:
            stop = (self.aimed or 0) + way
            return str(stop) if 0 <= stop < len(self.stops) else None
        squares = self.banana_squares
        return self.banana_on(squares[(squares.index(self.square) + way) % len(squares)])


def focus_for(moves: Sequence[str]) -> str:
    """The aim with which these moves use the item, or else the way in which they drive on."""
    driving = list(takewhile(offers.DRIVING.__contains__, moves))
    steps = driving.count("step")
    if not offers.uses_item(moves):
        return f"{steps} on" if steps else ""
    moment = f"{steps} go" if "go" in driving else str(steps)
    return "@".join([moment, *[move.removeprefix("drop ") for move in moves if move.startswith("drop ")]])
