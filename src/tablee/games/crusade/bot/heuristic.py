"""The `normal` bot. It remembers nothing: at each step it weighs attack, danger and headway from where things stand."""

from tablee.games.crusade.bot.marine import command
from tablee.games.crusade.bot.odds import worth_of_life
from tablee.games.crusade.bot.rerolls import die_to_reroll
from tablee.games.crusade.bot.squad import choose_among, ready_marines
from tablee.games.crusade.rules.battle import MUSTER, Battle
from tablee.games.crusade.rules.figures import NONE, READY_MADE
from tablee.games.crusade.rules.steps import FIXED_NAMES, HIT, KEEP, LOOK, REROLL
from tablee.games.crusade.rules.tasks import LOOK_AT_BLIPS, SHARE, Task


def choose(battle: Battle) -> int:
    if battle.tasks:
        return answer(battle, battle.tasks[-1])
    if battle.stage == MUSTER:
        return recruit(battle)
    if battle.turn.marine != NONE:
        return command(battle, battle.figures[battle.turn.marine])
    return choose_among(battle, ready_marines(battle))


def answer(battle: Battle, task: Task) -> int:
    offered = battle.offered
    if KEEP in offered:
        die = die_to_reroll(battle)
        return KEEP if die == NONE else REROLL + die
    if task.kind == SHARE:
        worths = [worth_of_life(battle, battle.figures[action - HIT]) for action in offered]
        return offered[worths.index(max(worths))]
    if task.kind == LOOK_AT_BLIPS:
        distances = battle.ship.distances(battle.figures[battle.turn.marine].square)
        away = [distances[battle.figures[action - LOOK].square] for action in offered]
        return offered[away.index(min(away))]
    return offered[0]


def recruit(battle: Battle) -> int:
    """The ready-made squad. One that was begun is completed as like it as it can be."""
    ready = READY_MADE[battle.squads[battle.player].chapter]
    for name in ["ready_made", *ready["figures"], *ready["equipment"], ready["order"]]:
        if FIXED_NAMES.index(f"take {name}") in battle.offered:
            return FIXED_NAMES.index(f"take {name}")
    return battle.offered[0]
