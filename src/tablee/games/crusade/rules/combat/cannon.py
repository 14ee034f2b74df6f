"""A marine's assault cannon. Nobody dies until the whole total is shared out, so no new target appears meanwhile."""

from typing import Final

from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.combat.wounds import armour_of, hit
from tablee.games.crusade.rules.figures import CANNON, MARINE
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.steps import HIT


def visible_targets(battle: Battle, marine: Figure) -> list[Figure]:
    return [
        figure for figure in battle.figures if figure.is_enemy_aboard and placement.can_shoot(battle, marine, figure)
    ]


def cost_of_hit(battle: Battle, target: Figure) -> int:
    """The points that take one more life."""
    return 1 if target.id in battle.hits else armour_of(battle, target) + 1


def hits_on_offer(battle: Battle, marine: Figure, points: int) -> list[int]:
    return [
        HIT + target.id
        for target in visible_targets(battle, marine)
        if battle.hits.count(target.id) < target.life and cost_of_hit(battle, target) <= points
    ]


def can_share(battle: Battle, attacker: Figure, points: int) -> bool:
    return attacker.side is MARINE and len(hits_on_offer(battle, attacker, points)) > 0


class Share(Task):
    """The marine spends what is left of his total, one life at a time."""

    def __init__(self, attacker: int, points: int) -> None:
        self.attacker: Final = attacker
        self.points: Final = points

    def run(self, battle: Battle) -> None:
        marine = battle.figures[self.attacker]
        actions = hits_on_offer(battle, marine, self.points)
        if actions:
            battle.ask(self, marine.seat, actions)
            return
        hits, battle.hits = battle.hits, []
        for target in sorted(set(hits)):
            armour = armour_of(battle, battle.figures[target])
            hit(battle, battle.figures[target], armour + hits.count(target), armour, marine.id, CANNON)

    def answer(self, battle: Battle, action: int) -> None:
        target = battle.figures[action - HIT]
        battle.push(Share(self.attacker, self.points - cost_of_hit(battle, target)))
        battle.hits.append(target.id)

    def asking(self, battle: Battle) -> str:
        return "share"
