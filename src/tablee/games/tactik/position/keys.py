"""The keys of a position, and a game written with them, whole or as one seat's view."""

from typing import Any, Final, cast

from tablee.core.bits import bit, listed
from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.position_keys import NONE, SEAT, Custom, Key, Keys, OneOf, Required, Whole
from tablee.games.tactik.rules.board import HOME, HOME_NAMES, HORSES, RING, written
from tablee.games.tactik.rules.cards import (
    CARD_NAMES,
    CARDS,
    HAND,
    JOKER_CHOICES,
    SEVEN_STEPS,
    Card,
    copies_in,
    is_among,
    named,
    without_card,
)
from tablee.games.tactik.rules.knowledge import Knowledge, given_and_kept
from tablee.games.tactik.rules.race import Note, Race
from tablee.games.tactik.rules.settings import TEAM_SEATS
from tablee.games.tactik.rules.turn import CHOOSING, DEALING, FINISHED, GIVING, JOKER_NAMED, STEPPING

ANY_KIND: Final = OneOf(CARDS)


def read_horses(given: Fields, race: Race) -> None:
    for colour, horses in enumerate(given.per_seat(len(race.sides))):
        for horse in horses.items(HORSES):
            if isinstance(horse.value, str):
                place = HOME + horse.index(HOME_NAMES[: race.settings.home])
            else:
                place = horse.number(0, RING - 1)
            if place in race.horses[colour] or race.colour_on(place) != NONE:
                horse.fail(f"is on {horse.value}, where another horse stands")
            race.put_horse(race.sides[colour], place)


def read_pieus(given: Fields, race: Race) -> None:
    for pieu in given.items():
        colour = pieu.number(0, len(race.sides) - 1)
        if not race.settings.pieu:
            given.fail("must be empty without the option pieu")
        if race.pieus >> colour != 0:
            given.fail("must list each seat once, in rising order")
        if race.settings.starts[colour] not in race.horses[colour]:
            pieu.fail(f"names seat {colour}, which has no horse on its start square")
        race.pieus |= bit(colour)


def read_hands(given: Fields, race: Race) -> None:
    for seat, hand in enumerate(given.per_seat(len(race.sides))):
        for card in take_from_stock(race, hand.items(HAND)):
            race.put_card(seat, card)


def read_discards(given: Fields, race: Race) -> list[Card]:
    return take_from_stock(race, given.items())


def take_from_stock(race: Race, items: list[Fields]) -> list[Card]:
    cards = [read_card(item) for item in items]
    for item, card in zip(items, cards, strict=True):
        if copies_in(race.stock, card) == 0:
            item.fail(f"is one {card.name} too many: the deck has {copies_in(race.settings.deck, card)}")
        race.stock = without_card(race.stock, card)
    return cards


def read_card(given: Fields) -> Card:
    return CARDS[given.index(CARD_NAMES)]


class Gifts(Key):
    def write(self, value: Any) -> object:
        return [ANY_KIND.write(gift) for gift in value or [None] * TEAM_SEATS]

    def read(self, given: Fields, state: Any) -> object:
        return [ANY_KIND.read(gift, state) for gift in given.per_seat(len(state.sides))]


RACE: Final = Keys(
    turn=SEAT,
    lead=SEAT,
    turns=Whole(0, lambda race: race.settings.max_turns),
    horses=Custom(lambda value: [[written(place) for place in horses] for horses in value], read_horses),
    discards=Custom(named, read_discards),
    pieus=Custom(listed, read_pieus),
    hands=Custom(lambda value: [named(hand) for hand in value], read_hands),
)
OPEN_PART: Final = RACE.only("turn", "lead", "turns", "horses", "discards", "pieus")

# The keys of `move`, at the stages that have any beside their name.
JOKER_MOVE: Final = Keys(card=Required(JOKER_CHOICES, attribute="joker_as"))
SEVEN_MOVE: Final = Keys(steps=Whole(1, SEVEN_STEPS, attribute="steps_left"), colour=SEAT)
GIVING_MOVE: Final = Keys(gifts=Gifts())


def write_position(race: Race) -> Json:
    position = RACE.write(race)
    if is_midway(race):
        position["move"] = write_open_move(race)
    if race.stage is GIVING:
        position["move"].update(GIVING_MOVE.write(race))
    if race.leftovers:
        position["leftovers"] = [named(cards) for cards in race.leftovers]
    if race.notes:
        position["notes"] = [write_note(note) for note in race.notes]
    return position


def is_midway(race: Race) -> bool:
    """Whether a deal, an exchange or a turn holds anything that starting it afresh would lose."""
    return race.held > 0 if race.stage is DEALING else race.stage not in (CHOOSING, FINISHED)


def write_open_move(race: Race) -> Json:
    move: Json = {"stage": race.stage.name}
    if race.stage is JOKER_NAMED:
        move.update(JOKER_MOVE.write(race))
    elif race.stage is STEPPING:
        move.update(SEVEN_MOVE.write(race))
    return move


def write_note(note: Note) -> Json:
    entry: Json = {"seat": note.seat, "card": note.card.name}
    if note.back is not None:
        entry["back"] = note.back.name
    if note.lacked != 0:
        entry["lacked"] = [card.name for card in CARDS if is_among(card, note.lacked)]
    return entry


def read_note(race: Race, entry: Fields) -> Note:
    seat, card = entry["seat"].number(0, len(race.sides) - 1), read_card(entry["card"])
    back = cast(Card | None, ANY_KIND.read(entry["back"], race))
    lacked = 0
    for kind in entry["lacked"].items():
        lacked |= bit(read_card(kind).number)
    if back is not None and not (race.settings.exchange_on_turn or race.settings.exchange_on_deal):
        entry["back"].fail("cannot arise: these options have no exchange")
    if lacked != 0 and (back is not None or not race.settings.forced_play):
        entry["lacked"].fail("cannot arise: only a discard under forced_play shows what a hand lacks")
    return Note(seat, card, back, lacked)


def write_view(race: Race, known: Knowledge) -> Json:
    """A view is built up from what lies open and what the seat knows."""
    view = OPEN_PART.write(race)
    seated = known.seat != NONE
    view["move"] = write_open_move(race)
    view["stock"] = race.stocked
    view["hand_sizes"] = [len(hand) for hand in known.hands]
    view["givers"] = [seat for seat, promised in enumerate(known.gifts) if promised is not None]
    view["hand"] = named(known.hands[known.seat]) if seated else None
    view["gift"] = ANY_KIND.write(known.gifts[known.seat]) if seated and known.gifts else None
    view["partner_holds"] = named(given_and_kept(known.notes, known.seat))
    return view
