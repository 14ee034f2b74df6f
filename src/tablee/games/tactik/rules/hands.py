"""How cards come into a hand, and how they leave it."""

from mypy_extensions import i64

from tablee.games.tactik.rules.cards import CARDS, NONE, pack_of
from tablee.games.tactik.rules.race import Course, Note, partner


def deal_card(course: Course, card: i64) -> None:
    held = course.held
    seat = course.seat_after(course.lead, held)
    course.hand_out(seat, card)
    if course.telling:
        if held == 0:
            course.tell("deal", lead=course.lead)
        course.confide("dealt", (seat,), {"card": CARDS[card]}, seat=seat)


def reshuffle(course: Course) -> None:
    if course.held > 0:
        course.leftovers = course.hands
    course.stock = pack_of(course.discards)
    if course.telling:
        course.tell("reshuffled", cards=len(course.discards))
    course.discards = []


def spend(course: Course, card: i64, lacked: i64 = 0) -> None:
    course.take_card(course.turn, card)
    course.discards.append(card)
    if lacked != 0 or len(course.notes) > 0 or len(course.leftovers) > 0:
        course.notes.append(Note(course.turn, card, NONE, lacked))


def promise(course: Course, seat: i64, card: i64) -> None:
    course.gifts = course.gifts.copy()
    course.gifts[seat] = card
    if course.telling:
        course.confide("gave", (seat,), {"card": CARDS[card]}, seat=seat, to=partner(seat))


def trade(course: Course, seat: i64) -> None:
    other = partner(seat)
    card, back = course.gifts[seat], course.gifts[other]
    course.take_card(seat, card)
    course.take_card(other, back)
    course.put_card(seat, back)
    course.put_card(other, card)
    course.notes.append(Note(seat, card, back, 0))
    if course.telling:
        course.confide("exchanged", (seat, other), {"card": CARDS[card], "back": CARDS[back]}, seat=seat, to=other)
