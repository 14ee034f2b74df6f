"""The `normal` bot. It remembers nothing: at each step it weighs attack, danger and progress afresh."""

from typing import Final

from tablee.core.position_keys import NONE
from tablee.core.rng import Rng
from tablee.games.crusade.bot.marine import command
from tablee.games.crusade.bot.odds import worth_of_life
from tablee.games.crusade.bot.rerolls import die_to_reroll
from tablee.games.crusade.bot.squad import choose_among, ready_marines
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.cards import BLIND_GRENADES, MEDI_KIT
from tablee.games.crusade.rules.combat.cannon import Share
from tablee.games.crusade.rules.figures import MARINE
from tablee.games.crusade.rules.pieces import ABOARD, chapter_of
from tablee.games.crusade.rules.squads import career, marines, walking
from tablee.games.crusade.rules.squads.building import BUILDING
from tablee.games.crusade.rules.squads.equipment import Look
from tablee.games.crusade.rules.steps import (
    DONE,
    END,
    FIXED_NAMES,
    HIT,
    KEEP,
    LOOK,
    REROLL,
    SELECT,
    SHOOT_SQUARE,
    TAKE_RANK,
    TO,
    USE,
)


def choose(battle: Battle) -> int:
    if battle.tasks:
        return answer(battle, battle.tasks[-1])
    if battle.stage is BUILDING:
        return recruit(battle)
    if battle.turn.marine != NONE:
        return command(battle, battle.figures[battle.turn.marine])
    return choose_among(battle, ready_marines(battle))


def answer(battle: Battle, task: Task) -> int:
    offered = battle.offered
    if KEEP in offered:
        die = die_to_reroll(battle)
        return KEEP if die == NONE else REROLL + die
    if isinstance(task, Share):
        worths = [worth_of_life(battle, battle.figures[action - HIT]) for action in offered]
        return offered[worths.index(max(worths))]
    if isinstance(task, Look):
        distances = battle.ship.distances(battle.figures[battle.turn.marine].square)
        away = [distances[battle.figures[action - LOOK].square] for action in offered]
        return offered[away.index(min(away))]
    return offered[0]


def recruit(battle: Battle) -> int:
    """The ready-made squad. One that was begun is completed as like it as it can be.

    Wins bring ranks anyway, so it buys one only with badges that give no card.
    """
    squad = battle.squads[battle.player]
    if TAKE_RANK in battle.offered and career.spare_badges(squad) >= career.BADGES_A_RANK:
        return TAKE_RANK
    ready = chapter_of(squad).ready_made
    for name in ["ready_made", *ready["figures"], *ready["equipment"], *ready["orders"]]:
        if FIXED_NAMES.index(f"take {name}") in battle.offered:
            return FIXED_NAMES.index(f"take {name}")
    return battle.offered[0]


# One time in so many.
THINKS_OF_AN_ORDER: Final = 3
THINKS_OF_A_CARD: Final = 3
THINKS_OF_A_REROLL: Final = 2
STOPS_SHORT: Final = 2
OVERLOOKS_A_TARGET: Final = 3


def choose_as_novice(battle: Battle, rng: Rng) -> int:
    """The `easy` bot. It makes for the objective and shoots what it meets, but dawdles, and overlooks much."""
    if KEEP in battle.offered and rng.below(THINKS_OF_A_REROLL) != 0:
        return KEEP
    if battle.tasks or battle.stage is BUILDING:
        return choose(battle)
    return next_marine(battle, rng) if battle.turn.marine == NONE else next_action(battle, rng)


def next_marine(battle: Battle, rng: Rng) -> int:
    """In any order, so that they get in each other's way."""
    ready = ready_marines(battle)
    if not ready:
        return END
    if rng.below(THINKS_OF_AN_ORDER) == 0:
        return choose(battle)
    return SELECT + ready[rng.below(len(ready))].id


def next_action(battle: Battle, rng: Rng) -> int:
    marine = battle.figures[battle.turn.marine]
    action = command(battle, marine, wary=False)
    if battle.turn.melta:
        return action
    if action in (USE + BLIND_GRENADES.number, USE + MEDI_KIT.number):
        return action if rng.below(THINKS_OF_A_CARD) == 0 else DONE
    if marines.is_attack(action):
        return DONE if endangers_a_friend(battle, action) or rng.below(OVERLOOKS_A_TARGET) == 0 else action
    if TO <= action < SHOOT_SQUARE and marine.status is ABOARD and rng.below(STOPS_SHORT) == 0:
        return DONE if battle.turn.moves + battle.turn.shots > 0 else halfway(battle, action)
    return action


def halfway(battle: Battle, walk: int) -> int:
    path = walking.path_to(battle.walks, walk - TO)
    shorter = TO + path[len(path) // 2]
    return shorter if shorter in battle.offered else walk


def endangers_a_friend(battle: Battle, action: int) -> bool:
    attack = marines.attack_for(battle, action)
    return any(victim.side is MARINE for victim in attack.victims(battle))
