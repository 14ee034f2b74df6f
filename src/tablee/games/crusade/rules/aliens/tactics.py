"""Whom an alien attacks, and how. Nothing here changes the battle."""

from typing import final

from mypy_extensions import i64

from tablee.core.position_keys import NONE
from tablee.games.crusade.rules import cards
from tablee.games.crusade.rules.aliens import blips
from tablee.games.crusade.rules.aliens.pathfinding import Condition, MoveRange, Stop, distance
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.wounds import guns_of
from tablee.games.crusade.rules.figures import (
    DIRECTIONS,
    EXPLOSION,
    GREENSKINS,
    MACHINES,
    MELEE,
    MISSILE,
    PLASMA,
    Direction,
    Weapon,
    holds,
)
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.ship import line_of_sight
from tablee.games.crusade.rules.ship.grid import Ship


@final
class AttackChoice:
    """An attack, as its weapons or repeats in order, and where it is made from."""

    def __init__(self, target: Figure, weapons: list[Weapon], stop: Stop) -> None:
        self.target = target
        self.weapons = weapons
        self.stop = stop


# What the events of this phase do to an alien.


def stalled_by(battle: Battle, alien: Figure) -> cards.EventCard | None:
    """The event that has it do nothing."""
    if holds(MACHINES, alien.kind) and holds(battle.effects, cards.ANDROID_FAULT):
        return cards.ANDROID_FAULT
    cowers = holds(GREENSKINS, alien.kind) and holds(battle.effects, cards.PSYCHIC_ATTACK)
    return cards.PSYCHIC_ATTACK if cowers else None


def move_of(battle: Battle, alien: Figure) -> int:
    doubled = holds(MACHINES, alien.kind) and holds(battle.effects, cards.MECHANICAL_ASSAULT)
    return 2 * alien.kind.move if doubled else alien.kind.move


# The best attack.


def attacks_of(alien: Figure) -> list[list[Weapon]]:
    """Its ways to attack, the higher mean first. A tie goes to the shot."""
    if holds(alien.boosts, cards.SUICIDE_ANDROID):
        return [[EXPLOSION]]
    melee = [MELEE, MELEE] if holds(alien.boosts, cards.FRENZY) else [MELEE]
    shot = shot_of(alien)
    if not shot:
        return [melee]
    return [melee, shot] if mean_of(alien, melee) > mean_of(alien, shot) else [shot, melee]


def shot_of(alien: Figure) -> list[Weapon]:
    if holds(alien.boosts, cards.GRETCHIN_BOMBER):
        return [MISSILE]
    return [PLASMA] if holds(alien.boosts, cards.ORK_MECHANIC) else guns_of(alien)


def mean_of(alien: Figure, attack: list[Weapon]) -> float:
    mean = 0.0
    for weapon in attack:
        for die in alien.kind.dice(weapon):
            mean += die.mean
    return mean


def direction_of(ship: Ship, start: int, end: int) -> Direction | None:
    """Which of the eight directions leads there, if any."""
    across, down = ship.columns[end] - ship.columns[start], ship.rows[end] - ship.rows[start]
    length = max(abs(across), abs(down))
    for direction in DIRECTIONS:
        if direction.east * length == across and direction.south * length == down:
            return direction
    return None


def reaches(battle: Battle, alien: Figure, weapon: Weapon, start: int, doors: i64, marine: Figure) -> bool:
    """A line of sight is the same both ways. It is asked from the marine's end, whose table serves every alien."""
    ship, end = battle.ship, marine.square
    if weapon is MELEE:
        return ship.touches(start, end, doors) and not ship.is_diagonal(start, end)
    if weapon is EXPLOSION:
        return ship.touches(start, end, doors)
    if weapon is PLASMA:
        return direction_of(ship, start, end) is not None and line_of_sight.sees(ship, end, start, doors)
    return line_of_sight.clear_shot(ship, end, start, doors, battle.occupant, marine.id, alien.id)


@final
class InRange(Condition):
    """The marine is within the weapon's reach."""

    def __init__(self, battle: Battle, alien: Figure, weapon: Weapon, marine: Figure) -> None:
        super().__init__(battle.ship.all_doors)
        self.battle = battle
        self.alien = alien
        self.big = alien.is_big
        self.weapon = weapon
        self.marine = marine

    def is_met(self, square: int, doors: i64) -> bool:
        return self.origin(square, doors) != NONE

    def origin(self, square: int, doors: i64) -> int:
        """The square from which the weapon would reach the marine, were the alien to stop there; or NONE."""
        if not self.big:
            return square if reaches(self.battle, self.alien, self.weapon, square, doors, self.marine) else NONE
        for covered in self.battle.ship.covered(square):
            if reaches(self.battle, self.alien, self.weapon, covered, doors, self.marine):
                return covered
        return NONE

    def fewest_steps(self) -> int:
        """No nearer stop is worth trying."""
        is_close = (self.weapon is MELEE or self.weapon is EXPLOSION) and not self.big
        return distance_to(self.battle, self.alien, self.marine) - 1 if is_close else 0


@final
class Unseen(Condition):
    """No marine sees the alien."""

    def __init__(self, battle: Battle, alien: Figure) -> None:
        super().__init__(battle.doors)
        self.battle = battle
        self.big = alien.is_big
        self.marines = battle.marines()

    def is_met(self, square: int, doors: i64) -> bool:
        if self.big:
            parts = self.battle.ship.covered(square)
            return not any(blips.is_seen(self.battle, self.marines, part, doors) for part in parts)
        return not blips.is_seen(self.battle, self.marines, square, doors)


def best_attack_on(attacks: list[list[Weapon]], stops: MoveRange, marine: Figure) -> AttackChoice | None:
    """The first of the attacks that is possible from any of the stops, from the first stop that allows it."""
    return None if stops.battle.squads[marine.seat].blinded else attack_in_reach(attacks, stops, marine)


def attack_in_reach(attacks: list[list[Weapon]], stops: MoveRange, marine: Figure) -> AttackChoice | None:
    """The same, whether or not his squad threw blind grenades."""
    for attack in attacks:
        in_range = InRange(stops.battle, stops.figure, attack[0], marine)
        stop = stops.first(in_range, in_range.fewest_steps())
        if stop is not None:
            return AttackChoice(marine, attack, stop)
    return None


def could_attack(battle: Battle, alien: Figure, marine: Figure, doors: i64) -> bool:
    """From where it stands, were those doors open."""
    if battle.squads[marine.seat].blinded:
        return False
    return any(InRange(battle, alien, attack[0], marine).is_met(alien.square, doors) for attack in attacks_of(alien))


# The target.


def distance_to(battle: Battle, alien: Figure, marine: Figure) -> int:
    return distance(battle.ship, alien.is_big, alien.square, marine.square)


def marines_by_priority(battle: Battle, alien: Figure) -> list[Figure]:
    """Heavy weapon, then bolter, then sergeant; among equals the nearest by path, then in reading order."""
    marines = battle.marines()
    for due in range(1, len(marines)):
        marine, place = marines[due], due
        while place > 0 and comes_before(battle, alien, marine, marines[place - 1]):
            marines[place] = marines[place - 1]
            place -= 1
        marines[place] = marine
    return marines


def comes_before(battle: Battle, alien: Figure, marine: Figure, other: Figure) -> bool:
    if marine.kind.rank is not other.kind.rank:
        return marine.kind.rank.number < other.kind.rank.number
    further = distance_to(battle, alien, marine) - distance_to(battle, alien, other)
    return further < 0 if further != 0 else marine.square < other.square


def choose_attack(attacks: list[list[Weapon]], stops: MoveRange, marines: list[Figure]) -> AttackChoice | None:
    """The target is chosen before the attack: the first of the marines whom any attack can reach."""
    for marine in marines:
        chosen = best_attack_on(attacks, stops, marine)
        if chosen is not None:
            return chosen
    return None
