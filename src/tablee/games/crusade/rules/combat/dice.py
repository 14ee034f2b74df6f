"""Which dice an attack rolls, and how many of them may be rolled again."""

from typing import Final

from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import (
    ASSAULT_BLADES,
    BIONIC_ARM,
    BIONIC_EYE,
    BOLT_PISTOLS,
    BOLTER,
    DEFENCES_DICE,
    DIGITAL_WEAPONS,
    EXPLOSION,
    EXPLOSION_DICE,
    FACES,
    HEAVY_DIE,
    HEAVY_WEAPON_DICE,
    LIGHT_DIE,
    MARINE,
    MELEE,
    MELEE_DICE,
    NONE,
    PHOTON_GRENADES,
    RANK,
    SERGEANT_RANK,
    SHOT,
    SHOT_DICE,
    TARGETER,
)
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.steps import DIE
from tablee.games.crusade.rules.tasks import Task

MELTA_DICE: Final[list[int]] = [HEAVY_DIE, HEAVY_DIE]
OUTCOMES: Final[list[list[int]]] = [[DIE + face for face in sorted(set(faces))] for faces in FACES]
ODDS: Final[list[list[int]]] = [[faces.count(face) for face in sorted(set(faces))] for faces in FACES]


def melee_dice(battle: Battle, figure: Figure) -> list[int]:
    if figure.kind == BOLTER and battle.squads[figure.seat].has(BOLT_PISTOLS):
        return [*MELEE_DICE[BOLTER], LIGHT_DIE]
    return MELEE_DICE[figure.kind]


def has_blades(battle: Battle, figure: Figure) -> bool:
    return figure.kind == BOLTER and battle.squads[figure.seat].has(ASSAULT_BLADES)


def attack_dice(battle: Battle, attack: Task) -> list[int]:
    if attack.b == MELEE:
        dice = melee_dice(battle, battle.figures[attack.a])
        return MELTA_DICE + dice if battle.turn.melta else dice
    if attack.b == SHOT:
        return DEFENCES_DICE if attack.a == NONE else SHOT_DICE[battle.figures[attack.a].kind]
    return EXPLOSION_DICE if attack.b == EXPLOSION else HEAVY_WEAPON_DICE


def defence_dice(battle: Battle, attack: Task) -> list[int]:
    """Photon grenades and assault blades each take the defender's best die away before it rolls."""
    if attack.b != MELEE:
        return []
    attacker = battle.figures[attack.a]
    dazzled = attacker.side == MARINE and battle.turn.order == PHOTON_GRENADES
    return melee_dice(battle, battle.figures[attack.c])[int(dazzled) + int(has_blades(battle, attacker)) :]


def rerolls_allowed(battle: Battle, attack: Task) -> int:
    """One for each card that applies."""
    if attack.a == NONE or battle.figures[attack.a].side != MARINE:
        return 0
    marine = battle.figures[attack.a]
    squad = battle.squads[marine.seat]
    allowed = int(attack.b != MELEE and squad.has(TARGETER[marine.kind]))
    if RANK[marine.kind] == SERGEANT_RANK:
        allowed += int(squad.has(DIGITAL_WEAPONS)) + int(squad.has(BIONIC_ARM if attack.b == MELEE else BIONIC_EYE))
    return allowed
