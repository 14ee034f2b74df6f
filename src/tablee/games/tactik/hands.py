"""How cards come into a hand, and how they leave it."""

from mypy_extensions import i64

from tablee.games.tactik.cards import CARDS, NONE, insert, remove
from tablee.games.tactik.course import Course, Note, partner


def deal_card(course: Course, card: i64) -> None:
    held = course.held
    seat = course.seat_after(course.lead, held)
    course.stock[card] -= 1
    course.stocked -= 1
    insert(course.hands[seat], card)
    course.held += 1
    if course.telling:
        if held == 0:
            course.tell("deal", lead=course.lead)
        course.confide("dealt", (seat,), {"card": CARDS[card]}, seat=seat)


def reshuffle(course: Course) -> None:
    if course.held > 0:
        course.leftovers = [hand.copy() for hand in course.hands]
    for card in course.discards:
        course.stock[card] += 1
    course.stocked += len(course.discards)
    if course.telling:
        course.tell("reshuffled", cards=len(course.discards))
    course.discards = []


def spend(course: Course, card: i64, lacked: i64 = 0) -> None:
    remove(course.hands[course.turn], card)
    course.held -= 1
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
    remove(course.hands[seat], card)
    remove(course.hands[other], back)
    insert(course.hands[seat], back)
    insert(course.hands[other], card)
    course.notes.append(Note(seat, card, back, 0))
    if course.telling:
        course.confide("exchanged", (seat, other), {"card": CARDS[card], "back": CARDS[back]}, seat=seat, to=other)
