"""Why something cannot be played."""

from tablee.display import N_
from tablee.games.tactik.picture.layout import Where
from tablee.games.tactik.picture.turn import Turn
from tablee.games.tactik.rules.board import HOME
from tablee.games.tactik.rules.cards import card_named
from tablee.games.tactik.rules.plays import can_play
from tablee.games.tactik.rules.race import Race


def of_card(turn: Turn, card: str) -> str:
    why = turn.texts(_why_no_play(turn.race, card))
    return why if turn.horses else f"{why} {how_to_start(turn)}"


def how_to_start(turn: Turn) -> str:
    if turn.picture.game.options["jokers"]:
        return turn.texts("It takes a 1, a 10 or a joker to start a horse.")
    return turn.texts("It takes a 1 or a 10 to start a horse.")


def of_horse(turn: Turn, colour: int, where: Where | None) -> str:
    """Why a horse is not lit, where that needs saying. None is the reserve."""
    if colour != turn.colour or turn.giving:
        return ""
    if turn.card is None or turn.card == "joker":
        return turn.texts("Choose a card first.")
    if turn.stepping and where is not None:
        stuck = where in turn.horses and where not in turn.steppers
        return turn.texts("This horse cannot take the next step.") if stuck else ""
    if not turn.lit and not turn.stepping:
        return of_card(turn, turn.card)
    if (colour, where) in turn.lit:
        return ""
    if where is None and not card_named(turn.card).starts:
        return how_to_start(turn)
    return turn.texts(_why_not_on(turn.card, where))


def of_stride(turn: Turn, steps: int) -> str:
    """Why the horse picked cannot take that many steps of a seven."""
    left = turn.race.steps_left
    if steps > left:
        return turn.texts.plural("Only {count} step is left.", "Only {count} steps are left.", left)
    return turn.texts("This horse cannot go so far.")


def _why_no_play(race: Race, card: str) -> str:
    horses, own = race.horses[race.colour], race.colour == race.turn
    without_pieus = race.copy()
    without_pieus.pieus = 0
    if can_play(without_pieus, race.colour, card_named(card)):
        return N_("A pieu cannot be swapped.") if card == "swap" else N_("A pieu bars the way.")
    if not horses:
        return N_("You have no horse out.") if own else N_("Your partner has no horse out.")
    on_ring = horses[0] < HOME
    if card in ("swap", "-4") and not on_ring:
        return N_("You have no horse on the ring.") if own else N_("Your partner has no horse on the ring.")
    if card == "swap":
        return N_("No horse of another colour is on the ring.")
    if card == "7":
        return N_("The horses cannot make all seven steps.")
    return N_("There is no room for that move in the home.")


def _why_not_on(card: str, where: Where | None) -> str:
    """Why a card that has a play has none for the horse there."""
    if not isinstance(where, str):
        return N_("A pieu bars the way.")
    if card in ("swap", "-4"):
        return N_("A horse at home only goes forward.")
    return N_("There is no room for that move in the home.")
