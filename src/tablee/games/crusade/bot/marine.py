"""What the `normal` bot does with the selected marine.

He moves only to a square that is strictly better, and each move spends steps, so he cannot dither.
"""

from typing import Final

from tablee.games.crusade.bot.best_attack import aim_of
from tablee.games.crusade.bot.destinations import ELBOW_ROOM, Errand, errand_of
from tablee.games.crusade.bot.odds import melee_gain
from tablee.games.crusade.bot.reach import Reach
from tablee.games.crusade.bot.threats import danger, threats_to
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat.dice import MELTA_DICE
from tablee.games.crusade.rules.figures import BIO_SCANNER, BLIND_GRENADES, MEDI_KIT, MELTA_BOMB, NONE, members
from tablee.games.crusade.rules.pieces import ABOARD, DOCKED, Figure
from tablee.games.crusade.rules.ship.line_of_sight import sees
from tablee.games.crusade.rules.squads import equipment, marines, orders
from tablee.games.crusade.rules.steps import DONE, HIT, LEAVE, OPEN, STRIKE, USE

# In the currency of `odds`.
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
    aim = aim_of(battle, marine)
    if battle.turn.melta:
        return best_strike(battle, marine)
    if USE + BIO_SCANNER in battle.offered:
        return USE + BIO_SCANNER
    errand = errand_of(battle, marine)
    if errand.leaves and LEAVE in battle.offered and marine.square in errand.goals:
        return LEAVE
    reach = Reach(battle, marine)
    threats = threats_to(battle, marine) if wary else []
    here = headway(battle, errand, marine.square, False) - danger(battle, threats, marine.square)
    gain_here = aim.take_from(marine.square)
    attack_here = aim.action
    best, best_value, best_place = marine.square, here + gain_here, here
    for square in reach.stops:
        place = headway(battle, errand, square, reach.taken[square] < reach.steps) - danger(battle, threats, square)
        best_place = max(best_place, place)
        value = place + aim.take_from(square)
        if value > best_value + BETTER:
            best, best_value = square, value
    can_move_after = orders.moves_left(battle.turn, marine) > 0
    if attack_here != NONE and (best == marine.square or (can_move_after and gain_here + best_place >= best_value)):
        return with_melta_bomb(battle, marine, attack_here)
    if best != marine.square:
        return reach.action_toward(best)
    door = door_in_the_way(battle, marine, errand) if aim.guns or aim.may_strike else NONE
    return last_thing_to_do(battle, marine, idle) if door == NONE else OPEN + door


def door_in_the_way(battle: Battle, marine: Figure, errand: Errand) -> int:
    """One with his goal just behind it. A blip that is pressed against the other side would never open it."""
    ship = battle.ship
    for door in members(ship.doors_at[marine.square] & ~battle.doors):
        for goal in errand.goals:
            opened = battle.doors | 1 << door
            hidden = sees(ship, marine.square, goal, opened) and not sees(ship, marine.square, goal, battle.doors)
            if hidden and ship.distances(goal)[marine.square] <= ELBOW_ROOM:
                return door
    return NONE


def headway(battle: Battle, errand: Errand, square: int, with_a_step_left: bool) -> float:
    if battle.ship.board_of[square] == NONE:
        return STAYING_DOCKED
    value = -errand.pace * errand.distance(square)
    if errand.leaves and with_a_step_left and square in errand.goals:
        value += LEAVING
    elif not errand.leaves and marines.is_way_out(battle, square):
        value += IN_THE_WAY
    return value + PICKING_UP if square == battle.item else value


def best_strike(battle: Battle, marine: Figure) -> int:
    gains = [melee_gain(battle, marine, battle.figures[at - STRIKE], MELTA_DICE) for at in battle.offered]
    return battle.offered[gains.index(max(gains))]


def with_melta_bomb(battle: Battle, marine: Figure, attack: int) -> int:
    if USE + MELTA_BOMB in battle.offered and STRIKE <= attack < HIT:
        foe = battle.figures[attack - STRIKE]
        if melee_gain(battle, marine, foe, MELTA_DICE) > melee_gain(battle, marine, foe, []) + WORTH_A_MELTA_BOMB:
            return USE + MELTA_BOMB
    return attack


def last_thing_to_do(battle: Battle, marine: Figure, idle: int) -> int:
    """The last marine to act sees how the squad will meet the aliens."""
    sergeant = equipment.wounded_sergeant(battle, marine.seat)
    if USE + MEDI_KIT in battle.offered and sergeant is not None and sergeant.life <= BADLY_WOUNDED:
        return USE + MEDI_KIT
    if USE + BLIND_GRENADES not in battle.offered:
        return DONE
    feared = 0.0
    for friend in battle.figures:
        if friend.seat == marine.seat and friend.status in (ABOARD, DOCKED):
            if not friend.acted and friend.id not in (marine.id, idle):
                return DONE
            if friend.status == ABOARD:
                feared += danger(battle, threats_to(battle, friend), friend.square)
    return USE + BLIND_GRENADES if feared > WORTH_BLIND_GRENADES else DONE
