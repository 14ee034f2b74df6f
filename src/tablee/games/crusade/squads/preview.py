"""What a step would do, for the picture and the bots. It asks the rules themselves, so it cannot differ from them."""

from __future__ import annotations

from itertools import product
from typing import Final, final

from tablee.games.crusade.combat import attacks
from tablee.games.crusade.combat.dice import attack_dice, defence_dice, rerolls_allowed
from tablee.games.crusade.combat.wounds import armour_of
from tablee.games.crusade.model.battle import Battle
from tablee.games.crusade.model.catalogue import FACES, MELEE, NONE
from tablee.games.crusade.model.pieces import ABOARD, Figure
from tablee.games.crusade.model.tasks import Task
from tablee.games.crusade.ship import sight
from tablee.games.crusade.squads import marines, orders, walking
from tablee.games.crusade.steps import HIT, SELECT, SHOOT, SHOOT_SQUARE, SHOOT_TOWARD

SIDES_OF_A_DIE: Final = 6

Roll = tuple[int, ...]
ROLLS: Final[dict[tuple[Roll, int], dict[Roll, float]]] = {}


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
    return sight.seen_from(battle.ship, marine.square, battle.doors) if marine.status == ABOARD else []


def is_attack(action: int) -> bool:
    """Whether a selected marine's action is a `shoot` or a `melee`."""
    return SHOOT_TOWARD <= action < SELECT or SHOOT <= action < HIT or action >= SHOOT_SQUARE


def attack_for(battle: Battle, action: int) -> Task:
    return marines.attack_by(battle.figures[battle.turn.marine], action)


def risks(battle: Battle, attack: Task) -> list[Risk]:
    """Everyone whom an attack may hurt: friends too, and in a melee the attacker, who comes last.

    The odds are exact when each re-roll goes as `die_to_reroll` says, and a cannon's total goes first to its target.
    """
    own = rolls(attack_dice(battle, attack), rerolls_allowed(battle, attack))
    found = [Risk(victim) for victim in attacks.victims(battle, attack)]
    if attack.b == MELEE:
        found.append(Risk(battle.figures[attack.a]))
        for defence, odds in totals(rolls(defence_dice(battle, attack), 0)).items():
            for total, chance in totals(own).items():
                found[0].add(total - defence, chance * odds)
                found[1].add(defence - total, chance * odds)
        return found
    for risk in found:
        armour = armour_of(battle, risk.figure)
        for faces, chance in own.items():
            risk.add(attacks.force_on(battle, attack, risk.figure, list(faces)) - armour, chance)
    return found


def die_to_reroll(dice: list[int], faces: list[int]) -> int:
    """The index of the die that lies furthest below its mean, or NONE if no re-roll would raise the mean total."""
    best, best_gain = NONE, 0
    for index, die in enumerate(dice):
        gain = sum(FACES[die]) - SIDES_OF_A_DIE * faces[index]
        if gain > best_gain:
            best, best_gain = index, gain
    return best


def rolls(dice: list[int], rerolls: int) -> dict[Roll, float]:
    """Each way that the dice may lie in the end, with its chance."""
    key = (tuple(dice), rerolls)
    if key not in ROLLS:
        ROLLS[key] = first_rolls(dice) if rerolls == 0 else after_reroll(dice, rolls(dice, rerolls - 1))
    return ROLLS[key]


def first_rolls(dice: list[int]) -> dict[Roll, float]:
    found: dict[Roll, float] = {}
    for faces in product(*[sorted(set(FACES[die])) for die in dice]):
        found[faces] = 1.0
        for die, face in zip(dice, faces, strict=True):
            found[faces] *= FACES[die].count(face) / SIDES_OF_A_DIE
    return found


def after_reroll(dice: list[int], before: dict[Roll, float]) -> dict[Roll, float]:
    found = dict.fromkeys(before, 0.0)
    for faces, chance in before.items():
        index = die_to_reroll(dice, list(faces))
        if index == NONE:
            found[faces] += chance
            continue
        for face in FACES[dice[index]]:
            found[(*faces[:index], face, *faces[index + 1 :])] += chance / SIDES_OF_A_DIE
    return found


def totals(chances: dict[Roll, float]) -> dict[int, float]:
    found: dict[int, float] = {}
    for faces, chance in chances.items():
        found[sum(faces)] = found.get(sum(faces), 0.0) + chance
    return found
