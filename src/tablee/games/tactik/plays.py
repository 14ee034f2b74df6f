"""What each card offers."""

from tablee.games.tactik.cards import JOKER, NONE, SEVEN, SEVEN_STEPS, SQUARES, SWAP, is_starter
from tablee.games.tactik.course import Course
from tablee.games.tactik.moving import can_make_steps, can_start, can_step, destination, swappable
from tablee.games.tactik.places import HOME, RING
from tablee.games.tactik.steps import FROM_RESERVE, JOKER_AS, PLAY_SEVEN, PLAY_SWAP, SLOTS, STEP


def add_plays(course: Course, colour: int, card: int, actions: list[int]) -> None:
    if card == JOKER:
        for named in range(JOKER):
            if can_play(course, colour, named):
                actions.append(JOKER_AS + named)
    elif card == SWAP:
        add_swaps(course, colour, actions)
    elif card == SEVEN:
        if can_make_steps(course, colour, SEVEN_STEPS):
            actions.append(PLAY_SEVEN)
    else:
        for place in course.horses[colour]:
            if destination(course, colour, place, SQUARES[card]) != NONE:
                actions.append(card * SLOTS + place)
        if is_starter(card) and can_start(course, colour):
            actions.append(card * SLOTS + FROM_RESERVE)


def add_swaps(course: Course, colour: int, actions: list[int]) -> None:
    others = swappable(course, colour)
    for own in course.horses[colour]:
        if own < HOME:
            for other in others:
                actions.append(PLAY_SWAP + own * RING + other)


def add_steps(course: Course, actions: list[int]) -> None:
    for place in course.horses[course.colour]:
        if can_step(course, course.colour, place, course.steps_left):
            actions.append(STEP + place)


def add_each_card(hand: list[int], verb: int, actions: list[int]) -> None:
    last = NONE
    for card in hand:
        if card != last:
            actions.append(verb + card)
        last = card


def can_play(course: Course, colour: int, card: int) -> bool:
    actions: list[int] = []
    add_plays(course, colour, card, actions)
    return len(actions) > 0


def playable_kinds(course: Course, colour: int) -> int:
    kinds = 0
    for card in range(JOKER):
        if can_play(course, colour, card):
            kinds |= 1 << card | 1 << JOKER
    return kinds
