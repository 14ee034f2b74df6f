"""A turn in the making: what has been touched so far, and what can be touched next.

A focus is the touches joined by "|": a card, then the card that a joker counts as, then each run of a seven. The horse
picked for a swap or for the next run follows an "@", as in "joker|7|12>15@h2". The touch that completes a play sends
it, and is no focus.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import cast

from markupsafe import Markup

from tablee.core.state import Sight
from tablee.display import Picture, focus_on, plays, suggested
from tablee.games.tactik.picture import offers, words
from tablee.games.tactik.picture.layout import Where
from tablee.games.tactik.picture.offers import Ride
from tablee.games.tactik.rules.board import written
from tablee.games.tactik.rules.cards import SEVEN, named
from tablee.games.tactik.rules.race import Race
from tablee.games.tactik.rules.turn import GIVING, JOKER_NAMED, STEPPING


@dataclass(frozen=True)
class Offer:
    """A ride, and the attributes of the things that take it."""

    ride: Ride
    touch: Markup


class Turn:
    """`race` is a sample with the `draft` made on it. `held` is the card chosen, and `card` what it counts as."""

    def __init__(self, picture: Picture, sight: Sight) -> None:
        self.picture = picture
        self.texts = picture.texts
        self.sight = sight
        self.race = cast(Race, sight.sample(0))
        self.seat = sight.player
        self.colour = self.race.colour
        self.hand = named(self.race.hands[self.seat])
        self.legal = sight.moves()
        self.giving = self.race.stage is GIVING
        self.committed = self.race.stage in (JOKER_NAMED, STEPPING)
        self.touches: list[str] = []
        self.draft: list[str] = []
        self.ridden: list[Ride] = []
        self.held: str | None = None
        self.card: str | None = None
        self.picked: Where | None = None
        self.close_up = False  # on a horse that the player picked for a run
        if self.committed:
            self.take_up((self.race.joker_as or SEVEN).name)

    # Following a focus.

    def follow(self, touch: str) -> bool:
        """Whether the touch makes sense here."""
        self.touches.append(touch)
        if self.card is None and touch in self.hand:
            self.held = touch
            self.take_up(touch)
        elif self.card == "joker" and f"joker as {touch}" in self.race.moves():
            self.make([f"joker as {touch}"])
            self.take_up(touch)
        elif self.stepping and (run := self.unfinished_run(touch)):
            self.make(run.moves)
            self.ridden.append(run)
        else:
            return False
        return True

    def take_up(self, card: str) -> None:
        self.card = card
        if card == "7" and "play 7" in self.race.moves():
            self.make(["play 7"])

    def make(self, moves: list[str]) -> None:
        for move in moves:
            self.race.play(move)
        self.draft += moves

    def unfinished_run(self, touch: str) -> Ride | None:
        runs = [run for at in self.steppers for run in offers.runs(self.race, at)]
        return next((run for run in runs if touch == run_touch(run.at, run.to) and not self.completes(run)), None)

    def completes(self, run: Ride) -> bool:
        return len(run.moves) == self.race.steps_left

    def pick(self, name: str) -> bool:
        """Whether that horse can be picked. With no name, the bot's is: a seven always has one."""
        horses = self.steppers or list(self.swaps)
        if name:
            self.picked = next((where for where in horses if str(where) == name), None)
            self.close_up = self.stepping
            return self.picked is not None
        if self.stepping:
            self.picked = self.advised_run.at
        elif len(horses) == 1:
            self.picked = horses[0]
        return True

    # What is suggested, once the focus has been followed.

    @cached_property
    def advice(self) -> str:
        """The bot's first move, whatever card has been touched."""
        return suggested(self.sight, most=1)[0]

    @cached_property
    def advised_rest(self) -> list[str]:
        """The bot's moves after the draft."""
        return offers.one_card(self.race, suggested(self.sight, *self.draft)[len(self.draft) :])

    @property
    def advised_run(self) -> Ride:
        return offers.rides_of(self.race, self.advised_rest)[0]

    # What can be touched.

    @property
    def stepping(self) -> bool:
        return self.race.stage is STEPPING

    @property
    def naming(self) -> bool:
        return self.card == "joker" and self.can_play("joker")

    @property
    def may_give(self) -> bool:
        return any(move.startswith("give") for move in self.legal)

    @property
    def steppers(self) -> list[Where]:
        return offers.steppers(self.race) if self.stepping else []

    @property
    def swaps(self) -> dict[Where, list[int]]:
        return offers.swaps(self.race) if self.card == "swap" else {}

    @property
    def horses(self) -> list[Where]:
        """Where the draft leaves the horses that are being played."""
        return [written(place) for place in self.race.horses[self.colour]]

    @property
    def sent_back(self) -> list[tuple[int, int]]:
        return [victim for run in self.ridden for victim in run.victims]

    @cached_property
    def rides(self) -> list[Offer]:
        if self.stepping and self.picked is not None:
            return [Offer(run, self.step_to(run)) for run in offers.runs(self.race, self.picked)]
        if self.card in (None, "swap", "joker"):
            return []
        rides = [offers.ride(self.race, move) for move in offers.plays_of(self.race.moves(), str(self.card))]
        return [Offer(ride, plays(self.draft + ride.moves, self.described(ride))) for ride in rides]

    def step_to(self, run: Ride) -> Markup:
        label = f"+{len(run.moves)}. {self.described(run)}"
        if self.completes(run):
            return plays(self.draft + run.moves, label)
        return self.then(run_touch(run.at, run.to), label)

    def described(self, ride: Ride) -> str:
        if ride.at is None:
            way = self.texts("Start a horse")
        else:
            way = self.texts(
                "From {at} to {to}", at=words.square(self.texts, ride.at), to=words.square(self.texts, ride.to)
            )
        if ride.misses_home:
            way = self.texts("{way}, past its home", way=way)
        if not ride.victims:
            return way
        names = ", ".join(self.picture.names[colour] for colour, _ in ride.victims)
        return self.texts("{way}, sending back: {names}", way=way, names=names)

    @cached_property
    def lit(self) -> dict[tuple[int, Where | None], Markup]:
        """The attributes of each horse that can be touched, by colour and place. None is the reserve."""
        lit: dict[tuple[int, Where | None], Markup] = {}
        if not self.stepping:
            lit |= {(self.colour, offer.ride.at): offer.touch for offer in self.rides}
        swaps = self.swaps
        for own in swaps:
            lit[self.colour, own] = self.picks(own, self.texts("Swap the horse on square {number}", number=own))
        for other in [] if self.picked is None else swaps.get(self.picked, []):
            move = f"play swap on {self.picked} with {other}"
            lit[self.race.colour_on(other), other] = plays([*self.draft, move], self.picture.label(move))
        return lit

    def lands_alone(self, offer: Offer) -> bool:
        """Whether a touch on its landing square can mean nothing else."""
        to = offer.ride.to
        is_a_choice = (self.colour, to) in self.lit or to in self.steppers
        return not is_a_choice and [other.ride.to for other in self.rides].count(to) == 1

    def picks(self, where: Where, label: str) -> Markup:
        """A second touch on the same horse steps back from the close-up."""
        touches = "|".join(self.touches)
        return focus_on(touches if self.close_up and where == self.picked else f"{touches}@{where}", label)

    def then(self, touch: str, label: str) -> Markup:
        return focus_on("|".join([*self.touches, touch]), label)

    def back(self, label: str) -> Markup:
        return focus_on("|".join(self.touches[:-1]), label)

    def can_play(self, card: str) -> bool:
        return bool(offers.plays_of(self.legal, card))


def run_touch(at: Where | None, to: Where) -> str:
    return f"{at}>{to}"


def turn_in_focus(picture: Picture, sight: Sight, focus: str) -> Turn:
    touches, _, horse = focus.partition("@")
    turn = Turn(picture, sight)
    if (not touches or all(turn.follow(touch) for touch in touches.split("|"))) and turn.pick(horse):
        return turn
    return turn_in_focus(picture, sight, "")


def focus_for(sight: Sight, moves: list[str]) -> str:
    """Every touch of these moves but the one that sends them."""
    race = cast(Race, sight.sample(0))
    moves = offers.one_card(race, moves)
    touches: list[str] = []
    for move in moves:
        match move.split():
            case ["discard" | "give", card]:
                return card
            case ["joker", "as", card]:
                touches += ["joker", card]
            case ["play", card, *_] if not touches and race.stage is not JOKER_NAMED:
                touches.append(card)
    if moves[-1].startswith("play swap"):
        return f"{'|'.join(touches)}@{moves[-1].split()[3]}"
    if not moves[-1].startswith("step"):
        return "|".join(touches)
    *runs, last = offers.rides_of(race, moves)
    return "|".join([*touches, *(run_touch(run.at, run.to) for run in runs)]) + f"@{last.at}"
