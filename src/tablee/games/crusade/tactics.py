"""Whom an alien attacks, and how. Nothing here changes the battle."""

from typing import Final, final

from tablee.games.crusade import ground, sight
from tablee.games.crusade.alien_tasks import (
    ANDROID_FAULT,
    FRENZY,
    GRETCHIN_BOMBER,
    MECHANICAL_ASSAULT,
    ORK_MECHANIC,
    PSYCHIC_ATTACK,
    SUICIDE_ANDROID,
    holds,
)
from tablee.games.crusade.battle import Battle
from tablee.games.crusade.catalogue import (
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
)
from tablee.games.crusade.pieces import Figure
from tablee.games.crusade.prowling import Stop, distance, is_big
from tablee.games.crusade.ship import FAR, Ship
from tablee.games.crusade.steps import MOST_FIGURES
from tablee.games.crusade.wounds import guns_of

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


def carries(battle: Battle, alien: Figure, weapon: int, start: int, doors: int, marine: Figure) -> bool:
    """Sight is the same both ways, and is asked from the marine's end, whose table serves every alien."""
    ship, end = battle.ship, marine.square
    if weapon == MELEE:
        return ship.touches(start, end, doors) and not ship.is_diagonal(start, end)
    if weapon == EXPLOSION:
        return ship.touches(start, end, doors)
    if weapon == PLASMA:
        return direction_of(ship, start, end) != NONE and sight.sees(ship, end, start, doors)
    return sight.clear_shot(ship, end, start, doors, battle.occupant, marine.id, alien.id)


def origin(battle: Battle, alien: Figure, weapon: int, stop: Stop, marine: Figure) -> int:
    """The square from which the weapon would reach the marine, were the alien to stop there; or NONE."""
    if not is_big(alien):
        return stop.square if carries(battle, alien, weapon, stop.square, stop.doors, marine) else NONE
    for square in ground.squares_at(battle, alien, stop.square):
        if carries(battle, alien, weapon, square, stop.doors, marine):
            return square
    return NONE


def best_attack_on(
    battle: Battle, alien: Figure, attacks: list[list[int]], stops: list[Stop], marine: Figure
) -> Plan | None:
    """The first of the attacks that is possible from any of the stops, from the first stop that allows it."""
    if battle.squads[marine.seat].blinded:
        return None
    for attack in attacks:
        for stop in stops:
            if origin(battle, alien, attack[0], stop, marine) != NONE:
                return Plan(marine, attack, stop)
    return None


# The target.


def distance_to(battle: Battle, alien: Figure, marine: Figure) -> int:
    return distance(battle.ship, is_big(alien), alien.square, marine.square)


def marines_by_priority(battle: Battle, alien: Figure) -> list[Figure]:
    """Heavy weapon, then bolter, then sergeant; among equals the nearest by path, then in reading order."""
    keys: list[int] = []
    for marine in battle.marines():
        key = RANK[marine.kind] * (FAR + 1) + distance_to(battle, alien, marine)
        keys.append((key * battle.ship.size + marine.square) * MOST_FIGURES + marine.id)
    keys.sort()
    return [battle.figures[key % MOST_FIGURES] for key in keys]


def choose_attack(
    battle: Battle, alien: Figure, attacks: list[list[int]], stops: list[Stop], marines: list[Figure]
) -> Plan | None:
    """The target is chosen before the attack: the first of the marines whom any attack can reach."""
    for marine in marines:
        plan = best_attack_on(battle, alien, attacks, stops, marine)
        if plan is not None:
            return plan
    return None
