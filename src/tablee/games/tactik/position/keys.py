"""A game as plain data."""

from tablee.core.events import Json
from tablee.games.tactik.rules.board import written
from tablee.games.tactik.rules.cards import CARDS, KINDS, NONE, is_among, named
from tablee.games.tactik.rules.knowledge import Knowledge, given_and_kept
from tablee.games.tactik.rules.race import (
    CHOOSING,
    DEALING,
    FINISHED,
    GIVING,
    JOKER_NAMED,
    STAGES,
    STEPPING,
    Course,
    Note,
)


def write_position(course: Course) -> Json:
    position = write_open_part(course)
    position["hands"] = [named(hand) for hand in course.hands]
    if is_midway(course):
        position["move"] = write_move(course)
    if course.stage == GIVING:
        position["move"]["gifts"] = [None if gift == NONE else CARDS[gift] for gift in course.gifts]
    if course.leftovers:
        position["leftovers"] = [named(cards) for cards in course.leftovers]
    if course.notes:
        position["notes"] = [write_note(note) for note in course.notes]
    return position


def is_midway(course: Course) -> bool:
    """Whether a deal, an exchange or a turn holds anything that starting it afresh would lose."""
    return course.held > 0 if course.stage == DEALING else course.stage not in (CHOOSING, FINISHED)


def write_open_part(course: Course) -> Json:
    return {
        "turn": course.turn,
        "lead": course.lead,
        "turns": course.turns,
        "horses": [[written(place) for place in horses] for horses in course.horses],
        "discards": named(course.discards),
        "pieus": [colour for colour in range(len(course.horses)) if course.has_pieu(colour)],
    }


def write_move(course: Course) -> Json:
    move: Json = {"stage": STAGES[course.stage]}
    if course.stage == JOKER_NAMED:
        move["card"] = CARDS[course.joker_as]
    elif course.stage == STEPPING:
        move["steps"] = course.steps_left
        move["colour"] = course.colour
    return move


def write_note(note: Note) -> Json:
    entry: Json = {"seat": note.seat, "card": CARDS[note.card]}
    if note.back != NONE:
        entry["back"] = CARDS[note.back]
    if note.lacked != 0:
        entry["lacked"] = [CARDS[card] for card in range(KINDS) if is_among(card, note.lacked)]
    return entry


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
