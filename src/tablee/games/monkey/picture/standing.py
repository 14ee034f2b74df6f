"""How a seat stands once it has nothing left to play."""

from tablee.core.events import Json
from tablee.display.picture import Picture
from tablee.games.monkey.cards import DEALS


def out_of_play(picture: Picture, view: Json, seat: int) -> str:
    """A seat that is out of an earlier deal has the next one to play."""
    if seat not in view["out"] or view.get("deal", DEALS) < DEALS:
        return ""
    name, place = picture.names[seat], picture.place(view["out"].index(seat) + 1)
    if "deal" in view:
        return picture.texts("{name} has no card left: {place} in the last deal.", name=name, place=place)
    return picture.texts("{name} has no card left: {place}.", name=name, place=place)


def result_of(picture: Picture, view: Json, seat: int) -> str:
    """What settled the seat's place, where the points do not say."""
    if "beans" in view:
        totals = [sum(held) for held in view["beans"]]
        return picture.texts("tie broken by the last deal") if totals.count(totals[seat]) > 1 else ""
    left = cards_left(view["seats"][seat])
    return picture.texts.plural("{count} card left", "{count} cards left", left) if left else ""


def cards_left(held: Json) -> int:
    return int(held["hand_size"]) + sum(slot is not None for slot in held["row"])
