"""Building the squads, one item a step: the sergeant, four marines, the equipment, then the order."""

from typing import Final

from tablee.core.state import CHANCE
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import EVEN_ODDS, Battle
from tablee.games.crusade.rules.figures import (
    BOLTER,
    CHAPTER_EQUIPMENT,
    CHAPTER_ORDERS,
    CHAPTERS,
    EQUIPMENT,
    EQUIPMENT_TAKEN,
    HEAVY_RANK,
    KINDS,
    MOST_TARGETERS,
    NONE,
    ORDERS,
    RANK,
    READY_MADE,
    SERGEANT_RANK,
    SQUAD_SIZE,
    TARGETER,
    TARGETER_CARDS,
    mask_of,
    members,
)
from tablee.games.crusade.rules.pieces import DOCKED, Figure, Squad
from tablee.games.crusade.rules.steps import LOT_CHAPTER, TAKE_EQUIPMENT, TAKE_FIGURE, TAKE_ORDER, TAKE_READY_MADE

SERGEANTS: Final[list[int]] = [kind for kind, rank in enumerate(RANK) if rank == SERGEANT_RANK]
HEAVY_WEAPONS: Final[list[int]] = [kind for kind, rank in enumerate(RANK) if rank == HEAVY_RANK]


def ask(battle: Battle) -> bool:
    """Ask for the next item, or say that there is none left."""
    taken = [squad.chapter for squad in battle.squads]
    if NONE in taken:
        free = [LOT_CHAPTER + chapter for chapter in range(len(CHAPTERS)) if chapter not in taken]
        battle.offer(CHANCE, free, EVEN_ODDS)
        return True
    for squad in battle.squads:
        if squad.orders == 0:
            battle.offer(squad.seat, choices(battle, squad), EVEN_ODDS)
            return True
    return False


def kinds_in(battle: Battle, squad: Squad) -> list[int]:
    return [figure.kind for figure in battle.figures if figure.seat == squad.seat]


def choices(battle: Battle, squad: Squad) -> list[int]:
    kinds = kinds_in(battle, squad)
    if len(kinds) < SQUAD_SIZE:
        recruits = [TAKE_FIGURE + kind for kind in figures_to_take(kinds)]
        return recruits if kinds else [TAKE_READY_MADE, *recruits]
    if len(members(squad.equipment)) < EQUIPMENT_TAKEN:
        return [TAKE_EQUIPMENT + card for card in equipment_to_take(squad, kinds)]
    return [TAKE_ORDER + order for order in members(CHAPTER_ORDERS[squad.chapter])]


def figures_to_take(kinds: list[int]) -> list[int]:
    """At least one bolter, at least one heavy weapon, and no heavy weapon twice."""
    if not kinds:
        return SERGEANTS
    heavy = [kind for kind in HEAVY_WEAPONS if kind not in kinds]
    last = len(kinds) == SQUAD_SIZE - 1
    if last and BOLTER not in kinds:
        return [BOLTER]
    return heavy if last and heavy == HEAVY_WEAPONS else sorted([BOLTER, *heavy])


def equipment_to_take(squad: Squad, kinds: list[int]) -> list[int]:
    """A targeter is for a weapon that the squad carries."""
    cards = CHAPTER_EQUIPMENT[squad.chapter] & ~TARGETER_CARDS
    if len(members(squad.equipment & TARGETER_CARDS)) < MOST_TARGETERS:
        for kind in kinds:
            if TARGETER[kind] != NONE:
                cards |= 1 << TARGETER[kind]
    return members(cards & ~squad.equipment)


def answer(battle: Battle, seat: int, action: int) -> None:
    if seat == CHANCE:
        deal_chapter(battle, action - LOT_CHAPTER)
        return
    squad = battle.squads[seat]
    if action == TAKE_READY_MADE:
        take_ready_made(battle, squad)
    elif action < TAKE_EQUIPMENT:
        enlist(battle, squad, action - TAKE_FIGURE)
    elif action < TAKE_ORDER:
        squad.equipment |= 1 << (action - TAKE_EQUIPMENT)
    else:
        squad.orders = 1 << (action - TAKE_ORDER)
    if squad.orders:
        battle.tell("mustered", seat=seat)


def deal_chapter(battle: Battle, chapter: int) -> None:
    for squad in battle.squads:
        if squad.chapter == NONE:
            squad.chapter = chapter
            battle.tell("chapter", seat=squad.seat, chapter=CHAPTERS[chapter])
            return


def take_ready_made(battle: Battle, squad: Squad) -> None:
    ready = READY_MADE[squad.chapter]
    for name in ready["figures"]:
        enlist(battle, squad, KINDS.index(name))
    squad.equipment = mask_of(ready["equipment"], EQUIPMENT)
    squad.orders = 1 << ORDERS.index(ready["order"])


def enlist(battle: Battle, squad: Squad, kind: int) -> None:
    """The marines line up from the hatch as they are taken, with their sergeant behind them."""
    dock = battle.ship.docks[squad.seat]
    free = [square for square in dock[:SQUAD_SIZE] if battle.occupant[square] == NONE]
    marine = Figure(len(battle.figures), kind, squad.seat, DOCKED, battle.crusade.full_life(kind))
    battle.figures.append(marine)
    placement.put(battle, marine, free[-1] if RANK[kind] == SERGEANT_RANK else free[0])
