"""The guided first game."""

from collections.abc import Iterator

from tablee.core.state import Sight
from tablee.core.texts import N_
from tablee.games.tactik.course import partner
from tablee.games.tactik.picture.turn import Turn

LESSONS = {
    "goal": N_("These four horses are yours. Take them round the ring, and be the first to have them all home."),
    "team": N_("Your partner sits opposite. You win together, once all eight horses are home."),
    "give": N_("Touch a card, then Give. Neither of you sees the other’s card until both have chosen."),
    "trade": N_("Before you play, you may trade a card with your partner: touch it, then Give."),
    "discard": N_("None of your cards can be played. Touch one, then Discard. A 1, a 10 or a joker starts a horse."),
    "card": N_("There is no die: you play one card a turn. Touch a bright one to see what it can do."),
    "back": N_("A horse of yours is on its start square. Play the −4 on it, and it is almost home."),
    "ride": N_("The yellow spot shows where the horse lands. Touch it, or the horse, to play."),
    "capture": N_("A red ring means that the horse there goes back to its reserve, even if it is yours."),
    "seven": N_(
        "Share the seven steps: choose a horse, then how far it goes. Until the last step, you can take them back."
    ),
    "joker": N_("The joker becomes any card you like. Choose it here."),
    "home": N_("A horse at home is safe, but bars the way. Move it up with small cards to make room."),
}


def topics(sight: Sight, turn: Turn | None) -> Iterator[tuple[str, str]]:
    if sight.seat is not None:
        yield "goal", f"#yard-{sight.seat}"
        if sight.game.options["teams"]:
            yield "team", f"#yard-{partner(sight.seat)}"
    if turn:
        yield from _of_turn(turn)


def _of_turn(turn: Turn) -> Iterator[tuple[str, str]]:
    if turn.giving:
        yield "give", "#hand"
    elif turn.card is None:
        yield "card" if any(map(turn.can_play, turn.hand)) else "discard", "#hand"
        if turn.may_give:
            yield "trade", "#hand"
        if turn.can_play("-4") and (turn.course.tactik.starts[turn.colour] in turn.horses):
            yield "back", f"#card-{turn.hand.index('-4')}"
        for where in [where for where in turn.horses if isinstance(where, str)][:1]:
            yield "home", f"#horse-{turn.colour}-{where}"
    elif turn.stepping:
        yield "seven", "#strides"
    elif turn.card == "joker" and turn.can_play("joker"):
        yield "joker", "#naming"
    elif turn.rides:
        yield "ride", ".t-landing"
        if any(offer.ride.victims for offer in turn.rides):
            yield "capture", ".t-hits"
