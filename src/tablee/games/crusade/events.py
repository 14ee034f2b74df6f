"""The event deck, the reserve, and what each card does."""

from typing import Final

from tablee.games.crusade import attacks, conditions, ground, revealing
from tablee.games.crusade.alien_tasks import (
    ANDROID_FAULT,
    AUTOMATED_DEFENCES,
    BATTLE_PLAN,
    BOOBY_TRAP,
    COMMUNICATIONS_DOWN,
    DRAW_EVENT,
    DRAW_RESERVE,
    EQUIPMENT_FAILURE,
    GAIN_ORDER,
    GENESTEALER_CARD,
    LIFT_BLIPS,
    LOSE_EQUIPMENT,
    LURE,
    LURE_OF_CHAOS,
    MASTER_CONTROL,
    MECHANICAL_ASSAULT,
    MOST_REDEPLOYED,
    MOTHERSHIP_COMMUNICATION,
    MOTHERSHIP_SCAN,
    NAME_BOARD,
    NEED_NO_LOT,
    NEW_ORDERS,
    OUT_OF_AMMUNITION,
    PLACE_BLIP,
    PLACE_GENESTEALER,
    PSYCHIC_ATTACK,
    REDEPLOY,
    REDEPLOYMENT,
    REPORT_IN,
    SINGLE_OUT,
    TASK_FORCE,
    TELEPORT,
    TELEPORTER,
    WEAPONS_JAMMED,
)
from tablee.games.crusade.battle import EVEN_ODDS, Battle
from tablee.games.crusade.catalogue import (
    BOLTER,
    CHAOS_MARINE,
    EQUIPMENT,
    EVENTS,
    GENESTEALER,
    HEAVY_DIE,
    MISSILE,
    NONE,
    ORDERS,
    SHOT,
    members,
)
from tablee.games.crusade.pieces import Figure, Squad
from tablee.games.crusade.ship import CORRIDOR
from tablee.games.crusade.steps import (
    BOARD,
    DIE,
    EVENT,
    GAIN,
    LOT_BOARD,
    LOT_EQUIPMENT,
    LOT_FIGURE,
    LOT_SQUAD,
    LOT_SQUARE,
    RESERVE,
)
from tablee.games.crusade.tasks import Task
from tablee.games.crusade.wounds import kill

LURED_ON: Final = 3
TASK_FORCE_BLIPS: Final = 2


# The steps that a card needs. A task that finds nothing to offer is dropped.


def run(battle: Battle, task: Task) -> None:
    kind = task.kind
    if kind == DRAW_EVENT:
        draw_card(battle, task, EVENT, battle.deck)
    elif kind == DRAW_RESERVE:
        draw_card(battle, task, RESERVE, battle.reserve)
    elif kind == SINGLE_OUT:
        draw_lot(battle, task, LOT_FIGURE, conditions.figures_for(battle, task.a))
        draw_lot(battle, task, LOT_SQUAD, conditions.squads_for(battle, task.a))
    elif kind == LOSE_EQUIPMENT:
        draw_lot(battle, task, LOT_EQUIPMENT, members(battle.squads[task.a].equipment))
    elif kind == LIFT_BLIPS:
        draw_lot(battle, task, LOT_FIGURE, conditions.placed_blips(battle))
    elif kind == REDEPLOY:
        draw_lot(battle, task, LOT_BOARD, members(battle.scanned))
    elif kind == NAME_BOARD:
        ask(battle, task, first_seat_in_play(battle), BOARD, conditions.boards_with_blips(battle))
    elif kind == GAIN_ORDER:
        ask(battle, task, task.a, GAIN, conditions.orders_to_gain(battle.squads[task.a]))
    else:
        run_on_figure(battle, task, battle.figures[task.a])


def run_on_figure(battle: Battle, task: Task, figure: Figure) -> None:
    if task.kind == PLACE_GENESTEALER and figure.id in conditions.figures_for(battle, GENESTEALER_CARD):
        draw_lot(battle, task, LOT_SQUARE, conditions.free_squares_beside(battle, figure))
    elif task.kind == LURE and figure.id in conditions.figures_for(battle, LURE_OF_CHAOS):
        battle.draw(task, attacks.OUTCOMES[HEAVY_DIE], attacks.ODDS[HEAVY_DIE])
    elif task.kind == TELEPORT and figure.id in conditions.figures_for(battle, TELEPORTER):
        draw_lot(
            battle,
            task,
            LOT_FIGURE,
            [number for number in conditions.figures_for(battle, TELEPORTER) if number != figure.id],
        )


def answer(battle: Battle, task: Task, action: int) -> None:
    kind = task.kind
    if kind == DRAW_EVENT:
        play_card(battle, action - EVENT, battle.deck, "deck")
    elif kind == DRAW_RESERVE:
        play_card(battle, action - RESERVE, battle.reserve, "reserve")
    elif kind == SINGLE_OUT and action >= LOT_FIGURE:
        befall_figure(battle, task.a, battle.figures[action - LOT_FIGURE])
    elif kind == SINGLE_OUT:
        befall_squad(battle, task.a, battle.squads[action - LOT_SQUAD])
    elif kind == PLACE_GENESTEALER:
        place_genestealer(battle, battle.figures[task.a], action - LOT_SQUARE)
    elif kind == LURE:
        lure(battle, battle.figures[task.a], action - DIE)
    elif kind == LOSE_EQUIPMENT:
        lose_equipment(battle, battle.squads[task.a], action - LOT_EQUIPMENT)
    elif kind == TELEPORT:
        trade_places(battle, battle.figures[task.a], battle.figures[action - LOT_FIGURE])
    elif kind == LIFT_BLIPS:
        lift_blip(battle, battle.figures[action - LOT_FIGURE], task.a - 1)
    elif kind == REDEPLOY:
        redeploy(battle, action - LOT_BOARD)
    elif kind == NAME_BOARD:
        reveal_board(battle, action - BOARD)
    else:
        gain_order(battle, battle.squads[task.a], action - GAIN, task.b)


def draw_card(battle: Battle, task: Task, first: int, pile: list[int]) -> None:
    cards: list[int] = []
    weights: list[int] = []
    for event, copies in enumerate(pile):
        if copies > 0:
            cards.append(first + event)
            weights.append(copies)
    if cards:
        battle.draw(task, cards, weights)


def draw_lot(battle: Battle, task: Task, first: int, choices: list[int]) -> None:
    if choices:
        battle.draw(task, [first + choice for choice in choices], EVEN_ODDS)


def ask(battle: Battle, task: Task, seat: int, first: int, choices: list[int]) -> None:
    if choices:
        battle.ask(task, seat, [first + choice for choice in choices])


def first_seat_in_play(battle: Battle) -> int:
    return min([squad.seat for squad in battle.squads if battle.in_play(squad.seat)])


# The cards.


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
    battle.tell_of("appeared", ground.new_alien(battle, GENESTEALER, square), beside=battle.portrait(marine))


def lure(battle: Battle, marine: Figure, die: int) -> None:
    battle.tell_of("lured", marine, die=die, turned=die == LURED_ON)
    if die == LURED_ON:
        square = marine.square
        kill(battle, marine, NONE, "lured")
        battle.tell_of("appeared", ground.new_alien(battle, CHAOS_MARINE, square), beside=None)


def lose_equipment(battle: Battle, squad: Squad, card: int) -> None:
    squad.equipment &= ~(1 << card)
    tell_effect(battle, EQUIPMENT_FAILURE, seat=squad.seat, equipment=EQUIPMENT[card])


def trade_places(battle: Battle, first: Figure, second: Figure) -> None:
    squares = [second.square, first.square]
    ground.lift(battle, second)
    ground.put(battle, first, squares[0])
    ground.put(battle, second, squares[1])
    if battle.telling:
        battle.tell("teleported", figures=[battle.portrait(first), battle.portrait(second)])


def lift_blip(battle: Battle, blip: Figure, more: int) -> None:
    """Placed anew, it will move after the others."""
    battle.tell_of("blip_lifted", blip)
    ground.lift(battle, blip)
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
