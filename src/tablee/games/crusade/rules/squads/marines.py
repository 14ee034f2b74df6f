"""What the selected marine can do, and doing it."""

from tablee.core.bits import listed
from tablee.core.position_keys import NONE
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.aliens import blips
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.cards import COMBI_WEAPON, EQUIPMENT
from tablee.games.crusade.rules.combat.attacks import Attack, AttackOnFigure, Beam, Blast
from tablee.games.crusade.rules.combat.cannon import visible_targets
from tablee.games.crusade.rules.combat.dice import has_blades
from tablee.games.crusade.rules.figures import DIRECTIONS, HEAVY_BOLTER, MARINE, MELEE, MISSILE, PLASMA, SHOT, Weapon
from tablee.games.crusade.rules.pieces import ABOARD, LEFT, Figure
from tablee.games.crusade.rules.squads import equipment, objectives, orders, walking
from tablee.games.crusade.rules.steps import (
    DONE,
    HIT,
    LEAVE,
    LOT_SQUARE,
    OPEN,
    SELECT,
    SHOOT,
    SHOOT_SQUARE,
    SHOOT_TOWARD,
    STRIKE,
    TO,
    USE,
)


def choices(battle: Battle, marine: Figure) -> list[int]:
    strikes = melee_choices(battle, marine)
    if battle.turn.melta:
        return strikes
    actions = [DONE, *strikes]
    equipment.add_uses(battle, marine, len(strikes) > 0, actions)
    steps = orders.steps_left(battle, marine)
    if marine.status is ABOARD:
        if steps > 0 and marine.square in battle.settings.ways_out:
            actions.append(LEAVE)
        for door in listed(battle.closed_doors_at(marine.square)):
            actions.append(OPEN + door)
        if orders.shots_left(battle.turn, marine) > 0:
            add_shots(battle, marine, actions)
    actions.sort()
    if steps > 0:
        add_walks(battle, marine, steps, actions)
    return actions


def add_walks(battle: Battle, marine: Figure, steps: int, actions: list[int]) -> None:
    """Keep `actions` sorted. Only a missile's actions have higher numbers than the walks."""
    has_missile = actions[-1] >= SHOOT_SQUARE
    battle.walks = walking.walks(battle, marine.square, steps)
    walking.add_stops(battle, battle.walks, TO, actions)
    if has_missile:
        actions.sort()


def act(battle: Battle, marine: Figure, action: int) -> None:
    if action == LEAVE:
        leave(battle, marine)
    elif TO <= action < SHOOT_SQUARE:
        walk(battle, marine, action - TO)
    elif OPEN <= action < TO:
        placement.open_doors(battle, marine, marine.square, 1 << (action - OPEN))
        blips.reveal_seen(battle)
    elif action < SHOOT_TOWARD:
        equipment.use(battle, marine, EQUIPMENT[action - USE])
    else:
        attack = attack_for(battle, action)
        orders.spend_attack(battle.turn, marine, attack.weapon is MELEE)
        attack.launch(battle)


# Moving.


def walk(battle: Battle, marine: Figure, square: int) -> None:
    """What he sees on the way is revealed as he stops, so that no dreadnought springs up across his path."""
    path = walking.path_to(battle.walks, square)
    orders.spend_steps(battle, marine, len(path) - 1)
    placement.tell_move(battle, marine, path, "walk")
    placement.put(battle, marine, square)
    marine.status = ABOARD
    aboard = [step for step in path if battle.ship.board_of[step] != NONE]
    for step in aboard:
        battle.turn.entered |= 1 << battle.ship.board_of[step]
    blips.reveal_seen_from(battle, aboard)
    objectives.pick_up_item(battle, marine)


def leave(battle: Battle, marine: Figure) -> None:
    by_the_exit = marine.square in battle.ship.exit_fronts
    battle.tell_of("left", marine, by_the_exit=by_the_exit)
    placement.lift(battle, marine)
    marine.status = LEFT
    objectives.note_leaving(battle, marine, by_the_exit)


# Attacking.


def is_attack(action: int) -> bool:
    """Whether a selected marine's action is a `shoot` or a `melee`."""
    return SHOOT_TOWARD <= action < SELECT or SHOOT <= action < HIT or SHOOT_SQUARE <= action < LOT_SQUARE


def attack_for(battle: Battle, action: int) -> Attack:
    """What such an action means."""
    marine = battle.figures[battle.turn.marine]
    if action >= SHOOT_SQUARE:
        return Blast(marine.id, MISSILE, action - SHOOT_SQUARE)
    if action < SELECT:
        return Beam(marine.id, PLASMA, DIRECTIONS[action - SHOOT_TOWARD])
    if action >= STRIKE:
        return AttackOnFigure(marine.id, MELEE, action - STRIKE)
    return AttackOnFigure(marine.id, marine.kind.guns[0], action - SHOOT)


def melee_choices(battle: Battle, marine: Figure) -> list[int]:
    if marine.status is not ABOARD or not orders.may_strike(battle.turn, marine):
        return []
    diagonally = has_blades(battle, marine)
    found: list[int] = []
    for square in battle.ship.steps[marine.square]:
        if placement.bars_marines(battle, square) and STRIKE + battle.occupant[square] not in found:
            foe = battle.figures[battle.occupant[square]]
            if foe.is_enemy_aboard and placement.within_reach(battle, marine, marine.square, foe, diagonally):
                found.append(STRIKE + foe.id)
    if len(found) > 1:
        found.sort()
    return found


def working_guns(battle: Battle, marine: Figure) -> list[Weapon]:
    squad = battle.squads[marine.seat]
    if squad.jammed:
        return [gun for gun in marine.kind.guns if gun is SHOT]
    return [SHOT, PLASMA] if marine.kind is HEAVY_BOLTER and squad.has(COMBI_WEAPON) else marine.kind.guns


def add_shots(battle: Battle, marine: Figure, actions: list[int]) -> None:
    """An area weapon is offered wherever it would catch an enemy."""
    for gun in working_guns(battle, marine):
        if gun is PLASMA:
            add_plasma_lines(battle, marine, actions)
        elif gun is MISSILE:
            add_missile_squares(battle, marine, actions)
        else:
            for target in visible_targets(battle, marine):
                actions.append(SHOOT + target.id)


def add_plasma_lines(battle: Battle, marine: Figure, actions: list[int]) -> None:
    for direction in DIRECTIONS:
        for victim in Beam(marine.id, PLASMA, direction).victims(battle):
            if victim.side is not MARINE:
                actions.append(SHOOT_TOWARD + direction.number)
                break


def add_missile_squares(battle: Battle, marine: Figure, actions: list[int]) -> None:
    near: set[int] = set()
    for enemy in battle.enemies():
        for square in placement.squares_of(battle, enemy):
            near.add(square)
            near.update(placement.around(battle, square))
    for square in near:
        if placement.is_clear(battle, marine, marine.square, square, battle.occupant[square]):
            actions.append(SHOOT_SQUARE + square)
