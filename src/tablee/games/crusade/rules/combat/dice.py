"""Which dice an attack rolls, and how many of them may be rolled again."""

from typing import Final

from tablee.games.crusade.rules import cards
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.figures import (
    BOLTER,
    DICE,
    HEAVY_DIE,
    LIGHT_DIE,
    MARINE,
    MELEE,
    SERGEANT_RANK,
    Die,
    Weapon,
)
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.steps import DIE

MELTA_DICE: Final = [HEAVY_DIE, HEAVY_DIE]
OUTCOMES: Final = [[DIE + face for face in sorted(set(die.faces))] for die in DICE]
ODDS: Final = [[die.faces.count(face) for face in sorted(set(die.faces))] for die in DICE]


def roll(battle: Battle, task: Task, die: Die) -> None:
    battle.draw(task, OUTCOMES[die.number], ODDS[die.number])


def melee_dice(battle: Battle, figure: Figure) -> list[Die]:
    if figure.kind is BOLTER and battle.squads[figure.seat].has(cards.BOLT_PISTOLS):
        return [*BOLTER.melee_dice, LIGHT_DIE]
    return figure.kind.melee_dice


def has_blades(battle: Battle, figure: Figure) -> bool:
    return figure.kind is BOLTER and battle.squads[figure.seat].has(cards.ASSAULT_BLADES)


def striking_dice(battle: Battle, attacker: Figure, melta: bool) -> list[Die]:
    dice = melee_dice(battle, attacker)
    return MELTA_DICE + dice if melta else dice


def defence_dice(battle: Battle, attacker: Figure, defender: Figure) -> list[Die]:
    """Photon grenades and assault blades each take the defender's best die away before it rolls."""
    dazzled = attacker.side is MARINE and battle.turn.order is cards.PHOTON_GRENADES
    return melee_dice(battle, defender)[int(dazzled) + int(has_blades(battle, attacker)) :]


def rerolls_allowed(battle: Battle, attacker: Figure, weapon: Weapon) -> int:
    """One for each card that applies."""
    if attacker.side is not MARINE:
        return 0
    squad = battle.squads[attacker.seat]
    allowed = int(weapon is not MELEE and squad.equipment & cards.TARGETER_FOR[attacker.kind.number] != 0)
    if attacker.kind.rank is SERGEANT_RANK:
        bionics = cards.BIONIC_ARM if weapon is MELEE else cards.BIONIC_EYE
        allowed += int(squad.has(cards.DIGITAL_WEAPONS)) + int(squad.has(bionics))
    return allowed
