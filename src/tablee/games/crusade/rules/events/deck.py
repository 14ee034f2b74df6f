"""The event deck, the reserve, and the steps that a card needs. A task that finds nothing to offer is dropped."""

from tablee.games.crusade.rules.aliens.tasks import (
    DRAW_EVENT,
    DRAW_RESERVE,
    GAIN_ORDER,
    LIFT_BLIPS,
    LOSE_EQUIPMENT,
    LURE,
    NAME_BOARD,
    PLACE_GENESTEALER,
    REDEPLOY,
    SINGLE_OUT,
    TELEPORT,
)
from tablee.games.crusade.rules.battle import EVEN_ODDS, Battle
from tablee.games.crusade.rules.combat.dice import ODDS, OUTCOMES
from tablee.games.crusade.rules.events import conditions
from tablee.games.crusade.rules.events.cards import GENESTEALER_CARD, LURE_OF_CHAOS, TELEPORTER
from tablee.games.crusade.rules.events.effects import (
    befall_figure,
    befall_squad,
    gain_order,
    lift_blip,
    lose_equipment,
    lure,
    place_genestealer,
    play_card,
    redeploy,
    reveal_board,
    trade_places,
)
from tablee.games.crusade.rules.figures import HEAVY_DIE, members
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.steps import (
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
from tablee.games.crusade.rules.tasks import Task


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
        battle.draw(task, OUTCOMES[HEAVY_DIE], ODDS[HEAVY_DIE])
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
