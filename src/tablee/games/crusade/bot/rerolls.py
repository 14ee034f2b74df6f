"""Which die the `normal` bot rolls again. The odds that the table shows assume the same choice."""

from __future__ import annotations

from itertools import product
from typing import Final, cast, final

from tablee.core.position_keys import NONE
from tablee.games.crusade.bot.odds import FRIENDLY_FIRE, worth_of_life
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat import cannon
from tablee.games.crusade.rules.combat.attacks import Attack
from tablee.games.crusade.rules.combat.wounds import armour_of
from tablee.games.crusade.rules.figures import CANNON, HEAVY_DIE, MARINE, MELEE, Die, total_of
from tablee.games.crusade.rules.pieces import Figure

BETTER: Final = 1e-9

Roll = tuple[int, ...]
Chances = dict[Roll, float]
FIRST_ROLLS: Final[dict[Roll, Chances]] = {}


def first_rolls(dice: list[Die]) -> Chances:
    """Each way that the dice may fall, with its chance."""
    key = tuple([die.number for die in dice])
    if key not in FIRST_ROLLS:
        falls = [in_order(dice, list(faces)) for faces in product(*[die.faces for die in dice])]
        found: Chances = {}
        for faces in falls:
            found[faces] = found.get(faces, 0.0) + 1 / len(falls)
        FIRST_ROLLS[key] = found
    return FIRST_ROLLS[key]


def in_order(dice: list[Die], faces: list[int]) -> Roll:
    """Dice of one colour are alike, so their faces are sorted."""
    heavy = dice.count(HEAVY_DIE)
    return tuple(sorted(faces[:heavy]) + sorted(faces[heavy:]))


def weight_of(battle: Battle, victim: Figure) -> float:
    """What each life that it loses to a marine's attack is worth."""
    return worth_of_life(battle, victim) * (-FRIENDLY_FIRE if victim.side is MARINE else 1.0)


@final
class Reroller:
    """A marine's attack, against a defence that has been rolled: what its dice are worth, kept or rolled again."""

    def __init__(self, battle: Battle, attack: Attack, defence: int) -> None:
        self.battle = battle
        self.attack = attack
        self.defence = defence
        self.dice = attack.dice(battle)
        self.victims = attack.victims(battle)
        self.worths: dict[tuple[Roll, int], float] = {}

    def losses(self, faces: Roll) -> list[int]:
        """The wounds that these dice deal each victim, and last the attacker in a melee."""
        battle, attack, shown = self.battle, self.attack, list(faces)
        if attack.weapon is MELEE:
            margin = total_of(shown) - self.defence
            return [max(0, margin), max(0, -margin)]
        return [max(0, attack.force_on(battle, each, shown) - armour_of(battle, each)) for each in self.victims]

    def worth_kept(self, faces: Roll) -> float:
        battle, attacker = self.battle, self.battle.figures[self.attack.attacker]
        if self.attack.weapon is CANNON:
            return worth_shared(battle, cannon.visible_targets(battle, attacker), total_of(list(faces)))
        losses, worth = self.losses(faces), 0.0
        for index, victim in enumerate(self.victims):
            worth += min(victim.life, losses[index]) * weight_of(battle, victim)
        if self.attack.weapon is MELEE:
            worth -= min(attacker.life, losses[-1]) * worth_of_life(battle, attacker)
        return worth

    def worth(self, faces: Roll, rerolls: int) -> float:
        if (faces, rerolls) not in self.worths:
            best = self.worth_kept(faces) if rerolls == 0 else self.worth(faces, 0)
            for index in range(len(faces) if rerolls > 0 else 0):
                best = max(best, self.worth_rolled(faces, index, rerolls - 1))
            self.worths[faces, rerolls] = best
        return self.worths[faces, rerolls]

    def worth_rolled(self, faces: Roll, index: int, rerolls: int) -> float:
        mean = 0.0
        for after, chance in self.rolled(faces, index).items():
            mean += chance * self.worth(after, rerolls)
        return mean

    def rolled(self, faces: Roll, index: int) -> Chances:
        """How the dice may lie once that one has been rolled again."""
        sides, shown = self.dice[index].faces, list(faces)
        found: Chances = {}
        for face in set(sides):
            shown[index] = face
            found[in_order(self.dice, shown)] = sides.count(face) / len(sides)
        return found

    def die_to_roll(self, faces: Roll, rerolls: int) -> int:
        """Its index, or NONE to keep them all. Of equals the lowest face, so that the dice's order does not matter."""
        if rerolls == 0:
            return NONE
        best, best_worth = NONE, self.worth(in_order(self.dice, list(faces)), 0)
        for _, _, index in sorted([(faces[place], self.dice[place].number, place) for place in range(len(faces))]):
            worth = self.worth_rolled(faces, index, rerolls - 1)
            if worth > best_worth + BETTER:
                best, best_worth = index, worth
        return best

    def settled(self, chances: Chances, rerolls: int) -> Chances:
        """How dice that lie so will lie in the end."""
        if rerolls == 0:
            return chances
        found: Chances = {}
        for faces, chance in chances.items():
            index = self.die_to_roll(faces, rerolls)
            ends = {faces: 1.0} if index == NONE else self.settled(self.rolled(faces, index), rerolls - 1)
            for end, odds in ends.items():
                found[end] = found.get(end, 0.0) + chance * odds
        return found


def worth_shared(battle: Battle, targets: list[Figure], points: int) -> float:
    """Of a cannon's total, given as the bot gives it: to the most valuable target that it can still hurt."""
    worth = 0.0
    for _, number in sorted([(-worth_of_life(battle, target), target.id) for target in targets]):
        target = battle.figures[number]
        lost = min(target.life, points - armour_of(battle, target))
        if lost > 0:
            worth += lost * worth_of_life(battle, target)
            points -= armour_of(battle, target) + lost
    return worth


def reroller_for_the_table(battle: Battle) -> Reroller:
    """Of the attack whose dice have just been rolled."""
    attack = cast(Attack, battle.tasks[-1])
    return Reroller(battle, attack, total_of(battle.dice[len(attack.dice(battle)) :]))


def rerolls_left(battle: Battle) -> int:
    return cast(Attack, battle.tasks[-1]).rerolls(battle) - battle.rerolls


def die_to_reroll(battle: Battle) -> int:
    reroller = reroller_for_the_table(battle)
    return reroller.die_to_roll(tuple(battle.dice[: len(reroller.dice)]), rerolls_left(battle))
