"""A position read back, and refused with the cause if it could not arise."""

from tablee.core.fields import Fields
from tablee.core.state import OVER
from tablee.games.tactik.position.keys import GIVING_MOVE, JOKER_MOVE, RACE, SEVEN_MOVE, read_card, read_note
from tablee.games.tactik.rules import turn
from tablee.games.tactik.rules.cards import HAND, JOKER, SEVEN, SEVEN_STEPS, Card, insert_card, is_among, remove_card
from tablee.games.tactik.rules.race import Race, partner
from tablee.games.tactik.rules.turn import CHOOSING, DEALING, EXCHANGED, FINISHED, GIVING, JOKER_NAMED, STEPPING


def read_position(race: Race, position: Fields) -> None:
    """Fill in a race that is empty, with the whole deck for its stock."""
    RACE.only("turn", "lead", "turns", "horses", "pieus", "hands", "discards").read(race, position, race)
    read_memory(race, position["notes"], position["leftovers"])
    winners = [seat for seat in range(len(race.sides)) if race.has_won(seat)]
    if winners and not race.are_allies(winners[0], winners[-1]):
        position["horses"].fail("cannot arise: two sides have all their horses home")
    if position["move"].given:
        read_move(race, position["move"], winners)
    elif winners or race.turns == race.settings.max_turns:
        race.wait_for(OVER, FINISHED)
    elif race.held == 0:
        turn.start_deal(race)
    else:
        turn.start_turn(race)


def read_memory(race: Race, notes: Fields, leftovers: Fields) -> None:
    """Undo the notes from last to first, to check that they could have happened."""
    hands = [hand.copy() for hand in race.hands]
    discards = race.discards.copy()
    for entry in reversed(notes.items(3 * HAND * len(hands))):
        note = read_note(race, entry)
        race.notes.insert(0, note)
        hand = hands[note.seat]
        if note.back is not None:
            if not remove_card(hand, note.back) or not remove_card(hands[partner(note.seat)], note.card):
                entry.fail("cannot arise: the partners did not hold these cards after the exchange")
            hands[partner(note.seat)].append(note.back)
        elif not discards or discards.pop() is not note.card:
            entry.fail("cannot arise: the discards do not end with the cards of the notes")
        hand.append(note.card)
        if len(hand) > HAND:
            entry.fail(f"cannot arise: the seat would have held more than {HAND} cards")
        if any(is_among(card, note.lacked) for card in hand):
            entry.fail("cannot arise: the seat held a card that it is said to have lacked")
    if leftovers.given:
        if discards:
            leftovers.fail("cannot arise: every discard since a reshuffle has its note")
        race.leftovers = [
            read_leftovers(cards, hands[seat]) for seat, cards in enumerate(leftovers.per_seat(len(hands)))
        ]


def read_leftovers(listed: Fields, dealt: list[Card]) -> list[Card]:
    cards: list[Card] = []
    for item in listed.items():
        insert_card(cards, read_card(item))
    for card in cards:
        if not remove_card(dealt, card):
            listed.fail(f"cannot arise: the seat was not dealt that {card.name}")
    return cards


def read_move(race: Race, move: Fields, winners: list[int]) -> None:
    stage = turn.STAGES[move["stage"].index(turn.STAGE_NAMES)]
    if stage in (CHOOSING, FINISHED):
        move.fail("is left out at the start of a turn, and once the game is over")
    race.colour = race.colour_played_by(race.turn)
    race.wait_for(race.turn, stage)
    if stage is STEPPING:
        read_seven(race, move)
    still_stepping = stage is STEPPING and race.steps_left < SEVEN_STEPS and race.turn in winners
    if race.turns == race.settings.max_turns or (winners and not still_stepping):
        move.fail("cannot arise: the game is over")
    if stage is DEALING:
        read_deal(race, move)
    elif stage is GIVING:
        read_gifts(race, move)
    elif stage is EXCHANGED and not race.settings.exchange_on_turn:
        move.fail("cannot arise: these options have no exchange on the turn")
    elif stage is JOKER_NAMED:
        JOKER_MOVE.require(race, move, race)
        if race.discards[-1:] != [JOKER]:
            move.fail("cannot arise: the last of the discards is not a joker")
    if not race.actions():
        move.fail("cannot arise: it leaves the seat with no move")


def read_seven(race: Race, move: Fields) -> None:
    """A seat that has just brought its own last horse home finishes the seven with its own colour."""
    usual = race.colour
    SEVEN_MOVE.only("steps").require(race, move, race)
    SEVEN_MOVE.read(race, move, race)
    if race.colour != usual and (race.colour != race.turn or race.steps_left == SEVEN_STEPS):
        move["colour"].fail(f"cannot arise: seat {race.turn} does not play that colour")
    if race.discards[-1:] not in ([SEVEN], [JOKER]):
        move.fail("cannot arise: the last of the discards is neither a 7 nor a joker")


def read_deal(race: Race, move: Fields) -> None:
    players, held = len(race.sides), race.held
    for later in range(players):
        if len(race.hands[race.seat_after(race.lead, later)]) != (held + players - 1 - later) // players:
            move.fail("cannot arise: cards are dealt one at a time, from the lead")
    if held == HAND * players or race.notes or race.turn != race.lead:
        move.fail("cannot arise: during a deal a hand is short, nothing has been played, and the turn is the lead's")
    turn.deal_on(race)


def read_gifts(race: Race, move: Fields) -> None:
    listed = move["gifts"].per_seat(len(race.sides))
    GIVING_MOVE.read(race, move, race)
    givers = [seat for seat, gift in enumerate(race.gifts) if gift is not None]
    for seat in givers:
        if race.gifts[seat] not in race.hands[seat]:
            listed[seat].fail("is not in the giver's hand")
    if race.settings.exchange_on_turn:
        due = [race.turn]
        race.player = partner(race.turn)
    elif race.settings.exchange_on_deal and race.turn == race.lead and race.held == HAND * len(listed):
        due = sorted([race.seat_after(race.lead, later) for later in range(len(givers) % len(listed))])
        race.player = race.seat_after(race.lead, len(givers))
    else:
        move.fail("cannot arise: no exchange is due")
    if givers != due:
        move["gifts"].fail("cannot arise: these are not the seats that give first")
