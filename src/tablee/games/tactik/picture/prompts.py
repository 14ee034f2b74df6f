"""What a turn says to its player: what is asked, what would come of it, and what the bot would touch next."""

from tablee.games.tactik.picture import offers, reasons
from tablee.games.tactik.picture.turn import Turn
from tablee.games.tactik.rules.board import HORSES
from tablee.games.tactik.rules.race import partner


def ask(turn: Turn) -> str:
    texts = turn.texts
    if turn.giving:
        return _for_gift(turn)
    if turn.card is None:
        return _for_card(turn)
    if turn.held and not turn.can_play(turn.held):
        return reasons.of_card(turn, turn.held)
    if _is_better_spent(turn):
        return _for_spending(turn)
    if turn.card == "joker":
        return texts("Which card is the joker to be?")
    if turn.card == "swap" and turn.picked is None:
        return texts("Touch the horse of yours that is to be swapped.")
    if turn.card == "swap":
        return texts("Touch the horse that yours is to trade places with.")
    asked = _for_steps(turn) if turn.stepping else texts("Touch a lit horse, or the square where it lands.")
    return f"{asked} {_warning(turn)}".strip()


def _is_better_spent(turn: Turn) -> bool:
    """Whether the main button gives away or discards the card in hand, though it could be played."""
    untouched = len(turn.touches) == 1 and not turn.close_up
    return untouched and turn.advice in (f"give {turn.held}", f"discard {turn.held}")


def _for_spending(turn: Turn) -> str:
    if turn.advice.startswith("give"):
        return turn.picture.say("Give it to {name}, or play it.", name=turn.picture.who(partner(turn.seat)))
    choice = turn.texts("Discard it, or play it.")
    return f"{choice} {_warning(turn)}".strip()


def _for_gift(turn: Turn) -> str:
    say, mate = turn.picture.say, turn.picture.who(partner(turn.seat))
    if turn.held:
        return say("Give it to {name}, or choose another card.", name=mate)
    if turn.race.settings.exchange_on_turn:
        return say("{name} trades a card with you. Choose one to give in return.", name=mate)
    return say("Choose a card to give to {name}.", name=mate)


def _for_card(turn: Turn) -> str:
    if not any(turn.can_play(card) for card in turn.hand):
        if turn.may_give:
            return turn.texts("No card can be played. Choose one to give or to discard.")
        return turn.texts("No card can be played. Choose one to discard.")
    if turn.colour != turn.seat:
        return turn.picture.say("Choose a card: you now play for {name}.", name=turn.picture.who(turn.colour))
    return turn.texts("Choose a card to play, or to trade.") if turn.may_give else turn.texts("Choose a card.")


def _for_steps(turn: Turn) -> str:
    return turn.texts.plural(
        "{count} step left. Which horse takes it?",
        "{count} steps left. How far does this horse go?",
        turn.race.steps_left,
    )


def _warning(turn: Turn) -> str:
    """What a newcomer would not think to look for."""
    rides = [offer.ride for offer in turn.rides]
    if any(turn.race.are_allies(turn.seat, colour) for ride in rides for colour, _ in ride.victims):
        return turn.texts("Mind your own side’s horse!")
    return turn.texts("A horse could miss its home!") if any(ride.misses_home for ride in rides) else ""


def primary(turn: Turn) -> str:
    """The id of the element to touch next, to play as the bot would. Only a card that is begun changes the advice."""
    if turn.committed or len(turn.touches) > 1 or turn.close_up:
        return _to_finish(turn)
    move = turn.advice
    card, verb = offers.card_of(move), move.split()[0]
    if card != turn.held:
        return "back" if turn.naming else f"card-{turn.hand.index(card)}"
    return verb if verb in ("give", "discard") else _to_finish(turn)


def _to_finish(turn: Turn) -> str:
    if turn.stepping:
        run = turn.advised_run
        return f"stride-{len(run.moves)}" if run.at == turn.picked else f"pick-{run.at}"
    move = turn.advised_rest[0]
    match move.split():
        case ["joker", "as", card]:
            return f"as-{card}"
        case ["play", "swap", "on", own, "with", other] if own == str(turn.picked):
            return f"horse-{turn.race.colour_on(int(other))}-{other}"
        case ["play", "swap", "on", own, *_]:
            return f"horse-{turn.colour}-{own}"
    offer = next(offer for offer in turn.rides if offer.ride.moves == [move])
    if turn.lands_alone(offer):
        return f"to-{offer.ride.to}"
    last_stall = f"stall-{HORSES - 1 - len(turn.horses)}"
    return f"horse-{turn.colour}-{last_stall if offer.ride.at is None else offer.ride.at}"
