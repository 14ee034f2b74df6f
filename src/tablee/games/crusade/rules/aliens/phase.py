"""The solo rules' one entry: scans, and the alien phase in its order."""

from typing import Final

from tablee.games.crusade.rules.aliens import activation, scanning
from tablee.games.crusade.rules.aliens.blip_turn import move_blip
from tablee.games.crusade.rules.aliens.tasks import (
    ACTIVATE,
    AIM,
    ALIENS_ACT,
    BLIPS_ACT,
    DRAW_BLIP,
    DRAW_EVENT,
    DRAW_RESERVE,
    END_PHASE,
    PLACE_BLIP,
    SCAN,
    TAKE_COVER,
)
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.wounds import kill
from tablee.games.crusade.rules.events import deck
from tablee.games.crusade.rules.events.cards import ALIEN_ELITE
from tablee.games.crusade.rules.figures import ALIEN, EVENTS, NONE, holds
from tablee.games.crusade.rules.pieces import HIDDEN, Figure
from tablee.games.crusade.rules.steps import BLIP, DIE, LOT_SQUARE
from tablee.games.crusade.rules.tasks import Task

PHASE: Final[list[Task]] = [Task(kind) for kind in (DRAW_EVENT, DRAW_RESERVE, ALIENS_ACT, BLIPS_ACT, END_PHASE)]


def scan(battle: Battle, board: int) -> None:
    """Scan the board next, unless that has been done."""
    battle.push(Task(SCAN, board))


def start_alien_phase(battle: Battle) -> None:
    if battle.telling:
        battle.tell("alien_phase", round=battle.round, events_left=sum(battle.deck))
    for task in reversed(PHASE):
        battle.push(task)


def run(battle: Battle, task: Task) -> None:
    kind = task.kind
    if kind >= ACTIVATE:
        act(battle, task, battle.figures[task.a])
    elif kind == SCAN:
        scanning.roll(battle, task)
    elif kind == DRAW_BLIP:
        scanning.draw_blip(battle, task)
    elif kind == PLACE_BLIP:
        scanning.draw_square(battle, task)
    elif kind == ALIENS_ACT:
        call_next_alien(battle, task)
    elif kind == BLIPS_ACT:
        call_blips(battle)
    elif kind == END_PHASE:
        end_phase(battle)
    else:
        deck.run(battle, task)


def answer(battle: Battle, task: Task, action: int) -> None:
    if task.kind == SCAN:
        scanning.count_blips(battle, task, action - DIE)
    elif task.kind == DRAW_BLIP:
        scanning.take_blip(battle, task, action - BLIP)
    elif task.kind == PLACE_BLIP:
        scanning.place_blip(battle, task, action - LOT_SQUARE)
    else:
        deck.answer(battle, task, action)


def call_next_alien(battle: Battle, task: Task) -> None:
    """In the order revealed, so one that is revealed meanwhile comes last."""
    for number in battle.aliens:
        alien = battle.figures[number]
        if not alien.acted:
            alien.acted = True
            battle.push(task)
            battle.push(Task(ACTIVATE, number))
            if holds(alien.boosts, ALIEN_ELITE):
                battle.push(Task(ACTIVATE, number))
            return


def call_blips(battle: Battle) -> None:
    """In the order placed. One that is revealed meanwhile keeps its turn, and takes it as an alien."""
    for number in reversed(battle.blips):
        battle.push(Task(ACTIVATE, number))


def act(battle: Battle, task: Task, alien: Figure) -> None:
    """The dead do nothing more."""
    if alien.side != ALIEN or alien.square == NONE:
        return
    if alien.status == HIDDEN:
        move_blip(battle, alien)
    elif task.kind == ACTIVATE:
        activation.activate(battle, alien)
    elif task.kind == AIM:
        activation.aim(battle, alien, task.b, task.c)
    elif task.kind == TAKE_COVER:
        activation.take_cover(battle, alien)
    else:
        kill(battle, alien, NONE, EVENTS[task.b])


def end_phase(battle: Battle) -> None:
    battle.effects = 0
    for number in battle.aliens:
        battle.figures[number].acted = False
        battle.figures[number].boosts = 0
    for squad in battle.squads:
        squad.blinded = False
