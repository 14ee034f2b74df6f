"""What a step would do, for the picture and the bots. It asks the rules themselves, so it cannot differ from them."""

from __future__ import annotations

from typing import final

from tablee.core.position_keys import NONE
from tablee.games.crusade.bot.rerolls import Chances, Reroller, first_rolls, reroller_for_the_table, rerolls_left
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.attacks import Attack
from tablee.games.crusade.rules.figures import MELEE
from tablee.games.crusade.rules.pieces import ABOARD, Figure
from tablee.games.crusade.rules.ship import line_of_sight
from tablee.games.crusade.rules.squads import orders, walking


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
    return line_of_sight.seen_from(battle.ship, marine.square, battle.doors) if marine.status is ABOARD else []


def risks(battle: Battle, attack: Attack) -> list[Risk]:
    """Everyone whom an attack may hurt: friends too, and in a melee the attacker, who comes last.

    The odds are exact when each re-roll goes as the `normal` bot's, and a cannon's total goes first to its target.
    """
    found = at_risk(battle, attack)
    for defence, odds in totals(first_rolls(attack.defence(battle))).items():
        reroller = Reroller(battle, attack, defence)
        add_losses(found, reroller, reroller.settled(first_rolls(reroller.dice), attack.rerolls(battle)), odds)
    return found


def risks_of_reroll(battle: Battle, die: int) -> list[Risk]:
    """The same once the dice are down, if the one of that index is rolled again, or with NONE if all are kept."""
    reroller = reroller_for_the_table(battle)
    found = at_risk(battle, reroller.attack)
    faces = tuple(battle.dice[: len(reroller.dice)])
    ends = {faces: 1.0} if die == NONE else reroller.settled(reroller.rolled(faces, die), rerolls_left(battle) - 1)
    add_losses(found, reroller, ends, 1.0)
    return found


def at_risk(battle: Battle, attack: Attack) -> list[Risk]:
    found = [Risk(victim) for victim in attack.victims(battle)]
    return [*found, Risk(battle.figures[attack.attacker])] if attack.weapon is MELEE else found


def add_losses(found: list[Risk], reroller: Reroller, ends: Chances, odds: float) -> None:
    for faces, chance in ends.items():
        for index, lost in enumerate(reroller.losses(faces)):
            found[index].add(lost, chance * odds)


def totals(chances: Chances) -> dict[int, float]:
    found: dict[int, float] = {}
    for faces, chance in chances.items():
        found[sum(faces)] = found.get(sum(faces), 0.0) + chance
    return found
