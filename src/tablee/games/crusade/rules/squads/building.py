"""Building the squads, one item a step: any rank bought, the sergeant, four marines, the equipment, the orders."""

from typing import Final, final

from tablee.core.bits import count_bits, listed
from tablee.core.position_keys import NONE
from tablee.core.state import CHANCE
from tablee.games.crusade.rules import cards, placement
from tablee.games.crusade.rules.battle import EVEN_ODDS, Battle, Stage
from tablee.games.crusade.rules.figures import BOLTER, HEAVY_MARINES, KINDS, SERGEANT_RANK, SERGEANTS, Kind, named
from tablee.games.crusade.rules.pieces import DOCKED, Figure, Squad, chapter_of
from tablee.games.crusade.rules.squads import career, objectives
from tablee.games.crusade.rules.steps import (
    LOT_CHAPTER,
    TAKE_EQUIPMENT,
    TAKE_FIGURE,
    TAKE_ORDER,
    TAKE_RANK,
    TAKE_READY_MADE,
)
from tablee.games.crusade.rules.turn import start_turn


@final
class Building(Stage):
    def run(self, battle: Battle) -> None:
        taken = [squad.chapter for squad in battle.squads]
        if None in taken:
            battle.offer(CHANCE, [LOT_CHAPTER + free.number for free in cards.CHAPTERS if free not in taken], EVEN_ODDS)
            return
        for squad in battle.squads:
            if not is_built(squad):
                battle.offer(squad.seat, choices(battle, squad), EVEN_ODDS)
                return
        if battle.ship.object_square != NONE:
            objectives.set_up_object(battle)
        start_turn(battle, 0)

    def answer(self, battle: Battle, action: int) -> None:
        if battle.player == CHANCE:
            deal_chapter(battle, cards.CHAPTERS[action - LOT_CHAPTER])
            return
        squad = battle.squads[battle.player]
        if action == TAKE_READY_MADE:
            take_ready_made(battle, squad)
        elif action == TAKE_RANK:
            career.trade(squad)
            battle.tell("promoted", seat=squad.seat, rank=squad.rank)
        elif action < TAKE_EQUIPMENT:
            add_marine(battle, squad, KINDS[action - TAKE_FIGURE])
        elif action < TAKE_ORDER:
            squad.equipment |= cards.EQUIPMENT[action - TAKE_EQUIPMENT].bit
        else:
            squad.orders |= cards.ORDERS[action - TAKE_ORDER].bit
        if is_built(squad):
            battle.tell("mustered", seat=squad.seat)

    def asking(self, battle: Battle) -> str:
        first = battle.offered[0]
        if first < TAKE_EQUIPMENT:
            return "sergeant" if first == TAKE_READY_MADE else "marine"
        return "equipment" if first < TAKE_ORDER else "order"


BUILDING: Final[Stage] = Building("muster")


def is_built(squad: Squad) -> bool:
    return count_bits(squad.orders) >= career.orders_taken(squad)


def kinds_in(battle: Battle, squad: Squad) -> list[Kind]:
    return [figure.kind for figure in battle.figures if figure.seat == squad.seat]


def choices(battle: Battle, squad: Squad) -> list[int]:
    kinds = kinds_in(battle, squad)
    if len(kinds) < cards.SQUAD_SIZE:
        recruits = sorted([TAKE_FIGURE + kind.number for kind in figures_to_take(kinds)])
        if kinds:
            return recruits
        return [TAKE_READY_MADE, *recruits, TAKE_RANK] if career.may_trade(squad) else [TAKE_READY_MADE, *recruits]
    if count_bits(squad.equipment) < career.equipment_taken(squad):
        return [TAKE_EQUIPMENT + card for card in listed(equipment_to_take(squad, kinds))]
    return [TAKE_ORDER + order for order in listed(chapter_of(squad).orders & ~squad.orders)]


def figures_to_take(kinds: list[Kind]) -> list[Kind]:
    """At least one bolter, at least one heavy weapon, and no heavy weapon twice."""
    if not kinds:
        return SERGEANTS
    heavy = [kind for kind in HEAVY_MARINES if kind not in kinds]
    last = len(kinds) == cards.SQUAD_SIZE - 1
    if last and BOLTER not in kinds:
        return [BOLTER]
    return heavy if last and heavy == HEAVY_MARINES else [BOLTER, *heavy]


def equipment_to_take(squad: Squad, kinds: list[Kind]) -> int:
    """As a mask. A targeter is for a weapon that the squad carries."""
    offered = chapter_of(squad).equipment & ~cards.TARGETERS
    if count_bits(squad.equipment & cards.TARGETERS) < cards.MOST_TARGETERS:
        for kind in kinds:
            offered |= cards.TARGETER_FOR[kind.number]
    return offered & ~squad.equipment


def deal_chapter(battle: Battle, chapter: cards.Chapter) -> None:
    for squad in battle.squads:
        if squad.chapter is None:
            squad.chapter = chapter
            battle.tell("chapter", seat=squad.seat, chapter=chapter.name)
            return


def take_ready_made(battle: Battle, squad: Squad) -> None:
    for name in chapter_of(squad).ready_made["figures"]:
        add_marine(battle, squad, named(name, KINDS))
    give_ready_made_cards(squad)


def give_ready_made_cards(squad: Squad) -> None:
    ready = chapter_of(squad).ready_made
    squad.equipment = cards.cards_named(ready["equipment"][: career.equipment_taken(squad)], cards.EQUIPMENT)
    squad.orders = cards.cards_named(ready["orders"][: career.orders_taken(squad)], cards.ORDERS)


def add_marine(battle: Battle, squad: Squad, kind: Kind) -> None:
    """The marines line up from the hatch as they are taken, with their sergeant behind them."""
    dock = battle.ship.docks[squad.seat]
    free = [square for square in dock[: cards.SQUAD_SIZE] if battle.occupant[square] == NONE]
    marine = Figure(len(battle.figures), kind, squad.seat, DOCKED, battle.settings.full_life(kind))
    battle.figures.append(marine)
    placement.put(battle, marine, free[-1] if kind.rank is SERGEANT_RANK else free[0])
