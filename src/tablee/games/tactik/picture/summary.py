"""The position in words."""

from collections.abc import Iterator
from typing import cast

from tablee.core.events import Json
from tablee.display import Picture
from tablee.games.tactik.game import TacTik
from tablee.games.tactik.picture import words
from tablee.games.tactik.rules.board import HORSES, RING
from tablee.games.tactik.rules.race import partner


def sentences(picture: Picture, view: Json, viewer: int | None) -> Iterator[str]:
    texts = picture.texts
    if view["hand"]:
        yield texts("Your cards: {cards}.", cards=_listed(picture, view["hand"]))
    if viewer is not None and picture.game.options["teams"]:
        yield texts("Your partner is {name}.", name=picture.names[partner(viewer)])
    if view["partner_holds"]:
        yield texts("Your partner still holds: {cards}.", cards=_listed(picture, view["partner_holds"]))
    for seat, name in enumerate(picture.names):
        yield " ".join(_of_seat(picture, view, seat, name))
    yield texts("Cards left in the stock: {count}.", count=view["stock"])
    yield words.pile(texts, view["discards"])


def _listed(picture: Picture, cards: list[str]) -> str:
    return ", ".join(words.card_name(picture.texts, card) for card in cards)


def _of_seat(picture: Picture, view: Json, seat: int, name: str) -> Iterator[str]:
    texts, horses, start = picture.texts, view["horses"][seat], cast(TacTik, picture.game).settings.starts[seat]
    yield texts(
        "{name} starts from square {start}, and turns home after square {last}.",
        name=name,
        start=start,
        last=(start - 1) % RING,
    )
    if horses:
        yield texts(
            "Horses out: {squares}.", squares="; ".join(words.whereabouts(texts, start, where) for where in horses)
        )
    if seat in view["pieus"]:
        yield texts("A pieu bars the way.")
    yield texts(
        "In the reserve: {horses}. Cards in hand: {cards}.", horses=HORSES - len(horses), cards=view["hand_sizes"][seat]
    )
