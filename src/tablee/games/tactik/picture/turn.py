"""A turn in the making: what has been touched so far, and what can be touched next.

A focus is the touches joined by "|": a card, then the card that a joker counts as, then the horse to swap or each
square that a seven has stepped to, as in "joker|7|15|h2". The touch that completes a play sends it, and is no focus.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import cast

from markupsafe import Markup

from tablee.core.picture import Picture, tried
from tablee.core.state import Sight
from tablee.core.touches import focus_on, plays
from tablee.games.tactik.cards import CARDS, named
from tablee.games.tactik.course import GIVING, JOKER_NAMED, STEPPING, partner
from tablee.games.tactik.picture import offers, words
from tablee.games.tactik.picture.layout import Where
from tablee.games.tactik.picture.offers import Ride
from tablee.games.tactik.places import written
from tablee.games.tactik.state import TacTikState


@dataclass(frozen=True)
class Offer:
    """A ride, and the attributes of the things that take it."""

    ride: Ride
    touch: Markup


class Turn:
    """`course` is a sample with the `draft` made on it. `held` is the card chosen, and `card` what it counts as."""

    def __init__(self, picture: Picture, sight: Sight) -> None:
        self.picture = picture
        self.texts = picture.texts
        self.course = cast(TacTikState, sight.sample(0))
        self.seat = sight.player
        self.colour = self.course.colour
        self.hand = named(self.course.hands[self.seat])
        self.legal = sight.moves()
        self.giving = self.course.stage == GIVING
        self.committed = self.course.stage in (JOKER_NAMED, STEPPING)
        self.touches: list[str] = []
        self.draft: list[str] = []
        self.ridden: list[Ride] = []
        self.held: str | None = None
        self.card: str | None = None
        self.swapper: int | None = None
        if self.committed:
            self.take_up("7" if self.stepping else CARDS[self.course.joker_as])

    # Following a focus.

    def follow(self, touch: str) -> bool:
        """Whether the touch makes sense here."""
        self.touches.append(touch)
        if self.card is None and touch in self.hand:
            self.held = touch
            self.take_up(touch)
        elif self.card == "joker" and f"joker as {touch}" in self.course.moves():
            self.make([f"joker as {touch}"])
            self.take_up(touch)
        elif self.swapper is None and touch in map(str, self.swaps()):
            self.swapper = int(touch)
        elif self.stepping and (run := self.unfinished_run(touch)):
            self.make(run.moves)
            self.ridden.append(run)
        else:
            return False
        return True

    def take_up(self, card: str) -> None:
        self.card = card
        if card == "7" and "play 7" in self.course.moves():
            self.make(["play 7"])

    def make(self, moves: list[str]) -> None:
        for move in moves:
            self.course.play(move)
        self.draft += moves

    def unfinished_run(self, to: str) -> Ride | None:
        runs = offers.runs(self.course)
        return next((run for run in runs if str(run.to) == to and len(run.moves) < self.course.steps_left), None)

    # What can be touched.

    @property
    def stepping(self) -> bool:
        return self.course.stage == STEPPING

    @property
    def horses(self) -> list[Where]:
        """Where the draft leaves the horses that are being played."""
        return [written(place) for place in self.course.horses[self.colour]]

    @property
    def sent_back(self) -> list[tuple[int, int]]:
        return [victim for run in self.ridden for victim in run.victims]

    @cached_property
    def rides(self) -> list[Offer]:
        if self.stepping:
            return [Offer(run, self.step_to(run)) for run in offers.runs(self.course)]
        if self.card in (None, "swap", "joker"):
            return []
        rides = [offers.ride(self.course, move) for move in offers.plays_of(self.course.moves(), str(self.card))]
        return [Offer(ride, plays(self.draft + ride.moves, self.described(ride))) for ride in rides]

    def step_to(self, run: Ride) -> Markup:
        label = f"+{len(run.moves)}. {self.described(run)}"
        if len(run.moves) == self.course.steps_left:
            return plays(self.draft + run.moves, label)
        return self.then(run.to, label)

    def described(self, ride: Ride) -> str:
        if ride.at is None:
            way = self.texts("Start a horse")
        else:
            way = self.texts(
                "From {at} to {to}", at=words.square(self.texts, ride.at), to=words.square(self.texts, ride.to)
            )
        if not ride.victims:
            return way
        names = ", ".join(self.picture.names[colour] for colour, _ in ride.victims)
        return self.texts("{way}, sending back: {names}", way=way, names=names)

    def swaps(self) -> dict[int, list[int]]:
        """For each horse that can be swapped, those that it can be swapped with."""
        pairs: dict[int, list[int]] = {}
        for move in offers.plays_of(self.course.moves(), "swap") if self.card == "swap" else []:
            own, other = map(int, move.split()[3::2])
            pairs.setdefault(own, []).append(other)
        return pairs

    @cached_property
    def lit(self) -> dict[tuple[int, Where | None], Markup]:
        """The attributes of each horse that can be touched, by colour and place. None is the reserve."""
        lit: dict[tuple[int, Where | None], Markup] = {}
        if not self.stepping:
            lit |= {(self.colour, offer.ride.at): offer.touch for offer in self.rides}
        earlier = self.touches if self.swapper is None else self.touches[:-1]
        swaps = self.swaps()
        for own in swaps:
            label = self.texts("Swap the horse on square {number}", number=own)
            lit[self.colour, own] = focus_on("|".join(earlier if own == self.swapper else [*earlier, str(own)]), label)
        for other in [] if self.swapper is None else swaps[self.swapper]:
            move = f"play swap on {self.swapper} with {other}"
            lit[self.course.colour_on(other), other] = plays([*self.draft, move], self.picture.label(move))
        return lit

    def lands_alone(self, offer: Offer) -> bool:
        """Whether a touch on its landing square can mean nothing else."""
        to = offer.ride.to
        return (self.colour, to) not in self.lit and [other.ride.to for other in self.rides].count(to) == 1

    def then(self, touch: Where, label: str) -> Markup:
        return focus_on("|".join([*self.touches, str(touch)]), label)

    def back(self, label: str) -> Markup:
        return focus_on("|".join(self.touches[:-1]), label)

    def can_play(self, card: str) -> bool:
        return bool(offers.plays_of(self.legal, card))

    def why_not(self, card: str) -> str:
        return self.texts(offers.why_not(self.course, card))

    def why_not_horse(self, colour: int, where: Where | None) -> str:
        """Why a horse is not lit, where that needs saying."""
        if colour != self.colour or self.giving:
            return ""
        if self.card in (None, "joker"):
            return self.texts("Choose a card first.")
        if self.stepping:
            return (
                self.texts("Touch the square where it is to stop.")
                if where in [offer.ride.at for offer in self.rides]
                else ""
            )
        if not self.lit:
            return self.why_not(str(self.card))
        return "" if self.lit.get((colour, where)) else self.texts(offers.why_not_on(str(self.card), where))

    # What is asked.

    def ask(self) -> str:
        if self.giving:
            mate = self.picture.who(partner(self.seat))
            if self.held:
                return self.picture.say("Give it to {name}, or choose another card.", name=mate)
            return self.picture.say("Choose a card to give to {name}.", name=mate)
        if self.card is None:
            return self.ask_for_card()
        if self.held and not self.can_play(self.held):
            return self.why_not(self.held)
        if self.stepping:
            left = self.course.steps_left
            return self.texts.plural("{count} step left: touch a square.", "{count} steps left: touch a square.", left)
        if self.card == "joker":
            return self.texts("Which card is the joker to be?")
        if self.card != "swap":
            return self.texts("Touch a lit horse, or the square where it lands.")
        if self.swapper is None:
            return self.texts("Touch the horse of yours that is to be swapped.")
        return self.texts("Now touch the horse that it trades places with.")

    def ask_for_card(self) -> str:
        if not any(self.can_play(card) for card in self.hand):
            if any(move.startswith("give") for move in self.legal):
                return self.texts("No card can be played. Choose one to give or to discard.")
            return self.texts("No card can be played. Choose one to discard.")
        if self.colour != self.seat:
            return self.picture.say("Choose a card: you now play for {name}.", name=self.picture.who(self.colour))
        return self.texts("Choose a card.")


def turn_in_focus(picture: Picture, sight: Sight, focus: str) -> Turn:
    turn = Turn(picture, sight)
    return turn if not focus or all(turn.follow(touch) for touch in focus.split("|")) else Turn(picture, sight)


def focus_for(sight: Sight, moves: list[str]) -> str:
    """Every touch of these moves but the one that sends them."""
    course = cast(TacTikState, sight.sample(0))
    touches: list[str] = []
    for move in moves:
        named_joker = course.stage == JOKER_NAMED
        match move.split():
            case ["discard" | "give", card]:
                return card
            case ["joker", "as", card]:
                touches += ["joker", card]
            case ["play", "swap", "on", own, *_]:
                touches += [own] if named_joker else ["swap", own]
            case ["play", card, *_] if not named_joker:
                touches.append(card)
        events = tried(course, move)
        if course.stage not in (JOKER_NAMED, STEPPING):
            break
        touches += [str(event["path"][-1]) for event in events if event["kind"] == "moved"]
    return "|".join(touches)
