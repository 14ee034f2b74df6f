"""Which order the `normal` bot gives, and which marine it has act next."""

from typing import Final

from tablee.games.crusade.bot.best_attack import Aim, aim_of
from tablee.games.crusade.bot.destinations import errand_of, rounds_to_walk
from tablee.games.crusade.bot.marine import LEAVING
from tablee.games.crusade.bot.odds import melee_gain
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import (
    BOLTER,
    BY_SECTIONS,
    CLOSE_ASSAULT,
    FIRE,
    HEAVY_RANK,
    HEAVY_WEAPON,
    MOVE_ORDER,
    NONE,
    PHOTON_GRENADES,
    RANK,
    members,
)
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.squads import marines, orders
from tablee.games.crusade.rules.squads.deadline import rounds_left
from tablee.games.crusade.rules.steps import END, ORDER, SELECT, SHOOT

WORTH_AN_ORDER: Final = 20.0


def ready_marines(battle: Battle) -> list[Figure]:
    return [battle.figures[action - SELECT] for action in battle.offered if SELECT <= action < SHOOT]


def choose_among(battle: Battle, ready: list[Figure]) -> int:
    if not ready:
        return END
    order = order_to_give(battle, ready)
    return SELECT + next_to_act(battle, ready).id if order == NONE else ORDER + order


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
    if errand.leaves and needs_a_second_move(battle, marine, errand.distance(marine.square)):
        second_move += LEAVING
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


def needs_a_second_move(battle: Battle, marine: Figure, distance: int) -> bool:
    """Whether it is just what he lacks to get out in time."""
    return rounds_to_walk(battle, marine, distance) == rounds_left(battle) + 1


def best_melee_within(battle: Battle, marine: Figure, steps: int) -> float:
    best = 0.0
    for foe in marines.enemies(battle):
        if battle.ship.distances(marine.square)[foe.square] <= steps:
            best = max(best, melee_gain(battle, marine, foe, []))
    return best
