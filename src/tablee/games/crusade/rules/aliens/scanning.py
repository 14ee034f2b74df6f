"""Scanning a board: how many blips, which ones, and where they go."""

from typing import Final

from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.aliens import blips, revealing
from tablee.games.crusade.rules.aliens.tasks import DRAW_BLIP, PLACE_BLIP, SCAN, SCAN_DIE
from tablee.games.crusade.rules.battle import EVEN_ODDS, Battle
from tablee.games.crusade.rules.figures import NONE, holds
from tablee.games.crusade.rules.pieces import HIDDEN
from tablee.games.crusade.rules.ship.blueprint import CORRIDOR
from tablee.games.crusade.rules.steps import BLIP, DIE, LOT_SQUARE
from tablee.games.crusade.rules.tasks import Task

MOST_ON_PATROL: Final = 5
SCAN_FACES: Final[list[int]] = [DIE + face for face in range(1, SCAN_DIE + 1)]


def roll(battle: Battle, task: Task) -> None:
    if not holds(battle.scanned, task.a):
        battle.draw(task, SCAN_FACES, EVEN_ODDS)


def count_blips(battle: Battle, task: Task, die: int) -> None:
    board, first = task.a, task.b
    if first == NONE:
        battle.push(Task(SCAN, board, die))
        return
    count = min(first + die, battle.pool)
    battle.scanned |= 1 << board
    if battle.telling:
        battle.tell(
            "scanned", board=board, seat=battle.turn.seat, dice=[first, die], count=count, pool=battle.pool - count
        )
    battle.push(Task(DRAW_BLIP, board, count, 0))


def draw_blip(battle: Battle, task: Task) -> None:
    """The pool is the quarry and so many blips from the bag, so its blips are drawn only when they are needed."""
    left = min(task.b - task.c, battle.pool)
    if left <= 0:
        return
    weights = battle.bag.copy()
    if battle.quarry_in_pool:
        others = (left if blips.all_scanned(battle) else battle.pool) - 1
        weights = [count * others for count in battle.bag]
        weights[battle.crusade.quarry] = max(1, sum(battle.bag))
    kinds = [kind for kind in range(len(weights)) if weights[kind] > 0]
    battle.draw(task, [BLIP + kind for kind in kinds], [weights[kind] for kind in kinds])


def take_blip(battle: Battle, task: Task, kind: int) -> None:
    board, count, drawn = task.a, task.b, task.c
    battle.pool -= 1
    if battle.quarry_in_pool and kind == battle.crusade.quarry:
        battle.quarry_in_pool = False
    else:
        battle.bag[kind] -= 1
    area = CORRIDOR if count <= MOST_ON_PATROL else drawn % len(battle.ship.areas[board])
    battle.push(Task(DRAW_BLIP, board, count, drawn + 1))
    battle.push(Task(PLACE_BLIP, placement.new_blip(battle, kind).id, board, area))


def squares_for_blip(battle: Battle, board: int, area: int) -> list[int]:
    """Out of sight in this area or the next that has room, and in sight only if none has."""
    marines = battle.marines()
    areas = battle.ship.areas[board]
    for in_sight in [False, True]:
        for later in range(len(areas)):
            squares = [
                square
                for square in areas[(area + later) % len(areas)]
                if battle.occupant[square] == NONE and blips.is_seen(battle, marines, square, battle.doors) == in_sight
            ]
            if squares:
                return squares
    return []


def draw_square(battle: Battle, task: Task) -> None:
    blip = battle.figures[task.a]
    if blip.status == HIDDEN and blip.square == NONE:
        squares = squares_for_blip(battle, task.b, task.c)
        battle.draw(task, [LOT_SQUARE + square for square in squares], EVEN_ODDS)


def place_blip(battle: Battle, task: Task, square: int) -> None:
    blip = battle.figures[task.a]
    placement.put(battle, blip, square)
    in_sight = blips.is_seen(battle, battle.marines(), square, battle.doors)
    if battle.telling:
        battle.tell_of("blip_placed", blip, board=task.b, area=battle.ship.area_of[square], in_sight=in_sight)
    if in_sight:
        revealing.reveal(battle, blip, "seen")
