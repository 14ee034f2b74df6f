"""The position in words."""

from collections.abc import Iterator

from tablee.core.events import Json
from tablee.core.picture import Picture
from tablee.games.monkey.picture import words
from tablee.games.monkey.picture.cards import about_pile, listed, name_of, run_of
from tablee.games.monkey.picture.turn import demand


def sentences(picture: Picture, view: Json) -> Iterator[str]:
    texts, pile = picture.texts, view["pile"]
    if "deal" in view:
        yield texts("Deal {deal}/4", deal=view["deal"]) + "."
    yield about_pile(picture, pile)
    if pile:
        yield texts("Alike on top: {run}. Four clear the pile.", run=run_of(pile))
    yield texts("The pile takes {demand}.", demand=demand(picture, pile))
    if view["stock"]:
        yield texts.plural("{count} card above the Black Cat.", "{count} cards above the Black Cat.", view["stock"])
    else:
        yield texts(words.BLACK_CAT)
    for seat in range(len(view["seats"])):
        yield " ".join(_of_seat(picture, view, seat))


def _of_seat(picture: Picture, view: Json, seat: int) -> Iterator[str]:
    texts, held, name = picture.texts, view["seats"][seat], picture.names[seat]
    row = {number: slot["card"] for number, slot in enumerate(held["row"], 1) if slot}
    if seat in view["out"]:
        yield texts("{name} has no card left: {place}.", name=name, place=picture.place(view["out"].index(seat) + 1))
    else:
        yield texts("{name}: {hand} in hand, {row} in the row.", name=name, hand=held["hand_size"], row=len(row))
    if held["hand"]:
        yield texts("In this hand: {cards}.", cards=listed(picture, held["hand"]))
    if held["hand_or_row"]:
        yield texts("In this hand, or traded into the row: {cards}.", cards=listed(picture, held["hand_or_row"]))
    for number, card in row.items():
        if card:
            yield texts("Row card {slot}: {card}.", slot=number, card=name_of(picture, card))
    if "beans" in view:
        yield texts.plural("{count} bean", "{count} beans", sum(view["beans"][seat])) + "."
