"""How much the selected marine may still do: one move and one attack, unless an order gives him more."""

from tablee.core.position_keys import NONE
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.cards import BY_SECTIONS, CLOSE_ASSAULT, FIRE, HEAVY_WEAPON, MOVE_ORDER, SUSPENSORS
from tablee.games.crusade.rules.figures import BOLTER, HEAVY_RANK
from tablee.games.crusade.rules.pieces import Figure, Turn


def move_of(battle: Battle, marine: Figure) -> int:
    if marine.kind.rank is HEAVY_RANK and battle.squads[marine.seat].has(SUSPENSORS):
        return BOLTER.move
    return marine.kind.move


def is_favoured(turn: Turn, marine: Figure) -> bool:
    """The order Heavy weapon goes to the first heavy marine who does anything twice."""
    return turn.order is HEAVY_WEAPON and marine.kind.rank is HEAVY_RANK and turn.favoured in (NONE, marine.id)


def assaults(turn: Turn, marine: Figure) -> bool:
    return turn.order is CLOSE_ASSAULT and marine.kind is BOLTER


def moves_left(turn: Turn, marine: Figure) -> int:
    twice = turn.order is MOVE_ORDER or (turn.order is BY_SECTIONS and turn.shots <= 1) or is_favoured(turn, marine)
    return max(0, 1 + int(twice) - turn.moves)


def shots_left(turn: Turn, marine: Figure) -> int:
    if turn.strikes > 0 and not assaults(turn, marine):
        return 0
    twice = turn.order is FIRE or (turn.order is BY_SECTIONS and turn.moves <= 1) or is_favoured(turn, marine)
    return max(0, 1 + int(twice) - turn.shots)


def may_strike(turn: Turn, marine: Figure) -> bool:
    return turn.strikes == 0 and (turn.shots == 0 or assaults(turn, marine))


def steps_left(battle: Battle, marine: Figure) -> int:
    """Two moves with no attack between them run together."""
    return battle.turn.steps + moves_left(battle.turn, marine) * move_of(battle, marine)


def spend_steps(battle: Battle, marine: Figure, steps: int) -> None:
    turn = battle.turn
    turn.steps -= steps
    while turn.steps < 0:
        turn.moves += 1
        turn.steps += move_of(battle, marine)
    take_up_order(turn, marine)


def spend_attack(turn: Turn, marine: Figure, in_melee: bool) -> None:
    """An attack ends the move that he has begun."""
    turn.steps = 0
    if in_melee:
        turn.strikes += 1
    else:
        turn.shots += 1
    take_up_order(turn, marine)


def take_up_order(turn: Turn, marine: Figure) -> None:
    if turn.order is HEAVY_WEAPON and max(turn.moves, turn.shots) > 1:
        turn.favoured = marine.id
