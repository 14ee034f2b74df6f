"""The position in words, and how a seat stands once it has nothing left to play."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.display import Picture
from tablee.games.monkey.picture import words
from tablee.games.monkey.picture.cards import about_pile, asked_by_pile, listed, name_of, remembered
from tablee.games.monkey.rules.cards import DEALS


def sentences(picture: Picture, view: Json) -> Iterator[str]:
    """The piles, then the seats in playing order from the viewer's."""
    texts, players = picture.texts, len(view["seats"])
    if "deal" in view:
        yield texts("Deal {deal}/4", deal=view["deal"]) + "."
    yield " ".join([about_pile(picture, view["pile"]), *asked_by_pile(picture, view["pile"])])
    if view["stock"]:
        yield texts.plural("{count} card above the Black Cat.", "{count} cards above the Black Cat.", view["stock"])
    else:
        yield texts(words.BLACK_CAT)
    for step in range(players):
        yield " ".join(of_seat(picture, view, ((view["seat"] or 0) + step) % players))


def of_seat(picture: Picture, view: Json, seat: int) -> Iterator[str]:
    texts, held, name = picture.texts, view["seats"][seat], picture.names[seat]
    row = {number: slot["card"] for number, slot in enumerate(held["row"], 1) if slot}
    if seat in view["out"]:
        yield texts("{name} has no card left: {place}.", name=name, place=picture.place(view["out"].index(seat) + 1))
    else:
        yield texts("{name}: {hand} in hand, {row} in the row.", name=name, hand=held["hand_size"], row=len(row))
    if seat != view["seat"]:
        yield from remembered(picture, held)
    elif held["hand"]:
        yield texts("You hold {cards}.", cards=listed(picture, held["hand"]))
    for number, card in row.items():
        if card:
            yield texts("Row card {slot}: {card}.", slot=number, card=name_of(picture, card))
    if "beans" in view:
        yield texts.plural("{count} bean", "{count} beans", sum(view["beans"][seat])) + "."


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
