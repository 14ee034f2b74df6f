"""Cards as a view names them, and as the page shows them."""

from collections import Counter
from collections.abc import Iterator

from tablee.core.events import Json
from tablee.display import N_, Picture
from tablee.games.monkey.picture import words
from tablee.games.monkey.rules import pile
from tablee.games.monkey.rules.cards import CARDS, COPIES

_LAID = {name: laid for laid, name in pile.LAID.items()}


def face_of(laid: str) -> str:
    return laid.partition("=")[0]


def art_of(laid: str | None) -> str:
    """The id of a card's symbol. A card that is not known shows its back."""
    return f"m-card-{laid.replace('=', '-')}" if laid else "m-back"


def value_of(laid: list[str]) -> int:
    return pile.top_value([_LAID[name] for name in laid])


def run_of(laid: list[str]) -> int:
    return pile.run_length([_LAID[name] for name in laid])


def stacks(cards: list[str]) -> list[tuple[str, int]]:
    return [(card, cards.count(card)) for card in dict.fromkeys(cards)]


def name_of(picture: Picture, laid: str) -> str:
    card, _, value = laid.partition("=")
    if value:
        return picture.texts("Monkey as {value}", value=value)
    name = picture.texts(words.NAMES[card])
    return name if card == "monkey" else f"{name} ({card})"


def tooltip(picture: Picture, laid: str) -> str:
    return f"{name_of(picture, laid)}. {picture.texts(words.POWERS.get(face_of(laid), words.NO_POWER))}"


def listed(picture: Picture, cards: list[str]) -> str:
    """As in "2 × Tortoise (5) + Monkey"."""
    return " + ".join((f"{copies} × " if copies > 1 else "") + name_of(picture, card) for card, copies in stacks(cards))


def label(picture: Picture, move: str) -> str:
    match move.split():
        case ["play", *played]:
            return picture.texts("Play {cards}", cards=listed(picture, played))
        case ["row", slot]:
            return picture.texts("Turn over row card {slot}", slot=slot)
        case ["swap", card, "with", slot]:
            return picture.texts("Trade {card} for row card {slot}", card=name_of(picture, card), slot=slot)
        case ["peek", seat, slot]:
            name, number = picture.names[int(seat)], int(seat) + 1
            return picture.texts("Look at row card {slot} of {name} (seat {seat})", slot=slot, name=name, seat=number)
        case ["flip"]:
            return picture.texts("Try the draw pile")
        case ["take"]:
            return picture.texts("Pick up the pile")
    return picture.texts("No, thanks")


def about_pile(picture: Picture, laid: list[str]) -> str:
    if not laid:
        return picture.texts("The pile is empty.")
    top = name_of(picture, laid[-1])
    return picture.texts("Cards in the pile: {count}, with {card} on top.", count=len(laid), card=top)


def through_pile(picture: Picture, laid: list[str]) -> str:
    if not laid:
        return about_pile(picture, laid)
    values = ", ".join(name_of(picture, card) if face_of(card) == "monkey" else card for card in reversed(laid))
    return f"{tooltip(picture, laid[-1])} " + picture.texts("The pile, from the top: {cards}.", cards=values)


def fits(card: str, laid: list[str]) -> bool:
    return pile.may_follow(CARDS.index(card), value_of(laid))


def odds_of_draw(view: Json) -> int:
    """Out of a hundred, how many of the cards that the seat cannot place would go on the pile."""
    unplaced = Counter(dict.fromkeys(CARDS[1:], COPIES))
    unplaced.subtract([*map(face_of, view["pile"]), *view["discards"]])
    for seat in view["seats"]:
        unplaced.subtract(seat["hand"] + seat["hand_or_row"])
        unplaced.subtract(slot["card"] for slot in seat["row"] if slot and slot["card"])
    fitting = sum(copies for card, copies in unplaced.items() if fits(card, view["pile"]))
    return round(100 * fitting / max(1, unplaced.total()))


def refused_by(laid: list[str]) -> list[int]:
    top = value_of(laid)
    return [card for card in range(1, len(CARDS)) if not pile.may_follow(card, top)]


def demand(picture: Picture, laid: list[str]) -> str:
    """What the pile asks for, in words."""
    top, refused = value_of(laid), refused_by(laid)
    if not refused:
        return picture.texts("any card")
    if refused[0] > top:
        return picture.texts("{value} or lower", value=top)
    return picture.texts("{value} or higher", value=top)


def asked_by_pile(picture: Picture, laid: list[str]) -> Iterator[str]:
    yield picture.texts("The pile takes {demand}.", demand=demand(picture, laid))
    if laid:
        yield picture.texts("Alike on top: {run}. Four clear the pile.", run=run_of(laid))


def remembered(picture: Picture, held: Json) -> Iterator[str]:
    """What is known of another's hand."""
    if held["hand"]:
        yield picture.texts("Known to be in this hand: {cards}.", cards=listed(picture, held["hand"]))
    if held["hand_or_row"]:
        wording = N_("In this hand, or traded into the row: {cards}.")
        yield picture.texts(wording, cards=listed(picture, held["hand_or_row"]))


def known_of(picture: Picture, viewer: int | None, owner: int, slot: Json) -> str:
    """What a row card is, if the seat knows, and whether its owner does: the meaning of the eye on it."""
    told = [tooltip(picture, slot["card"])] if slot["card"] else []
    if owner in slot["seen_by"] and owner != viewer:
        told.append(picture.texts("{name} knows this card.", name=picture.names[owner]))
    return " ".join(told)
