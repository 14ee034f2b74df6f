"""The solo rules' one entry: scans, and the alien phase in its order."""

from typing import Final

from tablee.core.rng import Rng
from tablee.games.crusade import activation, blips, events, scanning
from tablee.games.crusade.alien_tasks import (
    ACTIVATE,
    AIM,
    ALIEN_ELITE,
    ALIEN_SHAPES,
    ALIENS_ACT,
    BLIPS_ACT,
    DRAW_BLIP,
    DRAW_EVENT,
    DRAW_RESERVE,
    END_PHASE,
    GAIN_ORDER,
    NEED_NO_LOT,
    PLACE_BLIP,
    SCAN,
    SINGLE_OUT,
    TAKE_COVER,
    holds,
)
from tablee.games.crusade.battle import ALIENS, Battle
from tablee.games.crusade.catalogue import ALIEN, EVENTS, EXPLOSION, GUNS, MELEE, NONE
from tablee.games.crusade.pieces import DEAD, HIDDEN, Figure
from tablee.games.crusade.steps import BLIP, DIE, LOT_SQUARE
from tablee.games.crusade.tactics import shot_of
from tablee.games.crusade.tasks import Shape, Task
from tablee.games.crusade.wounds import kill

SHAPES: Final[list[Shape]] = ALIEN_SHAPES
PHASE: Final[list[Task]] = [Task(kind) for kind in (DRAW_EVENT, DRAW_RESERVE, ALIENS_ACT, BLIPS_ACT, END_PHASE)]


def scan(battle: Battle, board: int) -> None:
    """Scan the board next, unless that has been done."""
    battle.push(Task(SCAN, board))


def start_alien_phase(battle: Battle) -> None:
    if battle.telling:
        battle.tell("alien_phase", round=battle.round, events_left=sum(battle.deck))
    for task in reversed(PHASE):
        battle.push(task)


def redraw_blips(battle: Battle, rng: Rng) -> None:
    blips.redraw(battle, rng)


def task_fault(battle: Battle, task: Task) -> str:
    """What is wrong with a task read from a position, if anything."""
    if task.kind > PLACE_BLIP and battle.stage != ALIENS:
        return "belongs to the alien phase"
    if task.kind == SCAN and task.b == 0:
        return "has a die that shows 0"
    if task.kind == DRAW_BLIP and not 0 <= task.b - task.c <= battle.pool:
        return "must have from none to as many blips left to draw as the pool holds"
    if task.kind == GAIN_ORDER and not battle.in_play(task.a):
        return "is for a squad that is out of play"
    if task.kind == SINGLE_OUT and task.a in NEED_NO_LOT:
        return "names an event that singles nobody out"
    return activation_fault(task, battle.figures[task.a]) if task.kind >= ACTIVATE else ""


def activation_fault(task: Task, alien: Figure) -> str:
    if alien.side != ALIEN:
        return "must name an alien"
    if task.kind != ACTIVATE and alien.status == HIDDEN:
        return "names a blip, which only moves"
    weapons = [MELEE, EXPLOSION, *GUNS[alien.kind], *shot_of(alien)]
    if task.kind == AIM and alien.status != DEAD and task.b not in weapons:
        return "names a weapon that this alien does not have"
    return ""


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
        events.run(battle, task)


def answer(battle: Battle, task: Task, action: int) -> None:
    if task.kind == SCAN:
        scanning.count_blips(battle, task, action - DIE)
    elif task.kind == DRAW_BLIP:
        scanning.take_blip(battle, task, action - BLIP)
    elif task.kind == PLACE_BLIP:
        scanning.place_blip(battle, task, action - LOT_SQUARE)
    else:
        events.answer(battle, task, action)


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
        activation.move_blip(battle, alien)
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
