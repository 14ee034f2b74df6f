"""How cards come into a hand, and how they leave it."""

from tablee.games.tactik.cards import CARDS, NONE, insert, remove
from tablee.games.tactik.course import Course, Note, partner


def deal_card(course: Course, card: int) -> None:
    held = course.cards_held()
    seat = course.seat_after(course.lead, held)
    course.stock[card] -= 1
    insert(course.hands[seat], card)
    if course.telling:
        if held == 0:
            course.tell("deal", lead=course.lead)
        course.confide("dealt", (seat,), {"card": CARDS[card]}, seat=seat)


def reshuffle(course: Course) -> None:
    if course.cards_held() > 0:
        course.leftovers = [hand.copy() for hand in course.hands]
    for card in course.discards:
        course.stock[card] += 1
    if course.telling:
        course.tell("reshuffled", cards=len(course.discards))
    course.discards = []


def spend(course: Course, card: int, lacked: int = 0) -> None:
    remove(course.hands[course.turn], card)
    course.discards.append(card)
    if lacked != 0 or len(course.notes) > 0 or len(course.leftovers) > 0:
        course.notes.append(Note(course.turn, card, NONE, lacked))


def promise(course: Course, seat: int, card: int) -> None:
    course.gifts = course.gifts.copy()
    course.gifts[seat] = card
    if course.telling:
        course.confide("gave", (seat,), {"card": CARDS[card]}, seat=seat, to=partner(seat))


def trade(course: Course, seat: int) -> None:
    other = partner(seat)
    card, back = course.gifts[seat], course.gifts[other]
    remove(course.hands[seat], card)
    remove(course.hands[other], back)
    insert(course.hands[seat], back)
    insert(course.hands[other], card)
    course.notes.append(Note(seat, card, back, 0))
    if course.telling:
        course.confide("exchanged", (seat, other), {"card": CARDS[card], "back": CARDS[back]}, seat=seat, to=other)
