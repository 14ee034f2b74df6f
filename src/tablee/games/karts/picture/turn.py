"""What the player to move is offered. Driving on is one touch, and the item is brought up only by touching it."""

from itertools import takewhile

from tablee.core.picture import Picture
from tablee.games.karts.picture import plans
from tablee.games.karts.pieces import ITEMS, NONE
from tablee.games.karts.race import MOVING, TO_ROLL
from tablee.games.karts.state import KartsState


class Turn:
    """The focus is the number of the stop from which the item is being aimed.

    A hint adds ` go` to it, to aim from the landing and get there by the moves that the coach chose.
    """

    def __init__(self, picture: Picture, race: KartsState, focus: str) -> None:
        self.picture = picture
        self.race = race
        self.horse = race.mover
        self.item = None if self.horse.item == NONE else ITEMS[self.horse.item]
        self.rolling = race.stage == TO_ROLL
        self.moving = race.stage == MOVING
        self.onward = plans.drive_on(race)
        self.path = self.onward.path(self.horse.seat)
        self.stops = plans.stops(race)
        self.aimed = {str(number): number for number in range(len(self.stops))}.get(focus.removesuffix(" go"))
        if (
            focus.endswith(" go")
            and self.aimed is not None
            and self.aimed < len(self.stops) - 1
            and self.stops[-1].landed
        ):
            self.stops[-1] = plans.Stop([*self.stops[self.aimed].steps, "go"], self.stops[-1].race)
            self.aimed = len(self.stops) - 1
        self.uses = [] if self.aimed is None else self.stops[self.aimed].uses()
        self.hits = [stop.can_throw and bool(stop.use("throw").struck) for stop in self.stops]

    @property
    def best_stop(self) -> int:
        return self.hits.index(True) if any(self.hits) else 0

    @property
    def scatters(self) -> bool:
        """Whether the item being aimed goes on a square of the player's choice."""
        return self.aimed is not None and self.item == "banana"

    def onward_label(self) -> str:
        return self.picture.label(self.onward.moves[0])

    def ask(self) -> str:
        say = self.picture.say
        if self.aimed is not None:
            return self._consequence()
        if self.rolling:
            return say("Roll the die, or touch your item first.") if self.stops else say("Roll the die.")
        if self.moving:
            return say("Drive to the flag, or touch a square on the way to use your item there.")
        return say("End your turn, or touch your item.")

    def when(self, number: int) -> str:
        stop, texts = self.stops[number], self.picture.texts
        if self.rolling:
            return texts("Before the roll")
        if stop.landed:
            return texts("On arrival")
        return texts("From square {square}", square=stop.race.mover.square) if stop.steps else texts("From here")

    def why_not(self) -> str:
        """Why the item held cannot be used now."""
        texts = self.picture.texts
        if self.horse.shrunk:
            return texts("A kart that the storm has shrunk cannot use its item.")
        if self.horse.in_inn:
            return texts("This item cannot be used from an inn. Roll first.")
        return texts("The square behind you is not free. Roll first.")

    def _consequence(self) -> str:
        picture, use = self.picture, self.uses[0]
        if self.scatters:
            return picture.say("Touch the square where the banana goes.")
        if use.struck:
            return picture.say("The shell would hit {who}.", who=picture.everyone(use.struck))
        if use.move == "throw":
            return picture.say("From there, the shell would take nobody out.")
        if self.item in ("mushroom", "star") and not self.rolling:
            return picture.say("The die is rolled, so it will not be doubled.")
        return picture.say("Use it now, or keep it.")


def focus_for(moves: list[str]) -> str:
    """The stop from which these moves use the item, if they do."""
    driving = list(takewhile(plans.DRIVING.__contains__, moves))
    if driving == moves and driving[-1] != "step":
        return ""
    return str(driving.count("step")) + (" go" if "go" in driving else "")
