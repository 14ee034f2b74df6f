"""What a step would do, for the picture and the bots. It asks the rules themselves, so it cannot differ from them."""

from __future__ import annotations

from typing import final

from tablee.games.crusade.bot.rerolls import Chances, Reroller, first_rolls, reroller_for_the_table, rerolls_left
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat import attacks
from tablee.games.crusade.rules.combat.dice import defence_dice, rerolls_allowed
from tablee.games.crusade.rules.figures import MELEE, NONE
from tablee.games.crusade.rules.pieces import ABOARD, Figure
from tablee.games.crusade.rules.ship import line_of_sight
from tablee.games.crusade.rules.squads import marines, orders, walking
from tablee.games.crusade.rules.steps import HIT, LOT_SQUARE, SELECT, SHOOT, SHOOT_SQUARE, SHOOT_TOWARD
from tablee.games.crusade.rules.tasks import Task


@final
class Risk:
    """One figure that an attack may hurt. `losses[n]` is the chance that it loses exactly n life."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.losses = [0.0] * (figure.life + 1)

    def add(self, lost: int, chance: float) -> None:
        self.losses[max(0, min(self.figure.life, lost))] += chance

    @property
    def hurt(self) -> float:
        return sum(self.losses[1:], 0.0)

    @property
    def mean(self) -> float:
        return sum([lost * chance for lost, chance in enumerate(self.losses)], 0.0)

    @property
    def killed(self) -> float:
        return self.losses[-1]


def paths(battle: Battle, marine: Figure) -> dict[int, list[int]]:
    """Where `to` can take him, each with its path from his own square. For one not selected, once he is."""
    turn = battle.turn
    if turn.marine != marine.id:
        battle.turn = turn.copy()
        battle.turn.select(marine.id)
    walks = walking.walks(battle, marine.square, orders.steps_left(battle, marine))
    battle.turn = turn
    stops: list[int] = []
    walking.add_stops(battle, walks, 0, stops)
    return {square: walking.path_to(walks, square) for square in stops}


def seen_by(battle: Battle, marine: Figure) -> list[int]:
    """The squares on which he would reveal a blip."""
    return line_of_sight.seen_from(battle.ship, marine.square, battle.doors) if marine.status == ABOARD else []


def is_attack(action: int) -> bool:
    """Whether a selected marine's action is a `shoot` or a `melee`."""
    return SHOOT_TOWARD <= action < SELECT or SHOOT <= action < HIT or SHOOT_SQUARE <= action < LOT_SQUARE


def attack_for(battle: Battle, action: int) -> Task:
    return marines.attack_by(battle.figures[battle.turn.marine], action)


def risks(battle: Battle, attack: Task) -> list[Risk]:
    """Everyone whom an attack may hurt: friends too, and in a melee the attacker, who comes last.

    The odds are exact when each re-roll goes as the `normal` bot's, and a cannon's total goes first to its target.
    """
    found = at_risk(battle, attack)
    for defence, odds in totals(first_rolls(defence_dice(battle, attack))).items():
        reroller = Reroller(battle, attack, defence)
        add_losses(found, reroller, reroller.settled(first_rolls(reroller.dice), rerolls_allowed(battle, attack)), odds)
    return found


def risks_of_reroll(battle: Battle, die: int) -> list[Risk]:
    """The same once the dice are down, if the one of that index is rolled again, or with NONE if all are kept."""
    reroller, found = reroller_for_the_table(battle), at_risk(battle, battle.tasks[-1])
    faces = tuple(battle.dice[: len(reroller.dice)])
    ends = {faces: 1.0} if die == NONE else reroller.settled(reroller.rolled(faces, die), rerolls_left(battle) - 1)
    add_losses(found, reroller, ends, 1.0)
    return found


def at_risk(battle: Battle, attack: Task) -> list[Risk]:
    found = [Risk(victim) for victim in attacks.victims(battle, attack)]
    return [*found, Risk(battle.figures[attack.a])] if attack.b == MELEE else found


def add_losses(found: list[Risk], reroller: Reroller, ends: Chances, odds: float) -> None:
    for faces, chance in ends.items():
        for index, lost in enumerate(reroller.losses(faces)):
            found[index].add(lost, chance * odds)


def totals(chances: Chances) -> dict[int, float]:
    found: dict[int, float] = {}
    for faces, chance in chances.items():
        found[sum(faces)] = found.get(sum(faces), 0.0) + chance
    return found
