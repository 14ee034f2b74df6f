"""Whom an alien attacks, and how. Nothing here changes the battle."""

from typing import Final, final

from mypy_extensions import i64

from tablee.games.crusade.rules.aliens.pathfinding import Prowl, Stop, Wish, distance, is_big
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.wounds import guns_of
from tablee.games.crusade.rules.events.cards import (
    ANDROID_FAULT,
    FRENZY,
    GRETCHIN_BOMBER,
    MECHANICAL_ASSAULT,
    ORK_MECHANIC,
    PSYCHIC_ATTACK,
    SUICIDE_ANDROID,
)
from tablee.games.crusade.rules.figures import (
    ANDROID,
    DREADNOUGHT,
    EASTWARD,
    EXPLOSION,
    EXPLOSION_DICE,
    FACES,
    GRETCHIN,
    HEAVY_WEAPON_DICE,
    MELEE,
    MELEE_DICE,
    MISSILE,
    MOVE,
    NONE,
    ORK,
    PLASMA,
    RANK,
    SHOT,
    SHOT_DICE,
    SOUTHWARD,
    holds,
)
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.ship import line_of_sight
from tablee.games.crusade.rules.ship.grid import Ship

MEANS: Final[list[float]] = [sum(faces) / len(faces) for faces in FACES]  # by die


@final
class Plan:
    """An attack, as its weapons or repeats in order, and where it is made from."""

    def __init__(self, target: Figure, attack: list[int], stop: Stop) -> None:
        self.target = target
        self.attack = attack
        self.stop = stop


# What the events of this phase do to an alien.


def is_machine(alien: Figure) -> bool:
    return alien.kind == ANDROID or alien.kind == DREADNOUGHT


def is_greenskin(alien: Figure) -> bool:
    return alien.kind == GRETCHIN or alien.kind == ORK


def stalled_by(battle: Battle, alien: Figure) -> int:
    """The event that has it do nothing, or NONE."""
    if is_machine(alien) and holds(battle.effects, ANDROID_FAULT):
        return ANDROID_FAULT
    return PSYCHIC_ATTACK if is_greenskin(alien) and holds(battle.effects, PSYCHIC_ATTACK) else NONE


def move_of(battle: Battle, alien: Figure) -> int:
    doubled = is_machine(alien) and holds(battle.effects, MECHANICAL_ASSAULT)
    return 2 * MOVE[alien.kind] if doubled else MOVE[alien.kind]


# The best attack.


def attacks_of(alien: Figure) -> list[list[int]]:
    """Its ways to attack, the higher mean first. A tie goes to the shot."""
    if holds(alien.boosts, SUICIDE_ANDROID):
        return [[EXPLOSION]]
    melee = [MELEE, MELEE] if holds(alien.boosts, FRENZY) else [MELEE]
    shot = shot_of(alien)
    if not shot:
        return [melee]
    return [melee, shot] if mean_of(alien, melee) > mean_of(alien, shot) else [shot, melee]


def shot_of(alien: Figure) -> list[int]:
    if holds(alien.boosts, GRETCHIN_BOMBER):
        return [MISSILE]
    return [PLASMA] if holds(alien.boosts, ORK_MECHANIC) else guns_of(alien)


def mean_of(alien: Figure, attack: list[int]) -> float:
    mean = 0.0
    for weapon in attack:
        for die in dice_of(alien, weapon):
            mean += MEANS[die]
    return mean


def dice_of(alien: Figure, weapon: int) -> list[int]:
    if weapon == SHOT:
        return SHOT_DICE[alien.kind]
    if weapon == MELEE:
        return MELEE_DICE[alien.kind]
    return EXPLOSION_DICE if weapon == EXPLOSION else HEAVY_WEAPON_DICE


def direction_of(ship: Ship, start: int, end: int) -> int:
    """Which of the eight directions leads there, or NONE."""
    across, down = ship.columns[end] - ship.columns[start], ship.rows[end] - ship.rows[start]
    length = max(abs(across), abs(down))
    for direction in range(len(EASTWARD)):
        if EASTWARD[direction] * length == across and SOUTHWARD[direction] * length == down:
            return direction
    return NONE


def carries(battle: Battle, alien: Figure, weapon: int, start: int, doors: i64, marine: Figure) -> bool:
    """Sight is the same both ways, and is asked from the marine's end, whose table serves every alien."""
    ship, end = battle.ship, marine.square
    if weapon == MELEE:
        return ship.touches(start, end, doors) and not ship.is_diagonal(start, end)
    if weapon == EXPLOSION:
        return ship.touches(start, end, doors)
    if weapon == PLASMA:
        return direction_of(ship, start, end) != NONE and line_of_sight.sees(ship, end, start, doors)
    return line_of_sight.clear_shot(ship, end, start, doors, battle.occupant, marine.id, alien.id)


@final
class Aim(Wish):
    """To have the marine within the weapon's reach."""

    def __init__(self, battle: Battle, alien: Figure, weapon: int, marine: Figure) -> None:
        super().__init__(battle.ship.all_doors)
        self.battle = battle
        self.alien = alien
        self.big = is_big(alien)
        self.weapon = weapon
        self.marine = marine

    def is_met(self, square: int, doors: i64) -> bool:
        return self.origin(square, doors) != NONE

    def origin(self, square: int, doors: i64) -> int:
        """The square from which the weapon would reach the marine, were the alien to stop there; or NONE."""
        if not self.big:
            return square if carries(self.battle, self.alien, self.weapon, square, doors, self.marine) else NONE
        for covered in self.battle.ship.covered(square):
            if carries(self.battle, self.alien, self.weapon, covered, doors, self.marine):
                return covered
        return NONE

    def fewest_steps(self) -> int:
        """No nearer stop is worth trying."""
        is_close = self.weapon in (MELEE, EXPLOSION) and not self.big
        return distance_to(self.battle, self.alien, self.marine) - 1 if is_close else 0


def best_attack_on(
    battle: Battle, alien: Figure, attacks: list[list[int]], stops: Prowl, marine: Figure
) -> Plan | None:
    """The first of the attacks that is possible from any of the stops, from the first stop that allows it."""
    return None if battle.squads[marine.seat].blinded else attack_in_reach(battle, alien, attacks, stops, marine)


def attack_in_reach(
    battle: Battle, alien: Figure, attacks: list[list[int]], stops: Prowl, marine: Figure
) -> Plan | None:
    """The same, whether or not his squad threw blind grenades."""
    for attack in attacks:
        aim = Aim(battle, alien, attack[0], marine)
        stop = stops.first(aim, aim.fewest_steps())
        if stop is not None:
            return Plan(marine, attack, stop)
    return None


def could_attack(battle: Battle, alien: Figure, marine: Figure, doors: i64) -> bool:
    """From where it stands, were those doors open."""
    if battle.squads[marine.seat].blinded:
        return False
    return any(Aim(battle, alien, attack[0], marine).is_met(alien.square, doors) for attack in attacks_of(alien))


# The target.


def distance_to(battle: Battle, alien: Figure, marine: Figure) -> int:
    return distance(battle.ship, is_big(alien), alien.square, marine.square)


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
    if RANK[marine.kind] != RANK[other.kind]:
        return RANK[marine.kind] < RANK[other.kind]
    further = distance_to(battle, alien, marine) - distance_to(battle, alien, other)
    return further < 0 if further != 0 else marine.square < other.square


def choose_attack(
    battle: Battle, alien: Figure, attacks: list[list[int]], stops: Prowl, marines: list[Figure]
) -> Plan | None:
    """The target is chosen before the attack: the first of the marines whom any attack can reach."""
    for marine in marines:
        plan = best_attack_on(battle, alien, attacks, stops, marine)
        if plan is not None:
            return plan
    return None
