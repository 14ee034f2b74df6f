"""The `normal` bot. It remembers nothing: at each step it weighs attack, danger and headway from where things stand.

A marine moves only to a square that is strictly better, and each move spends steps, so he cannot dither.
"""

from typing import Final

from tablee.games.crusade import attacks, equipment, ground, marines, orders
from tablee.games.crusade.battle import MUSTER, Battle
from tablee.games.crusade.catalogue import (
    BIO_SCANNER,
    BLIND_GRENADES,
    BOLTER,
    BY_SECTIONS,
    CLOSE_ASSAULT,
    FACES,
    FIRE,
    HEAVY_RANK,
    HEAVY_WEAPON,
    MEDI_KIT,
    MELEE,
    MELTA_BOMB,
    MOVE_ORDER,
    NONE,
    PHOTON_GRENADES,
    RANK,
    members,
)
from tablee.games.crusade.heuristic_errands import ELBOW_ROOM, Errand, errand_of
from tablee.games.crusade.heuristic_odds import Aim, danger, melee_gain, threats_to, worth_of_life
from tablee.games.crusade.pieces import ABOARD, DOCKED, Figure
from tablee.games.crusade.sight import sees
from tablee.games.crusade.steps import (
    DONE,
    END,
    HIT,
    KEEP,
    LEAVE,
    LOOK,
    OPEN,
    ORDER,
    REROLL,
    SELECT,
    STRIKE,
    TAKE_READY_MADE,
    TO,
    USE,
)
from tablee.games.crusade.tasks import AT_FIGURE, LOOK_AT_BLIPS, SHARE, Task
from tablee.games.crusade.wounds import armour_of

# In the currency of `heuristic_odds`.
LEAVING: Final = 100.0
PICKING_UP: Final = 20.0
STAYING_DOCKED: Final = -1000.0
IN_THE_WAY: Final = -8.0  # of whoever has to leave by this square
BETTER: Final = 0.01
WORTH_AN_ORDER: Final = 20.0
WORTH_A_MELTA_BOMB: Final = 15.0
WORTH_BLIND_GRENADES: Final = 15.0
BADLY_WOUNDED: Final = 3


def choose(battle: Battle) -> int:
    if battle.tasks:
        return answer(battle, battle.tasks[-1])
    if battle.stage == MUSTER:
        return TAKE_READY_MADE if TAKE_READY_MADE in battle.offered else battle.offered[-1]
    if battle.turn.marine != NONE:
        return command(battle, battle.figures[battle.turn.marine])
    return choose_among(battle, [battle.figures[action - SELECT] for action in battle.offered if action >= SELECT])


def choose_among(battle: Battle, ready: list[Figure]) -> int:
    if not ready:
        return END
    order = order_to_give(battle, ready)
    return SELECT + next_to_act(battle, ready).id if order == NONE else ORDER + order


# The squad.


def aim_of(battle: Battle, marine: Figure) -> Aim:
    guns = marines.working_guns(battle, marine) if orders.shots_left(battle.turn, marine) > 0 else []
    return Aim(battle, marine, guns, orders.may_strike(battle.turn, marine))


def next_to_act(battle: Battle, ready: list[Figure]) -> Figure:
    """Whoever has the best attack from where he stands, and failing that whoever is in front."""
    best, best_gain, best_distance = ready[0], -1.0, 0
    for marine in ready:
        gain = aim_of(battle, marine).take_from(marine.square)
        distance = errand_of(battle, marine).distance(marine.square)
        if gain > best_gain or (gain == best_gain and distance < best_distance):
            best, best_gain, best_distance = marine, gain, distance
    return best


def order_to_give(battle: Battle, ready: list[Figure]) -> int:
    best, best_gain = NONE, WORTH_AN_ORDER
    for order in members(battle.squads[battle.turn.seat].orders):
        if ORDER + order in battle.offered:
            gains = [gain_from_order(battle, marine, order) for marine in ready]
            gain = max(gains) if order == HEAVY_WEAPON else sum(gains)
            if gain > best_gain:
                best, best_gain = order, gain
    return best


def gain_from_order(battle: Battle, marine: Figure, order: int) -> float:
    errand = errand_of(battle, marine)
    move = orders.move_of(battle, marine)
    second_move = errand.pace * max(0, min(move, errand.distance(marine.square) + 1 - move)) if errand.leaves else 0.0
    second_shot = Aim(battle, marine, marines.working_guns(battle, marine), False).take_from(marine.square)
    if order == FIRE:
        return second_shot
    if order == MOVE_ORDER:
        return second_move
    if order == BY_SECTIONS:
        return max(second_move, second_shot)
    if order == HEAVY_WEAPON:
        return second_move + second_shot if RANK[marine.kind] == HEAVY_RANK else 0.0
    if order == PHOTON_GRENADES or (order == CLOSE_ASSAULT and marine.kind == BOLTER):
        return best_melee_within(battle, marine, move)
    return 0.0


def best_melee_within(battle: Battle, marine: Figure, steps: int) -> float:
    best = 0.0
    for foe in marines.enemies(battle):
        if battle.ship.distances(marine.square)[foe.square] <= steps:
            best = max(best, melee_gain(battle, marine, foe, []))
    return best


# One marine.


class Reach:
    """Where a marine could stop, opening doors on the way, and the first thing to do to get to each such square."""

    def __init__(self, battle: Battle, marine: Figure) -> None:
        self.steps = orders.steps_left(battle, marine)
        self.taken = {marine.square: 0}
        self.first_door: dict[int, int] = {}  # the action that opens it, or leads to it
        self.stops: list[int] = []
        queue = [marine.square]
        for square in queue:
            if self.taken[square] < self.steps:
                self.step_from(battle, marine, square, queue)

    def step_from(self, battle: Battle, marine: Figure, square: int, queue: list[int]) -> None:
        doors = battle.ship.step_doors[square]
        for index, step in enumerate(battle.ship.steps[square]):
            if step in self.taken or ground.bars_marines(battle, step) or ground.squeezed(battle, square, step):
                continue
            closed = doors[index] & ~battle.doors
            if closed and square != marine.square and not ground.can_stop_on(battle, square):
                continue
            if square in self.first_door:
                self.first_door[step] = self.first_door[square]
            elif closed:
                self.first_door[step] = OPEN + members(closed)[0] if square == marine.square else TO + square
            self.taken[step] = self.taken[square] + 1
            queue.append(step)
            if ground.can_stop_on(battle, step):
                self.stops.append(step)

    def action_toward(self, square: int) -> int:
        return self.first_door.get(square, TO + square)


def command(battle: Battle, marine: Figure, idle: int = NONE) -> int:
    """`idle` is a friend who will not act in this turn."""
    aim = aim_of(battle, marine)
    if battle.turn.melta:
        return best_strike(battle, marine)
    if USE + BIO_SCANNER in battle.offered:
        return USE + BIO_SCANNER
    errand = errand_of(battle, marine)
    if errand.leaves and LEAVE in battle.offered and marine.square in errand.goals:
        return LEAVE
    reach = Reach(battle, marine)
    threats = threats_to(battle, marine)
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
    gains = [melee_gain(battle, marine, battle.figures[at - STRIKE], attacks.MELTA_DICE) for at in battle.offered]
    return battle.offered[gains.index(max(gains))]


def with_melta_bomb(battle: Battle, marine: Figure, attack: int) -> int:
    if USE + MELTA_BOMB in battle.offered and STRIKE <= attack < HIT:
        foe = battle.figures[attack - STRIKE]
        if (
            melee_gain(battle, marine, foe, attacks.MELTA_DICE)
            > melee_gain(battle, marine, foe, []) + WORTH_A_MELTA_BOMB
        ):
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


# Questions in the middle of something.


def answer(battle: Battle, task: Task) -> int:
    offered = battle.offered
    if KEEP in offered:
        return reroll(battle, task)
    if task.kind == SHARE:
        worths = [worth_of_life(battle, battle.figures[action - HIT]) for action in offered]
        return offered[worths.index(max(worths))]
    if task.kind == LOOK_AT_BLIPS:
        distances = battle.ship.distances(battle.figures[battle.turn.marine].square)
        away = [distances[battle.figures[action - LOOK].square] for action in offered]
        return offered[away.index(min(away))]
    return offered[0]


def reroll(battle: Battle, attack: Task) -> int:
    """The die that is furthest below its mean, or the least above it if a shot has failed as it stands."""
    dice = attacks.attack_dice(battle, attack)
    hopes = [sum(FACES[die]) / len(FACES[die]) - battle.dice[index] for index, die in enumerate(dice)]
    is_shot = attack.kind == AT_FIGURE and attack.b != MELEE
    failed = is_shot and sum(battle.dice) <= armour_of(battle, battle.figures[attack.c])
    return REROLL + hopes.index(max(hopes)) if max(hopes) > 0 or failed else KEEP
