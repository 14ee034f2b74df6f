"""What the `normal` bot does with the selected marine.

He moves only to a square that is strictly better, and each move spends steps, so he cannot dither.
"""

from typing import Final

from tablee.core.bits import listed
from tablee.core.position_keys import NONE
from tablee.games.crusade.bot.best_attack import best_attack_of
from tablee.games.crusade.bot.destinations import CLOSE_ENOUGH, Destination, destination_of
from tablee.games.crusade.bot.odds import melee_gain
from tablee.games.crusade.bot.reach import Reach
from tablee.games.crusade.bot.threats import danger, threats_to
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.cards import BIO_SCANNER, BLIND_GRENADES, MEDI_KIT, MELTA_BOMB
from tablee.games.crusade.rules.pieces import ABOARD, Figure
from tablee.games.crusade.rules.ship.line_of_sight import sees
from tablee.games.crusade.rules.squads import equipment, orders
from tablee.games.crusade.rules.steps import DONE, HIT, LEAVE, OPEN, STRIKE, USE

# In the same points as `odds`.
LEAVING: Final = 100.0
PICKING_UP: Final = 20.0
STAYING_DOCKED: Final = -1000.0
IN_THE_WAY: Final = -8.0  # of whoever has to leave by this square
BETTER: Final = 0.01
WORTH_A_MELTA_BOMB: Final = 15.0
WORTH_BLIND_GRENADES: Final = 15.0
BADLY_WOUNDED: Final = 3


def command(battle: Battle, marine: Figure, idle: int = NONE, wary: bool = True) -> int:
    """`idle` is a friend who will not act in this turn. Unless `wary`, he gives no thought to what can attack him."""
    aim = best_attack_of(battle, marine)
    if battle.turn.melta:
        return best_strike(battle, marine)
    if USE + BIO_SCANNER.number in battle.offered:
        return USE + BIO_SCANNER.number
    goal = destination_of(battle, marine)
    if goal.leaves and LEAVE in battle.offered and marine.square in goal.squares:
        return LEAVE
    reach = Reach(battle, marine)
    threats = threats_to(battle, marine) if wary else []
    here = progress(battle, goal, marine.square, False) - danger(battle, threats, marine.square)
    gain_here = aim.take_from(marine.square)
    attack_here = aim.action
    best, best_value, best_place = marine.square, here + gain_here, here
    for square in reach.stops:
        place = progress(battle, goal, square, reach.taken[square] < reach.steps) - danger(battle, threats, square)
        best_place = max(best_place, place)
        value = place + aim.take_from(square)
        if value > best_value + BETTER:
            best, best_value = square, value
    can_move_after = orders.moves_left(battle.turn, marine) > 0
    if attack_here != NONE and (best == marine.square or (can_move_after and gain_here + best_place >= best_value)):
        return with_melta_bomb(battle, marine, attack_here)
    if best != marine.square:
        return reach.action_toward(best)
    door = door_in_the_way(battle, marine, goal) if aim.guns or aim.may_strike else NONE
    return last_thing_to_do(battle, marine, idle) if door == NONE else OPEN + door


def door_in_the_way(battle: Battle, marine: Figure, goal: Destination) -> int:
    """One with his goal just behind it. A blip that is pressed against the other side would never open it."""
    ship = battle.ship
    for door in listed(battle.closed_doors_at(marine.square)):
        for end in goal.squares:
            opened = battle.doors | 1 << door
            hidden = sees(ship, marine.square, end, opened) and not sees(ship, marine.square, end, battle.doors)
            if hidden and ship.distances(end)[marine.square] <= CLOSE_ENOUGH:
                return door
    return NONE


def progress(battle: Battle, goal: Destination, square: int, with_a_step_left: bool) -> float:
    if battle.ship.board_of[square] == NONE:
        return STAYING_DOCKED
    value = -goal.pace * goal.distance(square)
    if goal.leaves and with_a_step_left and square in goal.squares:
        value += LEAVING
    elif not goal.leaves and square in battle.settings.ways_out:
        value += IN_THE_WAY
    return value + PICKING_UP if square == battle.item else value


def best_strike(battle: Battle, marine: Figure) -> int:
    gains = [melee_gain(battle, marine, battle.figures[at - STRIKE], melta=True) for at in battle.offered]
    return battle.offered[gains.index(max(gains))]


def with_melta_bomb(battle: Battle, marine: Figure, attack: int) -> int:
    if USE + MELTA_BOMB.number in battle.offered and STRIKE <= attack < HIT:
        foe = battle.figures[attack - STRIKE]
        with_bomb, without = melee_gain(battle, marine, foe, melta=True), melee_gain(battle, marine, foe, melta=False)
        if with_bomb > without + WORTH_A_MELTA_BOMB:
            return USE + MELTA_BOMB.number
    return attack


def last_thing_to_do(battle: Battle, marine: Figure, idle: int) -> int:
    """The last marine to act sees how the squad will meet the aliens."""
    sergeant = equipment.wounded_sergeant(battle, marine.seat)
    if USE + MEDI_KIT.number in battle.offered and sergeant is not None and sergeant.life <= BADLY_WOUNDED:
        return USE + MEDI_KIT.number
    if USE + BLIND_GRENADES.number not in battle.offered:
        return DONE
    feared = 0.0
    for friend in battle.figures:
        if friend.seat == marine.seat and friend.in_play:
            if not friend.acted and friend.id not in (marine.id, idle):
                return DONE
            if friend.status is ABOARD:
                feared += danger(battle, threats_to(battle, friend), friend.square)
    return USE + BLIND_GRENADES.number if feared > WORTH_BLIND_GRENADES else DONE
