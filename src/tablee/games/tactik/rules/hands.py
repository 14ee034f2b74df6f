"""How cards come into a hand, and how they leave it."""

from mypy_extensions import i64

from tablee.games.tactik.rules.cards import Card, pack_of
from tablee.games.tactik.rules.race import Note, Race, partner


def deal_card(race: Race, card: Card) -> None:
    held = race.held
    seat = race.seat_after(race.lead, held)
    race.hand_out(seat, card)
    if race.telling:
        if held == 0:
            race.tell("deal", lead=race.lead)
        race.confide("dealt", (seat,), {"card": card.name}, seat=seat)


def reshuffle(race: Race) -> None:
    if race.held > 0:
        race.leftovers = race.hands
    race.stock = pack_of(race.discards)
    if race.telling:
        race.tell("reshuffled", cards=len(race.discards))
    race.discards = []


def spend(race: Race, card: Card, lacked: i64 = 0) -> None:
    race.take_card(race.turn, card)
    race.discards.append(card)
    if lacked != 0 or len(race.notes) > 0 or len(race.leftovers) > 0:
        race.notes.append(Note(race.turn, card, None, lacked))


def promise(race: Race, seat: i64, card: Card) -> None:
    race.gifts = race.gifts.copy() or [None for _ in race.sides]
    race.gifts[seat] = card
    if race.telling:
        race.confide("gave", (seat,), {"card": card.name}, seat=seat, to=partner(seat))


def trade(race: Race, seat: i64) -> None:
    other = partner(seat)
    card, back = race.gifts[seat], race.gifts[other]
    assert card is not None
    assert back is not None
    race.take_card(seat, card)
    race.take_card(other, back)
    race.put_card(seat, back)
    race.put_card(other, card)
    race.notes.append(Note(seat, card, back, 0))
    if race.telling:
        race.confide("exchanged", (seat, other), {"card": card.name, "back": back.name}, seat=seat, to=other)
