"""Each event in words, with its reason."""

from collections.abc import Sequence

from markupsafe import Markup

from tablee.core.events import Json
from tablee.display import N_, Picture, filled
from tablee.games.tactik.picture.words import card_name, square, the_card

SEATS = {"who": "seat", "lead": "lead", "victim": "victim", "other": "other", "owner": "colour", "partner": "partner"}


def line(picture: Picture, event: Json) -> Markup | None:
    english = card_wording(event) or horse_wording(event)
    if english is None:
        return _way(picture, event) if event["kind"] == "moved" else None
    facts: Json = {name: picture.who(event[key]) for name, key in SEATS.items() if key in event}
    facts |= {key: the_card(picture.texts, event[key]) for key in ("card", "back") if key in event}
    if "counts_as" in event:
        facts["named"] = card_name(picture.texts, event["counts_as"])
    if event["kind"] in ("gave", "exchanged"):
        facts["partner"] = picture.who(event["to"])
    return picture.say(english, **facts)


def news(picture: Picture, event: Json, seats: Sequence[int]) -> Markup | None:
    """What someone else has done to a horse of these seats."""
    match event:
        case {"kind": "captured", "victim": owner, "seat": by} | {"kind": "swapped", "other": owner, "seat": by}:
            return line(picture, event) if owner in seats and by not in seats else None
    return None


def _way(picture: Picture, move: Json) -> Markup:
    """A move that the board shows well enough. It is captioned and spoken, and takes no room in the log."""
    at, to = (square(picture.texts, where) for where in (move["at"], move["path"][-1]))
    way = picture.say("{owner} goes from {at} to {to}.", owner=picture.who(move["colour"]), at=at, to=to)
    return filled('<span class="t-seen">{}</span>', way)


def card_wording(event: Json) -> str | None:
    match event:
        case {"kind": "deal"}:
            return N_("Four cards each. {lead} leads.")
        case {"kind": "reshuffled"}:
            return N_("The stock is empty: the discards are shuffled to make a new one.")
        case {"kind": "played", "card": "joker"}:
            return N_("{who} plays the joker as {named}.")
        case {"kind": "played"}:
            return N_("{who} plays {card}.")
        case {"kind": "discarded", "forced": True}:
            return N_("{who} can play no card, and discards {card}.")
        case {"kind": "discarded"}:
            return N_("{who} discards {card}.")
        case {"kind": "gave"}:
            return N_("{who} sets a card aside for {partner}.")
        case {"kind": "exchanged", "card": _}:
            return N_("{who} gives {card} to {partner}, and gets {back}.")
        case {"kind": "exchanged"}:
            return N_("{who} and {partner} trade a card.")
    return None


def horse_wording(event: Json) -> str | None:
    for_partner = event.get("colour") != event.get("seat")
    match event:
        case {"kind": "started", "pieu": True}:
            return N_("{owner} has a new horse out. It is a pieu, and bars the way.")
        case {"kind": "started"}:
            return N_("{owner} has a new horse out.")
        case {"kind": "moved", "entered": True} if for_partner:
            return N_("{who} brings a horse home for {owner}.")
        case {"kind": "moved", "entered": True}:
            return N_("{who} brings a horse home.")
        case {"kind": "moved", "missed_home": True}:
            return N_("The move does not fit in the home: the horse goes round again.")
        case {"kind": "captured", "victim": victim, "seat": seat} if victim == seat:
            return N_("{who} lands on a horse of the same colour, which goes back to the reserve.")
        case {"kind": "captured"}:
            return N_("{who} lands on {victim}’s horse, which goes back to the reserve.")
        case {"kind": "swapped"}:
            return N_("{who} trades places with {other}’s horse.")
        case {"kind": "all_home"}:
            return N_("{who} has four horses home, and now plays for {partner}.")
    return None
