"""The names of cards and moves, and what each card does."""

from collections import Counter

from tablee.display import N_, Texts
from tablee.games.tactik.rules.board import RING, distance
from tablee.games.tactik.rules.cards import CARD_NAMES, card_named

THE_CARD = {"swap": N_("the swap"), "joker": N_("the joker")}
WORDED = {"swap": N_("Swap"), "joker": N_("Joker")}
FORWARD = N_("Go forward {number}.")
START_OR_FORWARD = N_("Start a horse, or go forward {number}.")
MEANINGS = {
    "-4": N_("Go back 4. From your start square, that saves almost a lap."),
    "7": N_("Seven single steps to share among your horses. Each step can send a horse back."),
    "swap": N_("One of your horses trades places with one of another colour, on the ring."),
    "joker": N_("Counts as any card you like."),
}


def number(card: str) -> str:
    return card.replace("-", "−")


def card_name(texts: Texts, card: str) -> str:
    return texts(WORDED[card]) if card in WORDED else number(card)


def the_card(texts: Texts, card: str) -> str:
    return texts(THE_CARD[card]) if card in THE_CARD else texts("the {number}", number=number(card))


def meaning(texts: Texts, card: str) -> str:
    return texts(MEANINGS.get(card, START_OR_FORWARD if card_named(card).starts else FORWARD), number=card)


def square(texts: Texts, where: int | str) -> str:
    text = str(where)
    return texts("home square {number}", number=text[1:]) if text[0] == "h" else texts("square {number}", number=text)


def whereabouts(texts: Texts, start: int, where: int | str) -> str:
    """A square, and on the ring how far it is from the home beside that start."""
    there = square(texts, where)
    if isinstance(where, str):
        return there
    steps = RING - distance(start, where) + 1
    return texts.plural("{square}, {count} step from home", "{square}, {count} steps from home", steps, square=there)


def about_horse(texts: Texts, name: str, start: int, where: int | str | None) -> str:
    """None is the reserve."""
    if where is None:
        return texts("{name}: a horse in the reserve.", name=name)
    if isinstance(where, str):
        return texts("{name}: a horse safe on {square}.", name=name, square=square(texts, where))
    return texts("{name}: a horse on {square}.", name=name, square=whereabouts(texts, start, where))


def pile(texts: Texts, discards: list[str]) -> str:
    counts = Counter(discards)
    listed = ", ".join(f"{card_name(texts, card)} (×{counts[card]})" for card in CARD_NAMES if card in counts)
    return texts("Discards: {cards}.", cards=listed) if listed else texts("There are no discards.")


def label(texts: Texts, move: str) -> str:
    match move.split():
        case ["play", "swap", "on", own, "with", other]:
            return texts("Swap square {own} with square {other}", own=own, other=other)
        case ["play", card, "start"]:
            return texts("Start a horse with {card}", card=the_card(texts, card))
        case ["play", card, "on", where]:
            return texts("Play {card} from {square}", card=the_card(texts, card), square=square(texts, where))
        case ["play", card]:
            return texts("Play {card}", card=the_card(texts, card))
        case ["step", where]:
            return texts("One step from {square}", square=square(texts, where))
        case ["joker", "as", card]:
            return texts("Joker as {card}", card=card_name(texts, card))
        case ["discard", card]:
            return texts("Discard {card}", card=the_card(texts, card))
        case ["give", card]:
            return texts("Give {card}", card=the_card(texts, card))
    return move
