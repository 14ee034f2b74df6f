"""The guided first game."""

from collections.abc import Iterator

from tablee.core.state import Sight
from tablee.display import N_
from tablee.games.tactik.picture.turn import Turn

LESSONS = {
    "goal": N_("These four horses are yours. Take them round the ring, and be the first to have them all home."),
    "team": N_("These four horses are yours, and your partner sits opposite. To win, bring all eight horses home."),
    "give": N_("Touch a card, then Give. Neither of you sees the other’s card until both have chosen."),
    "trade": N_("Before you play, you may trade a card with your partner: touch it, then Give."),
    "discard": N_("None of your cards can be played. Touch one, then Discard. A 1 or a 10 starts a horse."),
    "card": N_(
        "There is no die: you play one card a turn. Touch one to see what it does. The star marks a good choice."
    ),
    "back": N_("A horse is on its start square. Play the −4 on it, and it is almost home."),
    "ride": N_("The spot shows where the horse lands. Touch it, or the horse, to play."),
    "capture": N_("A red ring means that the horse there goes back to its reserve, even if it is yours."),
    "seven": N_(
        "Share the seven steps: choose a horse, then how far it goes. Until the last step, you can take them back."
    ),
    "swap": N_("Two horses trade places: yours, and one of another colour. Pick one that is just short of your home."),
    "joker": N_("The joker becomes any card you like. Choose it here."),
    "home": N_("A horse at home is safe, but bars the way. Move it up with small cards to make room."),
}


def topics(sight: Sight, turn: Turn | None) -> Iterator[tuple[str, str]]:
    """One tip is shown at a time, so what is about the card in hand, or will not soon come again, is first."""
    if turn and turn.card is not None:
        yield from _of_card(turn)
        return
    if sight.seat is not None:
        yield "team" if sight.game.options["teams"] else "goal", f"#yard-{sight.seat}"
    if turn:
        yield from _of_hand(turn)


def _of_hand(turn: Turn) -> Iterator[tuple[str, str]]:
    if turn.giving:
        yield "give", "#hand"
        return
    if turn.advice == f"play -4 on {turn.race.settings.starts[turn.colour]}":
        yield "back", f"#card-{turn.hand.index('-4')}"
    if turn.advice.startswith("give"):
        yield "trade", "#hand"
    yield "card" if any(map(turn.can_play, turn.hand)) else "discard", "#hand"
    for where in [where for where in turn.horses if isinstance(where, str)][:1]:
        yield "home", f"#horse-{turn.colour}-{where}"


def _of_card(turn: Turn) -> Iterator[tuple[str, str]]:
    if turn.giving:
        yield "give", "#give"
        return
    if turn.naming:
        yield "joker", "#naming"
    elif turn.swaps:
        yield "swap", ".t-lit"
    elif turn.stepping:
        yield "seven", "#strides"
    elif not turn.committed and not any(map(turn.can_play, turn.hand)):
        yield "discard", "#discard"
    if any(offer.ride.victims for offer in turn.rides):
        yield "capture", ".t-hits"
    if turn.rides and not turn.stepping:
        yield "ride", ".t-landing"
