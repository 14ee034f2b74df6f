"""A position read back, and refused with the cause if it could not arise."""

from tablee.core.fields import Fields
from tablee.core.state import OVER
from tablee.games.tactik.rules.board import HOME, HOME_NAMES, HORSES, RING
from tablee.games.tactik.rules.cards import (
    CARDS,
    HAND,
    JOKER,
    NONE,
    SEVEN,
    SEVEN_STEPS,
    copies_in,
    is_among,
    remove,
    without_card,
)
from tablee.games.tactik.rules.race import (
    CHOOSING,
    DEALING,
    EXCHANGED,
    FINISHED,
    GIVING,
    JOKER_NAMED,
    STAGES,
    STEPPING,
    Note,
    partner,
)
from tablee.games.tactik.state import TacTikState


def read_position(course: TacTikState, position: Fields) -> None:
    """Fill in a course that is empty, with the whole deck for its stock."""
    last_seat = len(course.hands) - 1
    course.turn = position["turn"].number(0, last_seat, 0)
    course.lead = position["lead"].number(0, last_seat, 0)
    course.turns = position["turns"].number(0, course.tactik.max_turns, 0)
    read_horses(course, position["horses"])
    read_pieus(course, position["pieus"])
    for seat, hand in enumerate(position["hands"].per_seat(last_seat + 1)):
        for card in draw(course, hand.items(HAND)):
            course.put_card(seat, card)
    course.discards = draw(course, position["discards"].items())
    read_memory(course, position["notes"], position["leftovers"])
    winners = [seat for seat in range(last_seat + 1) if course.has_won(seat)]
    if winners and not course.are_allies(winners[0], winners[-1]):
        position["horses"].fail("cannot arise: two sides have all their horses home")
    if position["move"].given:
        read_move(course, position["move"], winners)
    elif winners or course.turns == course.tactik.max_turns:
        course.wait_for(OVER, FINISHED)
    elif course.held == 0:
        course.start_deal()
    else:
        course.start_turn()


def read_horses(course: TacTikState, horses: Fields) -> None:
    for colour, listed in enumerate(horses.per_seat(len(course.horses))):
        for horse in listed.items(HORSES):
            if isinstance(horse.value, str):
                place = HOME + horse.index(HOME_NAMES[: course.tactik.home])
            else:
                place = horse.number(0, RING - 1)
            if place in course.horses[colour] or (place < HOME and course.colour_on(place) != NONE):
                horse.fail(f"is on {horse.value}, where another horse stands")
            course.put_horse(course.sides[colour], place)


def read_pieus(course: TacTikState, pieus: Fields) -> None:
    for pieu in pieus.items():
        colour = pieu.number(0, len(course.horses) - 1)
        if not course.tactik.pieu:
            pieus.fail("must be empty without the option pieu")
        if course.pieus >> colour != 0:
            pieus.fail("must list each seat once, in rising order")
        if course.tactik.starts[colour] not in course.horses[colour]:
            pieu.fail(f"names seat {colour}, which has no horse on its start square")
        course.pieus |= 1 << colour


def draw(course: TacTikState, listed: list[Fields]) -> list[int]:
    cards = [item.index(CARDS) for item in listed]
    for item, card in zip(listed, cards, strict=True):
        if copies_in(course.stock, card) == 0:
            item.fail(f"is one {CARDS[card]} too many: the deck has {copies_in(course.tactik.deck, card)}")
        course.stock = without_card(course.stock, card)
    return cards


def read_memory(course: TacTikState, notes: Fields, leftovers: Fields) -> None:
    """The notes are taken back one by one, which shows that there is a past that they tell of."""
    hands = [hand.copy() for hand in course.hands]
    discards = course.discards.copy()
    for entry in reversed(notes.items(3 * HAND * len(hands))):
        note = read_note(course, entry)
        course.notes.insert(0, note)
        hand = hands[note.seat]
        if note.back != NONE:
            if not remove(hand, note.back) or not remove(hands[partner(note.seat)], note.card):
                entry.fail("cannot arise: the partners did not hold these cards after the exchange")
            hands[partner(note.seat)].append(note.back)
        elif not discards or discards.pop() != note.card:
            entry.fail("cannot arise: the discards do not end with the cards of the notes")
        hand.append(note.card)
        if len(hand) > HAND:
            entry.fail(f"cannot arise: the seat would have held more than {HAND} cards")
        if any(is_among(card, note.lacked) for card in hand):
            entry.fail("cannot arise: the seat held a card that it is said to have lacked")
    if leftovers.given:
        if discards:
            leftovers.fail("cannot arise: every discard since a reshuffle has its note")
        course.leftovers = [
            read_leftovers(cards, hands[seat]) for seat, cards in enumerate(leftovers.per_seat(len(hands)))
        ]


def read_note(course: TacTikState, entry: Fields) -> Note:
    seat, card = entry["seat"].number(0, len(course.hands) - 1), entry["card"].index(CARDS)
    back, lacked = entry["back"].index(CARDS, NONE), 0
    for kind in entry["lacked"].items():
        lacked |= 1 << kind.index(CARDS)
    if back != NONE and not (course.tactik.exchange_on_turn or course.tactik.exchange_on_deal):
        entry["back"].fail("cannot arise: these options have no exchange")
    if lacked != 0 and (back != NONE or not course.tactik.forced_play):
        entry["lacked"].fail("cannot arise: only a discard under forced_play shows what a hand lacks")
    return Note(seat, card, back, lacked)


def read_leftovers(listed: Fields, dealt: list[int]) -> list[int]:
    cards = sorted([item.index(CARDS) for item in listed.items()])
    for card in cards:
        if not remove(dealt, card):
            listed.fail(f"cannot arise: the seat was not dealt that {CARDS[card]}")
    return cards


def read_move(course: TacTikState, move: Fields, winners: list[int]) -> None:
    stage = move["stage"].index(STAGES)
    if stage in (CHOOSING, FINISHED):
        move.fail("is left out at the start of a turn, and once the game is over")
    course.colour = course.colour_played_by(course.turn)
    course.wait_for(course.turn, stage)
    if stage == STEPPING:
        read_seven(course, move)
    still_stepping = stage == STEPPING and course.steps_left < SEVEN_STEPS and course.turn in winners
    if course.turns == course.tactik.max_turns or (winners and not still_stepping):
        move.fail("cannot arise: the game is over")
    if stage == DEALING:
        read_deal(course, move)
    elif stage == GIVING:
        read_gifts(course, move)
    elif stage == EXCHANGED and not course.tactik.exchange_on_turn:
        move.fail("cannot arise: these options have no exchange on the turn")
    elif stage == JOKER_NAMED:
        course.joker_as = move["card"].index(CARDS[:JOKER])
        if course.discards[-1:] != [JOKER]:
            move.fail("cannot arise: the last of the discards is not a joker")
    if not course.actions():
        move.fail("cannot arise: it leaves the seat with no move")


def read_seven(course: TacTikState, move: Fields) -> None:
    course.steps_left = move["steps"].number(1, SEVEN_STEPS)
    colour = move["colour"].number(0, len(course.horses) - 1, course.colour)
    if colour != course.colour and (colour != course.turn or course.steps_left == SEVEN_STEPS):
        move["colour"].fail(f"cannot arise: seat {course.turn} does not play that colour")
    if course.discards[-1:] not in ([SEVEN], [JOKER]):
        move.fail("cannot arise: the last of the discards is neither a 7 nor a joker")
    course.colour = colour


def read_deal(course: TacTikState, move: Fields) -> None:
    players, held = len(course.hands), course.held
    for later in range(players):
        if len(course.hands[course.seat_after(course.lead, later)]) != (held + players - 1 - later) // players:
            move.fail("cannot arise: cards are dealt one at a time, from the lead")
    if held == HAND * players or course.notes or course.turn != course.lead:
        move.fail("cannot arise: during a deal a hand is short, nothing has been played, and the turn is the lead's")
    course.deal_on()


def read_gifts(course: TacTikState, move: Fields) -> None:
    listed = move["gifts"].per_seat(len(course.hands))
    course.gifts = [gift.index(CARDS, NONE) for gift in listed]
    givers = [seat for seat, gift in enumerate(course.gifts) if gift != NONE]
    for seat in givers:
        if course.gifts[seat] not in course.hands[seat]:
            listed[seat].fail("is not in the giver's hand")
    if course.tactik.exchange_on_turn:
        due = [course.turn]
        course.player = partner(course.turn)
    elif course.tactik.exchange_on_deal and course.turn == course.lead and course.held == HAND * len(listed):
        due = sorted([course.seat_after(course.lead, later) for later in range(len(givers) % len(listed))])
        course.player = course.seat_after(course.lead, len(givers))
    else:
        move.fail("cannot arise: no exchange is due")
    if givers != due:
        move["gifts"].fail("cannot arise: these are not the seats that give first")
