"""The order of play: each squad's turn, then the aliens' phase."""

from typing import Final, final

from tablee.core.bits import listed
from tablee.core.position_keys import NONE
from tablee.games.crusade.rules.aliens.phase import start_alien_phase
from tablee.games.crusade.rules.aliens.scanning import Scan
from tablee.games.crusade.rules.battle import EVEN_ODDS, RUNNING, Battle, Stage, Task
from tablee.games.crusade.rules.cards import ORDERS, Order
from tablee.games.crusade.rules.pieces import Figure, Squad, Turn
from tablee.games.crusade.rules.squads import deadline, marines, objectives
from tablee.games.crusade.rules.squads.objectives import FINISHED
from tablee.games.crusade.rules.steps import ABANDON, DONE, END, ORDER, SELECT


@final
class SquadTurn(Stage):
    """A squad may give an order, and then selects its marines one at a time."""

    def run(self, battle: Battle) -> None:
        turn = battle.turn
        if turn.marine != NONE:
            marine = battle.figures[turn.marine]
            if marine.in_play:
                battle.offer(turn.seat, marines.choices(battle, marine), EVEN_ODDS)
            else:
                finish_with(battle, marine)
        elif battle.in_play(turn.seat):
            battle.offer(turn.seat, squad_choices(battle, battle.squads[turn.seat]), EVEN_ODDS)
        else:
            end_turn(battle)

    def answer(self, battle: Battle, action: int) -> None:
        turn = battle.turn
        if action == DONE:
            finish_with(battle, battle.figures[turn.marine])
        elif turn.marine != NONE:
            marines.act(battle, battle.figures[turn.marine], action)
        elif action == END:
            end_turn(battle)
        elif action == ABANDON:
            objectives.abandon(battle)
        elif action >= SELECT:
            turn.select(action - SELECT)
        else:
            give_order(battle, battle.squads[turn.seat], ORDERS[action - ORDER])

    def asking(self, battle: Battle) -> str:
        return "select" if battle.turn.marine == NONE else "melta" if battle.turn.melta else "act"


@final
class AlienPhase(Stage):
    """The phase itself is all tasks, so this runs once they are done."""

    def run(self, battle: Battle) -> None:
        battle.round += 1
        start_turn(battle, 0)


SQUADS: Final[Stage] = SquadTurn("squads", squads_act=True)
ALIENS: Final[Stage] = AlienPhase("aliens")


def carry_on(battle: Battle) -> None:
    """Run on to the next choice or chance."""
    battle.player = RUNNING
    while battle.player == RUNNING:
        due: Task = battle.tasks.pop() if battle.tasks and battle.stage is not FINISHED else battle.stage
        due.run(battle)


def start_turn(battle: Battle, first: int) -> None:
    """Start the turn of the first squad still in play from that seat on, or else the aliens' phase."""
    for seat in range(first, len(battle.squads)):
        if battle.in_play(seat):
            battle.stage = SQUADS
            battle.turn = Turn(seat)
            if battle.telling:
                battle.tell("turn", seat=seat, round=battle.round, rounds_left=deadline.rounds_left(battle))
            return
    battle.turn = Turn(0)
    if deadline.rounds_left(battle) == 1:
        objectives.run_out_of_time(battle)
    else:
        battle.stage = ALIENS
        start_alien_phase(battle)


def squad_choices(battle: Battle, squad: Squad) -> list[int]:
    may_order = battle.turn.order is None and not squad.silenced
    choices = [END]
    for marine in battle.figures:
        if marine.seat != squad.seat:
            continue
        if marine.acted:
            may_order = False
        elif marine.in_play and not squad.keeps_idle(marine):
            choices.append(SELECT + marine.id)
    if may_order:
        for place, order in enumerate(listed(squad.orders)):
            choices.insert(1 + place, ORDER + order)
    if deadline.may_abandon(battle):
        choices.append(ABANDON)
    return choices


def give_order(battle: Battle, squad: Squad, order: Order) -> None:
    squad.orders &= ~order.bit
    battle.turn.order = order
    battle.tell("ordered", seat=squad.seat, order=order.name)


def finish_with(battle: Battle, marine: Figure) -> None:
    """The first marine onto a board scans it."""
    marine.acted = True
    fresh = battle.turn.entered & ~battle.scanned
    battle.turn.select(NONE)
    for board in reversed(listed(fresh)):
        battle.push(Scan(board, NONE))


def end_turn(battle: Battle) -> None:
    squad = battle.squads[battle.turn.seat]
    squad.recover()
    for marine in battle.figures:
        if marine.seat == squad.seat:
            marine.acted = False
    start_turn(battle, squad.seat + 1)
