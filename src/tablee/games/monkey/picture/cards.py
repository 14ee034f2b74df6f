"""Cards as a view names them, and as the page shows them."""

from collections import Counter

from markupsafe import Markup

from tablee.core.picture import Picture
from tablee.games.monkey import pile
from tablee.games.monkey.picture import words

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
    return list(Counter(cards).items())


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


def explains(text: str, label: str = "") -> Markup:
    """The attributes of a thing that says something when touched."""
    return Markup('data-explain="{}" role="button" tabindex="0" aria-label="{}"').format(text, label or text)
