"""Which order the `normal` bot gives, and which marine it has act next."""

from typing import Final

from tablee.games.crusade.bot.best_attack import BestAttack, best_attack_of
from tablee.games.crusade.bot.destinations import destination_of, rounds_to_walk
from tablee.games.crusade.bot.marine import LEAVING
from tablee.games.crusade.bot.odds import melee_gain
from tablee.games.crusade.rules import cards
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import BOLTER, HEAVY_RANK, held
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
    return SELECT + next_to_act(battle, ready).id if order is None else ORDER + order.number


def next_to_act(battle: Battle, ready: list[Figure]) -> Figure:
    """Whoever has the best attack from where he stands, and failing that whoever is in front."""
    best, best_gain, best_distance = ready[0], -1.0, 0
    for marine in ready:
        gain = best_attack_of(battle, marine).take_from(marine.square)
        distance = destination_of(battle, marine).distance(marine.square)
        if gain > best_gain or (gain == best_gain and distance < best_distance):
            best, best_gain, best_distance = marine, gain, distance
    return best


def order_to_give(battle: Battle, ready: list[Figure]) -> cards.Order | None:
    best: cards.Order | None = None
    best_gain = WORTH_AN_ORDER
    for order in held(battle.squads[battle.turn.seat].orders, cards.ORDERS):
        if ORDER + order.number in battle.offered:
            gains = [gain_from_order(battle, marine, order) for marine in ready]
            gain = max(gains) if order is cards.HEAVY_WEAPON else sum(gains)
            if gain > best_gain:
                best, best_gain = order, gain
    return best


def gain_from_order(battle: Battle, marine: Figure, order: cards.Order) -> float:
    goal = destination_of(battle, marine)
    move = orders.move_of(battle, marine)
    distance = goal.distance(marine.square)
    second_move = goal.pace * max(0, min(move, distance + 1 - move)) if goal.leaves else 0.0
    if goal.leaves and rounds_to_walk(battle, marine, distance) == rounds_left(battle) + 1:  # it gets him out in time
        second_move += LEAVING
    second_shot = BestAttack(battle, marine, marines.working_guns(battle, marine), False).take_from(marine.square)
    if order is cards.FIRE:
        return second_shot
    if order is cards.MOVE_ORDER:
        return second_move
    if order is cards.BY_SECTIONS:
        return max(second_move, second_shot)
    if order is cards.HEAVY_WEAPON:
        return second_move + second_shot if marine.kind.rank is HEAVY_RANK else 0.0
    if order is cards.PHOTON_GRENADES or (order is cards.CLOSE_ASSAULT and marine.kind is BOLTER):
        return best_melee_within(battle, marine, move)
    return 0.0


def best_melee_within(battle: Battle, marine: Figure, steps: int) -> float:
    best = 0.0
    for foe in battle.enemies():
        if battle.ship.distances(marine.square)[foe.square] <= steps:
            best = max(best, melee_gain(battle, marine, foe, melta=False))
    return best
