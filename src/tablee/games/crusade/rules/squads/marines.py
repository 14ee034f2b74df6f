"""What the selected marine can do, and doing it."""

from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.aliens import revealing
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat import attacks
from tablee.games.crusade.rules.combat.cannon import targets_in_sight
from tablee.games.crusade.rules.combat.dice import has_blades
from tablee.games.crusade.rules.figures import (
    COMBI_WEAPON,
    DIRECTIONS,
    GUNS,
    HEAVY_BOLTER,
    MARINE,
    MELEE,
    MISSILE,
    NONE,
    PLASMA,
    SHOT,
    members,
)
from tablee.games.crusade.rules.pieces import ABOARD, LEFT, Figure
from tablee.games.crusade.rules.ship import line_of_sight
from tablee.games.crusade.rules.squads import equipment, objectives, orders, walking
from tablee.games.crusade.rules.steps import (
    DONE,
    LEAVE,
    OPEN,
    SELECT,
    SHOOT,
    SHOOT_SQUARE,
    SHOOT_TOWARD,
    STRIKE,
    TO,
    USE,
)
from tablee.games.crusade.rules.tasks import Task


def choices(battle: Battle, marine: Figure) -> list[int]:
    strikes = melee_choices(battle, marine)
    if battle.turn.melta:
        return strikes
    actions = [DONE, *strikes]
    equipment.add_uses(battle, marine, len(strikes) > 0, actions)
    steps = orders.steps_left(battle, marine)
    if marine.status == ABOARD:
        if steps > 0 and is_way_out(battle, marine.square):
            actions.append(LEAVE)
        for door in members(battle.ship.doors_at[marine.square] & ~battle.doors):
            actions.append(OPEN + door)
        if orders.shots_left(battle.turn, marine) > 0:
            add_shots(battle, marine, actions)
    actions.sort()
    if steps > 0:
        add_walks(battle, marine, steps, actions)
    return actions


def add_walks(battle: Battle, marine: Figure, steps: int, actions: list[int]) -> None:
    """They come in order, and only a missile's squares are numbered after them."""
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
        placement.open_door(battle, marine, action - OPEN)
        revealing.reveal_seen(battle)
    elif action < SHOOT_TOWARD:
        equipment.use(battle, marine, action - USE)
    else:
        attack = attack_by(marine, action)
        orders.spend_attack(battle.turn, marine, attack.b == MELEE)
        attacks.launch(battle, marine.id, attack.b, attack.c)


# Moving.


def walk(battle: Battle, marine: Figure, square: int) -> None:
    """What he sees on the way is revealed as he stops, so that no dreadnought springs up across his path."""
    path = walking.path_to(battle.walks, square)
    orders.spend_steps(battle, marine, len(path) - 1)
    placement.move(battle, marine, path, "walk")
    marine.status = ABOARD
    aboard = [step for step in path if battle.ship.board_of[step] != NONE]
    for step in aboard:
        battle.turn.entered |= 1 << battle.ship.board_of[step]
    revealing.reveal_seen_from(battle, aboard)
    objectives.pick_up_item(battle, marine)


def is_way_out(battle: Battle, square: int) -> bool:
    """The hatch of any squad's dock, or the mission's exit."""
    for squad in battle.squads:
        if square in battle.ship.dock_fronts[squad.seat]:
            return True
    return square in battle.ship.exit_fronts


def leave(battle: Battle, marine: Figure) -> None:
    by_the_exit = marine.square in battle.ship.exit_fronts
    battle.tell_of("left", marine, by_the_exit=by_the_exit)
    placement.lift(battle, marine)
    marine.status = LEFT
    objectives.note_leaving(battle, marine, by_the_exit)


# Attacking.


def attack_by(marine: Figure, action: int) -> Task:
    """What a `shoot` or `melee` step means."""
    if action >= SHOOT_SQUARE:
        return attacks.attack_of(marine.id, MISSILE, action - SHOOT_SQUARE)
    if action < SELECT:
        return attacks.attack_of(marine.id, PLASMA, action - SHOOT_TOWARD)
    if action >= STRIKE:
        return attacks.attack_of(marine.id, MELEE, action - STRIKE)
    return attacks.attack_of(marine.id, GUNS[marine.kind][0], action - SHOOT)


def enemies(battle: Battle) -> list[Figure]:
    return [figure for figure in battle.figures if figure.status == ABOARD and figure.side != MARINE]


def melee_choices(battle: Battle, marine: Figure) -> list[int]:
    if marine.status != ABOARD or not orders.may_strike(battle.turn, marine):
        return []
    diagonally = has_blades(battle, marine)
    found: list[int] = []
    for square in battle.ship.steps[marine.square]:
        if placement.bars_marines(battle, square) and STRIKE + battle.occupant[square] not in found:
            foe = battle.figures[battle.occupant[square]]
            is_enemy = foe.status == ABOARD and foe.side != MARINE
            if is_enemy and placement.within_reach(battle, marine, marine.square, foe, diagonally):
                found.append(STRIKE + foe.id)
    if len(found) > 1:
        found.sort()
    return found


def working_guns(battle: Battle, marine: Figure) -> list[int]:
    squad = battle.squads[marine.seat]
    if squad.jammed:
        return [gun for gun in GUNS[marine.kind] if gun == SHOT]
    return [SHOT, PLASMA] if marine.kind == HEAVY_BOLTER and squad.has(COMBI_WEAPON) else GUNS[marine.kind]


def add_shots(battle: Battle, marine: Figure, actions: list[int]) -> None:
    """An area weapon is offered wherever it would catch an enemy."""
    for gun in working_guns(battle, marine):
        if gun == PLASMA:
            add_plasma_lines(battle, marine, actions)
        elif gun == MISSILE:
            add_missile_squares(battle, marine, actions)
        else:
            for target in targets_in_sight(battle, marine):
                actions.append(SHOOT + target.id)


def add_plasma_lines(battle: Battle, marine: Figure, actions: list[int]) -> None:
    for direction in range(len(DIRECTIONS)):
        for victim in attacks.victims(battle, attacks.attack_of(marine.id, PLASMA, direction)):
            if victim.side != MARINE:
                actions.append(SHOOT_TOWARD + direction)
                break


def add_missile_squares(battle: Battle, marine: Figure, actions: list[int]) -> None:
    near: set[int] = set()
    for enemy in enemies(battle):
        for square in placement.squares_of(battle, enemy):
            near.add(square)
            near.update(placement.around(battle, square))
    for square in near:
        standing = battle.occupant[square]
        if line_of_sight.clear_shot(
            battle.ship, marine.square, square, battle.doors, battle.occupant, marine.id, standing
        ):
            actions.append(SHOOT_SQUARE + square)
