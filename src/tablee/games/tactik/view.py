"""What one seat is shown, built up from what lies open and what it knows."""

from tablee.core.events import Json
from tablee.games.tactik.cards import CARDS, NONE, named
from tablee.games.tactik.course import Course
from tablee.games.tactik.knowledge import Knowledge, given_and_kept
from tablee.games.tactik.position import write_move, write_open_part


def write_view(course: Course, known: Knowledge) -> Json:
    view = write_open_part(course)
    seated = known.seat != NONE
    gift = known.gifts[known.seat] if seated else NONE
    view["move"] = write_move(course)
    view["stock"] = course.stocked
    view["hand_sizes"] = [len(hand) for hand in known.hands]
    view["givers"] = [seat for seat, promised in enumerate(known.gifts) if promised != NONE]
    view["hand"] = named(known.hands[known.seat]) if seated else None
    view["gift"] = None if gift == NONE else CARDS[gift]
    view["partner_holds"] = named(given_and_kept(known))
    return view
