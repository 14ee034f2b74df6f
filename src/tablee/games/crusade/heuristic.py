"""The `normal` bot. It remembers nothing: at each step it weighs attack, danger and headway from where things stand."""

from tablee.games.crusade.bot.captain import choose_among
from tablee.games.crusade.bot.odds import worth_of_life
from tablee.games.crusade.bot.soldier import command
from tablee.games.crusade.combat.dice import attack_dice
from tablee.games.crusade.combat.wounds import armour_of
from tablee.games.crusade.model.battle import MUSTER, Battle
from tablee.games.crusade.model.catalogue import FACES, MELEE, NONE
from tablee.games.crusade.model.tasks import AT_FIGURE, LOOK_AT_BLIPS, SHARE, Task
from tablee.games.crusade.steps import HIT, KEEP, LOOK, REROLL, SELECT, TAKE_READY_MADE


def choose(battle: Battle) -> int:
    if battle.tasks:
        return answer(battle, battle.tasks[-1])
    if battle.stage == MUSTER:
        return TAKE_READY_MADE if TAKE_READY_MADE in battle.offered else battle.offered[-1]
    if battle.turn.marine != NONE:
        return command(battle, battle.figures[battle.turn.marine])
    return choose_among(battle, [battle.figures[action - SELECT] for action in battle.offered if action >= SELECT])


def answer(battle: Battle, task: Task) -> int:
    offered = battle.offered
    if KEEP in offered:
        return reroll(battle, task)
    if task.kind == SHARE:
        worths = [worth_of_life(battle, battle.figures[action - HIT]) for action in offered]
        return offered[worths.index(max(worths))]
    if task.kind == LOOK_AT_BLIPS:
        distances = battle.ship.distances(battle.figures[battle.turn.marine].square)
        away = [distances[battle.figures[action - LOOK].square] for action in offered]
        return offered[away.index(min(away))]
    return offered[0]


def reroll(battle: Battle, attack: Task) -> int:
    """The die that is furthest below its mean, or the least above it if a shot has failed as it stands."""
    dice = attack_dice(battle, attack)
    hopes = [sum(FACES[die]) / len(FACES[die]) - battle.dice[index] for index, die in enumerate(dice)]
    is_shot = attack.kind == AT_FIGURE and attack.b != MELEE
    failed = is_shot and sum(battle.dice) <= armour_of(battle, battle.figures[attack.c])
    return REROLL + hopes.index(max(hopes)) if max(hopes) > 0 or failed else KEEP
