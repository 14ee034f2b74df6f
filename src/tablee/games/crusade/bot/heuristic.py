"""The `normal` bot. It remembers nothing: at each step it weighs attack, danger and progress afresh."""

from tablee.core.position_keys import NONE
from tablee.games.crusade.bot.marine import command
from tablee.games.crusade.bot.odds import worth_of_life
from tablee.games.crusade.bot.rerolls import die_to_reroll
from tablee.games.crusade.bot.squad import choose_among, ready_marines
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.combat.cannon import Share
from tablee.games.crusade.rules.pieces import chapter_of
from tablee.games.crusade.rules.squads.building import BUILDING
from tablee.games.crusade.rules.squads.equipment import Look
from tablee.games.crusade.rules.steps import FIXED_NAMES, HIT, KEEP, LOOK, REROLL


def choose(battle: Battle) -> int:
    if battle.tasks:
        return answer(battle, battle.tasks[-1])
    if battle.stage is BUILDING:
        return recruit(battle)
    if battle.turn.marine != NONE:
        return command(battle, battle.figures[battle.turn.marine])
    return choose_among(battle, ready_marines(battle))


def answer(battle: Battle, task: Task) -> int:
    offered = battle.offered
    if KEEP in offered:
        die = die_to_reroll(battle)
        return KEEP if die == NONE else REROLL + die
    if isinstance(task, Share):
        worths = [worth_of_life(battle, battle.figures[action - HIT]) for action in offered]
        return offered[worths.index(max(worths))]
    if isinstance(task, Look):
        distances = battle.ship.distances(battle.figures[battle.turn.marine].square)
        away = [distances[battle.figures[action - LOOK].square] for action in offered]
        return offered[away.index(min(away))]
    return offered[0]


def recruit(battle: Battle) -> int:
    """The ready-made squad. One that was begun is completed as like it as it can be."""
    ready = chapter_of(battle.squads[battle.player]).ready_made
    for name in ["ready_made", *ready["figures"], *ready["equipment"], ready["order"]]:
        if FIXED_NAMES.index(f"take {name}") in battle.offered:
            return FIXED_NAMES.index(f"take {name}")
    return battle.offered[0]
