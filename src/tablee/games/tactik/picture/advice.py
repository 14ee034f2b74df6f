"""The one thing to touch next, in order to play as the bot would."""

from tablee.games.tactik.picture import offers
from tablee.games.tactik.picture.turn import Turn
from tablee.games.tactik.places import HORSES


def primary(turn: Turn) -> str:
    """The id of its element. A card that is only being looked at does not change the advice; one that is begun does."""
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
            return f"horse-{turn.course.colour_on(int(other))}-{other}"
        case ["play", "swap", "on", own, *_]:
            return f"horse-{turn.colour}-{own}"
    offer = next(offer for offer in turn.rides if offer.ride.moves == [move])
    if turn.lands_alone(offer):
        return f"to-{offer.ride.to}"
    last_stall = f"stall-{HORSES - 1 - len(turn.horses)}"
    return f"horse-{turn.colour}-{last_stall if offer.ride.at is None else offer.ride.at}"
