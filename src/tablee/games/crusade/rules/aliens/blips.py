"""Blips: whether one is seen, and what those not yet seen might be."""

from mypy_extensions import i64

from tablee.core.rng import Rng
from tablee.games.crusade.rules.aliens.tasks import DRAW_BLIP
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import NONE
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.ship import line_of_sight


def is_seen(battle: Battle, marines: list[Figure], square: int, doors: i64) -> bool:
    """Figures hide nothing."""
    return any(line_of_sight.sees(battle.ship, marine.square, square, doors) for marine in marines)


def all_scanned(battle: Battle) -> bool:
    return battle.scanned == (1 << battle.ship.board_count) - 1


def redraw(battle: Battle, rng: Rng) -> None:
    """Draw every secret anew. Only which blips nobody has seen yet is kept, and anyone could count that."""
    unknown = [battle.figures[number] for number in battle.blips if not battle.figures[number].known]
    quarry = battle.crusade.quarry
    quarry_unseen = battle.quarry_in_pool
    for blip in unknown:
        if blip.kind == quarry:
            quarry_unseen = True
        else:
            battle.bag[blip.kind] += 1
    place = rng.below(max(1, len(unknown) + draws_to_come(battle))) if quarry_unseen else NONE
    if quarry_unseen and sum(battle.bag) < len(unknown):
        place = rng.below(len(unknown))
    battle.quarry_in_pool = place >= len(unknown)
    for index, blip in enumerate(unknown):
        if index == place:
            blip.kind = quarry
        else:
            blip.kind = rng.weighted([(kind, count) for kind, count in enumerate(battle.bag)])
            battle.bag[blip.kind] -= 1


def draws_to_come(battle: Battle) -> int:
    """How many of the pool's blips could be the quarry. The last scan never leaves it behind."""
    if not all_scanned(battle):
        return battle.pool
    for task in battle.tasks:
        if task.kind == DRAW_BLIP:
            return max(0, min(battle.pool, task.b - task.c))
    return 0
