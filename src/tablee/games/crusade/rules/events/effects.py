"""What each event card does."""

from typing import Final

from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.aliens import revealing
from tablee.games.crusade.rules.aliens.tasks import (
    GAIN_ORDER,
    LIFT_BLIPS,
    LOSE_EQUIPMENT,
    LURE,
    MOST_REDEPLOYED,
    NAME_BOARD,
    PLACE_BLIP,
    PLACE_GENESTEALER,
    REDEPLOY,
    SINGLE_OUT,
    TELEPORT,
)
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat import attacks
from tablee.games.crusade.rules.combat.wounds import kill
from tablee.games.crusade.rules.events import conditions
from tablee.games.crusade.rules.events.cards import (
    ANDROID_FAULT,
    AUTOMATED_DEFENCES,
    BATTLE_PLAN,
    BOOBY_TRAP,
    COMMUNICATIONS_DOWN,
    EQUIPMENT_FAILURE,
    GENESTEALER_CARD,
    LURE_OF_CHAOS,
    MASTER_CONTROL,
    MECHANICAL_ASSAULT,
    MOTHERSHIP_COMMUNICATION,
    MOTHERSHIP_SCAN,
    NEED_NO_LOT,
    NEW_ORDERS,
    OUT_OF_AMMUNITION,
    PSYCHIC_ATTACK,
    REDEPLOYMENT,
    REPORT_IN,
    TASK_FORCE,
    TELEPORTER,
    WEAPONS_JAMMED,
)
from tablee.games.crusade.rules.figures import (
    BOLTER,
    CHAOS_MARINE,
    EQUIPMENT,
    EVENTS,
    GENESTEALER,
    MISSILE,
    NONE,
    ORDERS,
    SHOT,
    members,
)
from tablee.games.crusade.rules.pieces import Figure, Squad
from tablee.games.crusade.rules.ship.blueprint import CORRIDOR
from tablee.games.crusade.rules.tasks import Task

LURED_ON: Final = 3
TASK_FORCE_BLIPS: Final = 2


def play_card(battle: Battle, event: int, pile: list[int], source: str) -> None:
    """Apply it, or leave it in the reserve."""
    applies = conditions.can_apply(battle, event)
    pile[event] -= 1
    if battle.telling:
        battle.tell("event_card", card=EVENTS[event], source=source, applies=applies)
    if applies:
        apply_card(battle, event)
    else:
        battle.reserve[event] += 1


def apply_card(battle: Battle, event: int) -> None:
    if event not in NEED_NO_LOT:
        battle.push(Task(SINGLE_OUT, event))
    elif event in (MECHANICAL_ASSAULT, ANDROID_FAULT, PSYCHIC_ATTACK):
        battle.effects |= 1 << event
        tell_effect(battle, event, count=len(conditions.figures_for(battle, event)))
    elif event == REDEPLOYMENT:
        battle.push(Task(REDEPLOY))
        battle.push(Task(LIFT_BLIPS, MOST_REDEPLOYED))
    elif event == TASK_FORCE:
        count = min(TASK_FORCE_BLIPS, conditions.unused_blips(battle))
        battle.pool += count
        tell_effect(battle, event, count=count)
    elif event == MASTER_CONTROL:
        doors = conditions.unguarded_doors(battle)
        battle.doors &= ~doors
        tell_effect(battle, event, doors=[battle.ship.door_names[door] for door in members(doors)])
    elif event == MOTHERSHIP_SCAN:
        battle.push(Task(NAME_BOARD))
    elif event == MOTHERSHIP_COMMUNICATION:
        battle.announced = True
        tell_effect(battle, event)
    elif event == BATTLE_PLAN:
        for seat in reversed(conditions.squads_for(battle, event)):
            battle.push(Task(GAIN_ORDER, seat, event))


def befall_figure(battle: Battle, event: int, figure: Figure) -> None:
    if battle.telling:
        battle.tell_of("event_effect", figure, card=EVENTS[event])
    if event == GENESTEALER_CARD:
        battle.push(Task(PLACE_GENESTEALER, figure.id))
    elif event == AUTOMATED_DEFENCES:
        attacks.launch(battle, NONE, SHOT, figure.id)
    elif event == BOOBY_TRAP:
        attacks.launch(battle, NONE, MISSILE, figure.square)
    elif event == LURE_OF_CHAOS:
        battle.push(Task(LURE, figure.id))
    elif event == OUT_OF_AMMUNITION:
        figure.kind = BOLTER
    elif event == TELEPORTER:
        battle.push(Task(TELEPORT, figure.id))
    else:
        figure.boosts |= 1 << event


def befall_squad(battle: Battle, event: int, squad: Squad) -> None:
    if event == EQUIPMENT_FAILURE:
        battle.push(Task(LOSE_EQUIPMENT, squad.seat))
    elif event == NEW_ORDERS:
        battle.push(Task(GAIN_ORDER, squad.seat, event))
    else:
        squad.jammed = squad.jammed or event == WEAPONS_JAMMED
        squad.silenced = squad.silenced or event == COMMUNICATIONS_DOWN
        squad.reporting = squad.reporting or event == REPORT_IN
        tell_effect(battle, event, seat=squad.seat)


def place_genestealer(battle: Battle, marine: Figure, square: int) -> None:
    battle.tell_of("appeared", placement.new_alien(battle, GENESTEALER, square), beside=battle.portrait(marine))


def lure(battle: Battle, marine: Figure, die: int) -> None:
    battle.tell_of("lured", marine, die=die, turned=die == LURED_ON)
    if die == LURED_ON:
        square = marine.square
        kill(battle, marine, NONE, "lured")
        battle.tell_of("appeared", placement.new_alien(battle, CHAOS_MARINE, square), beside=None)


def lose_equipment(battle: Battle, squad: Squad, card: int) -> None:
    squad.equipment &= ~(1 << card)
    tell_effect(battle, EQUIPMENT_FAILURE, seat=squad.seat, equipment=EQUIPMENT[card])


def trade_places(battle: Battle, first: Figure, second: Figure) -> None:
    squares = [second.square, first.square]
    placement.lift(battle, second)
    placement.put(battle, first, squares[0])
    placement.put(battle, second, squares[1])
    if battle.telling:
        battle.tell("teleported", figures=[battle.portrait(first), battle.portrait(second)])


def lift_blip(battle: Battle, blip: Figure, more: int) -> None:
    """Placed anew, it will move after the others."""
    battle.tell_of("blip_lifted", blip)
    placement.lift(battle, blip)
    battle.blips.remove(blip.id)
    battle.blips.append(blip.id)
    if more > 0:
        battle.push(Task(LIFT_BLIPS, more))


def redeploy(battle: Battle, board: int) -> None:
    """So few blips all go to the corridor."""
    lifted = [number for number in battle.blips if battle.figures[number].square == NONE]
    tell_effect(battle, REDEPLOYMENT, board=board, count=len(lifted))
    for number in reversed(lifted):
        battle.push(Task(PLACE_BLIP, number, board, CORRIDOR))


def reveal_board(battle: Battle, board: int) -> None:
    placed = conditions.placed_blips(battle)
    found = [
        number
        for number in battle.blips
        if number in placed and battle.ship.board_of[battle.figures[number].square] == board
    ]
    tell_effect(battle, MOTHERSHIP_SCAN, board=board, count=len(found))
    for number in found:
        revealing.reveal(battle, battle.figures[number], "scan")


def gain_order(battle: Battle, squad: Squad, order: int, event: int) -> None:
    squad.orders |= 1 << order
    tell_effect(battle, event, seat=squad.seat, order=ORDERS[order])


def tell_effect(battle: Battle, event: int, **facts: object) -> None:
    if battle.telling:
        battle.tell("event_effect", card=EVENTS[event], **facts)
