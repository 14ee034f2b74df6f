"""A marine's assault cannon. Nobody falls until all is shared, so no target comes into view meanwhile."""

from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.wounds import armour_of, hit
from tablee.games.crusade.rules.figures import CANNON, MARINE
from tablee.games.crusade.rules.pieces import ABOARD, Figure
from tablee.games.crusade.rules.steps import HIT
from tablee.games.crusade.rules.tasks import SHARE, Task


def targets_in_sight(battle: Battle, marine: Figure) -> list[Figure]:
    return [
        figure
        for figure in battle.figures
        if figure.side != MARINE and figure.status == ABOARD and placement.can_shoot(battle, marine, figure)
    ]


def cost_of_hit(battle: Battle, target: Figure) -> int:
    """The points that take one more life."""
    return 1 if target.id in battle.hits else armour_of(battle, target) + 1


def hits_on_offer(battle: Battle, marine: Figure, points: int) -> list[int]:
    return [
        HIT + target.id
        for target in targets_in_sight(battle, marine)
        if battle.hits.count(target.id) < target.life and cost_of_hit(battle, target) <= points
    ]


def start_sharing(battle: Battle, attack: Task, total: int) -> None:
    if hits_on_offer(battle, battle.figures[attack.a], total):
        battle.push(Task(SHARE, attack.a, total))
    else:
        target = battle.figures[attack.c]
        hit(battle, target, total, armour_of(battle, target), attack.a, CANNON)


def share(battle: Battle, task: Task) -> None:
    marine = battle.figures[task.a]
    actions = hits_on_offer(battle, marine, task.b)
    if actions:
        battle.ask(task, marine.seat, actions)
        return
    hits, battle.hits = battle.hits, []
    for target in sorted(set(hits)):
        armour = armour_of(battle, battle.figures[target])
        hit(battle, battle.figures[target], armour + hits.count(target), armour, marine.id, CANNON)


def give_hit(battle: Battle, task: Task, action: int) -> None:
    target = battle.figures[action - HIT]
    battle.push(Task(SHARE, task.a, task.b - cost_of_hit(battle, target)))
    battle.hits.append(target.id)
