"""What each event can act on. A card with nothing to act on cannot apply."""

from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.aliens import blips
from tablee.games.crusade.rules.aliens.tactics import is_greenskin, is_machine
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.events.cards import (
    ALIEN_ELITE,
    ANDROID_FAULT,
    AUTOMATED_DEFENCES,
    BATTLE_PLAN,
    BOOBY_TRAP,
    COMMUNICATIONS_DOWN,
    EQUIPMENT_FAILURE,
    FRENZY,
    GENESTEALER_CARD,
    GRETCHIN_BOMBER,
    LURE_OF_CHAOS,
    MASTER_CONTROL,
    MECHANICAL_ASSAULT,
    MOTHERSHIP_COMMUNICATION,
    MOTHERSHIP_SCAN,
    NEW_ORDERS,
    ORK_MECHANIC,
    OUT_OF_AMMUNITION,
    PSYCHIC_ATTACK,
    REDEPLOYMENT,
    REPORT_IN,
    SUICIDE_ANDROID,
    TASK_FORCE,
    TELEPORTER,
    WEAPONS_JAMMED,
)
from tablee.games.crusade.rules.figures import (
    ALIEN,
    ANDROID,
    CHAPTER_ORDERS,
    DREADNOUGHT,
    GRETCHIN,
    HEAVY_RANK,
    NONE,
    ORK,
    RANK,
    SERGEANT_RANK,
    members,
)
from tablee.games.crusade.rules.pieces import ABOARD, DOCKED, Figure, Squad
from tablee.games.crusade.rules.ship.blueprint import CORRIDOR


def can_apply(battle: Battle, event: int) -> bool:
    if event == TELEPORTER:
        return len(figures_for(battle, event)) > 1
    if event == REDEPLOYMENT:
        return len(battle.blips) > 0 and battle.scanned != 0
    if event == TASK_FORCE:
        return unused_blips(battle) > 0 and not blips.all_scanned(battle)
    if event == MASTER_CONTROL:
        return unguarded_doors(battle) != 0
    if event == MOTHERSHIP_SCAN:
        return len(boards_with_blips(battle)) > 0
    if event == MOTHERSHIP_COMMUNICATION:
        return not battle.announced
    return len(figures_for(battle, event)) > 0 or len(squads_for(battle, event)) > 0


def figures_for(battle: Battle, event: int) -> list[int]:
    return [
        figure.id
        for figure in battle.figures
        if figure.status == ABOARD
        and (suits_marine(battle, event, figure) if figure.seat != NONE else suits_alien(event, figure))
    ]


def suits_marine(battle: Battle, event: int, marine: Figure) -> bool:
    if event == GENESTEALER_CARD:
        return len(free_squares_beside(battle, marine)) > 0
    if event == AUTOMATED_DEFENCES:
        return battle.ship.area_of[marine.square] == CORRIDOR
    if event in (BOOBY_TRAP, LURE_OF_CHAOS):
        return RANK[marine.kind] != SERGEANT_RANK
    return event == OUT_OF_AMMUNITION and RANK[marine.kind] == HEAVY_RANK


def suits_alien(event: int, alien: Figure) -> bool:
    if event in (FRENZY, PSYCHIC_ATTACK):
        return is_greenskin(alien)
    if event in (MECHANICAL_ASSAULT, ANDROID_FAULT):
        return is_machine(alien)
    if event == GRETCHIN_BOMBER:
        return alien.kind == GRETCHIN
    if event == ORK_MECHANIC:
        return alien.kind == ORK
    if event == SUICIDE_ANDROID:
        return alien.kind == ANDROID
    if event == TELEPORTER:
        return alien.side == ALIEN and alien.kind != DREADNOUGHT
    return event == ALIEN_ELITE and alien.side == ALIEN


def squads_for(battle: Battle, event: int) -> list[int]:
    return [squad.seat for squad in battle.squads if suits_squad(battle, event, squad) and battle.in_play(squad.seat)]


def suits_squad(battle: Battle, event: int, squad: Squad) -> bool:
    if event == WEAPONS_JAMMED:
        return fields_a(battle, squad, HEAVY_RANK)
    if event == REPORT_IN:
        return fields_a(battle, squad, SERGEANT_RANK)
    if event == COMMUNICATIONS_DOWN:
        return squad.orders != 0
    if event == EQUIPMENT_FAILURE:
        return squad.equipment != 0
    return (event in (NEW_ORDERS, BATTLE_PLAN)) and len(orders_to_gain(squad)) > 0


def fields_a(battle: Battle, squad: Squad, rank: int) -> bool:
    """Whether a marine of that rank could act in the squad's next turn."""
    for figure in battle.figures:
        if figure.seat == squad.seat and RANK[figure.kind] == rank and figure.status in (ABOARD, DOCKED):
            return True
    return False


def orders_to_gain(squad: Squad) -> list[int]:
    return members(CHAPTER_ORDERS[squad.chapter] & ~squad.orders)


def free_squares_beside(battle: Battle, marine: Figure) -> list[int]:
    return [square for square in placement.around(battle, marine.square) if battle.occupant[square] == NONE]


def unused_blips(battle: Battle) -> int:
    """Those of the 32 that are neither in the pool nor drawn. The count is no secret, though its parts are."""
    return sum(battle.bag) + int(battle.quarry_in_pool) - battle.pool


def unguarded_doors(battle: Battle) -> int:
    """The open doors with nobody in front."""
    doors = battle.doors
    for door in members(battle.doors):
        for square in battle.ship.door_fronts[door]:
            if battle.occupant[square] != NONE:
                doors &= ~(1 << door)
    return doors


def placed_blips(battle: Battle) -> list[int]:
    return sorted([number for number in battle.blips if battle.figures[number].square != NONE])


def boards_with_blips(battle: Battle) -> list[int]:
    return sorted({battle.ship.board_of[battle.figures[number].square] for number in placed_blips(battle)})
