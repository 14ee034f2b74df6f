"""The keys of a position, and a deal written with them: all of it, or what one seat knows."""

from typing import Final

from tablee.core.events import Json
from tablee.core.fields import Fields
from tablee.core.position_keys import FLAG, SEAT, Custom, Keys, Whole
from tablee.games.monkey.position.memories import lookers, read_bag, write_knowledge
from tablee.games.monkey.rules.cards import BEAN_COPIES, CARDS, DEALS, DECK_SIZE, SLOTS, names_in, nth_card
from tablee.games.monkey.rules.deal import Deal
from tablee.games.monkey.rules.holding import Holding
from tablee.games.monkey.rules.knowledge import if_sure
from tablee.games.monkey.rules.notes import EVERYONE
from tablee.games.monkey.rules.pile import LAID, names_of
from tablee.games.monkey.rules.turn import FINISHED, REFILLING, REWARDING, TO_PLAY

MOST_REWARDS: Final = 2


def read_beans(given: Fields, deal: Deal) -> list[list[int]]:
    seats = given.per_seat(deal.game.players)
    beans = [sorted([bean.number(1, len(BEAN_COPIES) - 1) for bean in held.items()]) for held in seats]
    for worth, copies in enumerate(BEAN_COPIES):
        if sum([held.count(worth) for held in beans]) > copies:
            given.fail(f"has more than {copies} bean cards worth {worth}")
    return beans


TABLE: Final = Keys(
    turn=SEAT,
    pile=Custom(names_of, lambda given, deal: [list(LAID)[item.index(list(LAID.values()))] for item in given.items()]),
    discards=Custom(names_in, lambda given, deal: read_bag(given)),
    stock=Whole(0, DECK_SIZE),
    turns=Whole(0, lambda deal: deal.settings.most_turns),
    out=Custom(list, lambda given, deal: [SEAT.read(seat, deal) for seat in given.items(deal.game.players - 1)]),
)
BEANS: Final = Keys(
    deal=Whole(1, DEALS, attribute="number"), beans=Custom(lambda beans: [list(held) for held in beans], read_beans)
)
STAGE_KEYS: Final = {REFILLING: Keys(again=FLAG), REWARDING: Keys(rewards=Whole(0, MOST_REWARDS))}


def write_position(deal: Deal) -> Json:
    position = write_public(deal)
    position["hands"] = [names_in(holding.hand) for holding in deal.holdings]
    position["rows"] = [[CARDS[card] for card in holding.row] for holding in deal.holdings]
    if deal.stage is not TO_PLAY and (deal.stage is not FINISHED or deal.settings.with_beans):
        position["stage"] = deal.stage.name
    knowledge = [write_knowledge(holding, len(deal.holdings)) for holding in deal.holdings]
    if any(knowledge):
        position["known"] = knowledge
    return position


def write_view(deal: Deal, seat: int | None) -> Json:
    view = write_public(deal)
    view["seat"] = seat
    view["stage"] = deal.stage.name
    watcher = EVERYONE if seat is None else seat
    view["seats"] = [write_seen(holding, watcher, len(deal.holdings)) for holding in deal.holdings]
    return view


def write_public(deal: Deal) -> Json:
    public = TABLE.write(deal)
    if deal.settings.with_beans:
        public.update(BEANS.write(deal))
    if deal.stage in STAGE_KEYS:
        public.update(STAGE_KEYS[deal.stage].write(deal))
    return public


def write_seen(holding: Holding, watcher: int, players: int) -> Json:
    """`hand` is surely in the hand, and `hand_or_row` either there or in a slot that was traded."""
    memory = holding.memory(watcher)
    options = holding.row_options(watcher, memory)
    row: list[Json | None] = [None] * SLOTS
    for slot in range(SLOTS):
        if holding.has_slot(slot):
            card = CARDS[nth_card(options[slot], 0)] if if_sure(options[slot]) != 0 else None
            row[slot] = {"card": card, "seen_by": lookers(holding, slot, players)}
    return {
        "hand_size": holding.hand_size,
        "hand": names_in(memory.held[0]),
        "hand_or_row": names_in(sum([memory.loose(depth) for depth in range(len(memory.slots))])),
        "row": row,
    }
