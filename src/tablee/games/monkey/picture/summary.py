"""The position in words."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.display.picture import Picture
from tablee.games.monkey.picture import words
from tablee.games.monkey.picture.cards import about_pile, asked_by_pile, listed, name_of, remembered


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
