"""Wounds and deaths, and what they are worth."""

from typing import Final

from tablee.core.position_keys import NONE
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.cards import FORCE_FIELD
from tablee.games.crusade.rules.figures import ALIEN, MARINE, OBJECT, SERGEANT_RANK, Weapon
from tablee.games.crusade.rules.pieces import DEAD, Figure
from tablee.games.crusade.rules.squads import objectives

FORCE_FIELD_ARMOUR: Final = 3


def armour_of(battle: Battle, figure: Figure) -> int:
    if figure.kind is OBJECT:
        return battle.settings.object_armour
    if figure.kind.rank is SERGEANT_RANK and battle.squads[figure.seat].has(FORCE_FIELD):
        return FORCE_FIELD_ARMOUR
    return figure.kind.armour


def guns_of(figure: Figure) -> list[Weapon]:
    """What it fires. Each of a dreadnought's wounds has cost it the last of its weapons."""
    guns = figure.kind.guns
    return guns if len(guns) <= 1 else guns[: max(1, len(guns) - figure.kind.life + figure.life)]


def wound(battle: Battle, figure: Figure, lost: int, by: int, cause: str) -> None:
    """`by` is the id of who did it, or NONE."""
    armed = guns_of(figure)
    figure.life = max(0, figure.life - lost)
    if figure.life == 0:
        kill(battle, figure, by, cause)
    elif battle.telling:
        for gun in reversed(armed[len(guns_of(figure)) :]):
            battle.tell_of("disarmed", figure, weapon=gun.name)


def kill(battle: Battle, figure: Figure, by: int, cause: str) -> None:
    """Take a figure off its board for good. A marine is his squad's loss, and an alien its killer's gain."""
    seat = figure.seat if figure.side is MARINE else NONE if by == NONE else battle.figures[by].seat
    points = -figure.kind.points if figure.side is MARINE else 0 if seat == NONE else figure.kind.points
    if seat != NONE:
        battle.squads[seat].score += points
    if battle.telling:
        killer = None if by == NONE else battle.figure_facts(battle.figures[by])
        battle.tell_of("killed", figure, by=killer, cause=cause, seat=None if seat == NONE else seat, points=points)
    objectives.drop_item(battle, figure)
    placement.lift(battle, figure)
    figure.status = DEAD
    figure.life = figure.boosts = 0
    figure.acted = False
    if figure.side is ALIEN:
        battle.aliens.remove(figure.id)
        if seat != NONE:
            battle.kills += 1
    objectives.note_death(battle, figure)


def hit(battle: Battle, victim: Figure, force: int, armour: int, by: int, weapon: Weapon) -> None:
    lost = min(victim.life, max(0, force - armour))
    if battle.telling:
        life = victim.life - lost
        battle.tell_of("hit", victim, weapon=weapon.name, force=force, armour=armour, lost=lost, life=life)
    if lost > 0:
        wound(battle, victim, lost, by, weapon.name)
