"""Scanning a board: how many blips, which ones, and where they go."""

from typing import Final

from tablee.core.bits import has_bit
from tablee.core.position_keys import NONE
from tablee.core.rng import Rng
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.aliens import blips
from tablee.games.crusade.rules.battle import EVEN_ODDS, Battle, Task
from tablee.games.crusade.rules.figures import KINDS, total_of
from tablee.games.crusade.rules.pieces import HIDDEN
from tablee.games.crusade.rules.ship.blueprint import CORRIDOR
from tablee.games.crusade.rules.steps import BLIP, DIE, LOT_SQUARE

SCAN_DIE: Final = 6
SCAN_FACES: Final = [DIE + face for face in range(1, SCAN_DIE + 1)]
MOST_ON_PATROL: Final = 5  # more blips than this are spread over the rooms


class Scan(Task):
    """Roll two dice for the number of blips, unless the board has been scanned."""

    def __init__(self, board: int, first_die: int) -> None:
        self.board: Final = board
        self.first_die: Final = first_die

    def run(self, battle: Battle) -> None:
        if not has_bit(battle.scanned, self.board):
            battle.draw(self, SCAN_FACES, EVEN_ODDS)

    def answer(self, battle: Battle, action: int) -> None:
        if self.first_die == NONE:
            battle.push(Scan(self.board, action - DIE))
            return
        dice = [self.first_die, action - DIE]
        count = scan(battle, self.board, total_of(dice))
        if battle.telling:
            pool = battle.pool - count
            battle.tell("scanned", board=self.board, seat=battle.turn.seat, dice=dice, count=count, pool=pool)
        battle.push(DrawBlip(self.board, count, 0))


def scan(battle: Battle, board: int, total: int) -> int:
    """How many blips are to be drawn for the board."""
    battle.scanned |= 1 << board
    return min(total, battle.pool)


class DrawBlip(Task):
    """The pool is the quarry and so many blips from the bag, so its blips are drawn only when they are needed."""

    def __init__(self, board: int, count: int, drawn: int) -> None:
        self.board: Final = board
        self.count: Final = count
        self.drawn: Final = drawn

    def left(self, battle: Battle) -> int:
        return max(0, min(self.count - self.drawn, battle.pool))

    def run(self, battle: Battle) -> None:
        if self.left(battle) == 0:
            return
        weights, quarry = battle.bag, battle.settings.quarry
        if battle.quarry_in_pool and quarry is not None:
            others = (self.left(battle) if blips.all_scanned(battle) else battle.pool) - 1
            weights = [count * others for count in battle.bag]
            weights[quarry.number] = max(1, total_of(battle.bag))
        battle.draw_from(self, BLIP, weights)

    def answer(self, battle: Battle, action: int) -> None:
        kind = KINDS[action - BLIP]
        battle.pool -= 1
        if battle.quarry_in_pool and kind is battle.settings.quarry:
            battle.quarry_in_pool = False
        else:
            battle.bag[kind.number] -= 1
        area = area_for(self.drawn, self.count, len(battle.ship.areas[self.board]))
        battle.push(DrawBlip(self.board, self.count, self.drawn + 1))
        battle.push(PlaceBlip(placement.new_blip(battle, kind).id, self.board, area))


def area_for(blip: int, count: int, areas: int) -> int:
    """Where one of a scan's `count` blips goes. They count from 0, and so do the corridor and the rooms."""
    return CORRIDOR if count <= MOST_ON_PATROL else blip % areas


class PlaceBlip(Task):
    def __init__(self, blip: int, board: int, area: int) -> None:
        self.blip: Final = blip
        self.board: Final = board
        self.area: Final = area

    def run(self, battle: Battle) -> None:
        blip = battle.figures[self.blip]
        if blip.status is HIDDEN and blip.square == NONE:
            squares = squares_for_blip(battle, self.board, self.area)
            battle.draw(self, [LOT_SQUARE + square for square in squares], EVEN_ODDS)

    def answer(self, battle: Battle, action: int) -> None:
        blip, square = battle.figures[self.blip], action - LOT_SQUARE
        placement.put(battle, blip, square)
        seen = blips.is_seen(battle, battle.marines(), square, battle.doors)
        if battle.telling:
            battle.tell_of("blip_placed", blip, board=self.board, area=battle.ship.area_of[square], in_sight=seen)
        if seen:
            blips.reveal(battle, blip, "seen")


def squares_for_blip(battle: Battle, board: int, area: int) -> list[int]:
    """The unseen free squares of this area, or of the next that has any. Seen ones only if no area has."""
    marines = battle.marines()
    areas = battle.ship.areas[board]
    for seen in [False, True]:
        for later in range(len(areas)):
            free = [square for square in areas[(area + later) % len(areas)] if battle.occupant[square] == NONE]
            squares = [square for square in free if blips.is_seen(battle, marines, square, battle.doors) == seen]
            if squares:
                return squares
    return []


def redraw_blips(battle: Battle, rng: Rng) -> None:
    """Draw every secret anew. Only which blips nobody has seen yet is kept, and anyone could count that."""
    unknown = [battle.figures[number] for number in battle.blips if not battle.figures[number].known]
    quarry = battle.settings.quarry
    quarry_unseen = battle.quarry_in_pool
    for blip in unknown:
        if blip.kind is quarry:
            quarry_unseen = True
        else:
            battle.bag[blip.kind.number] += 1
    place = rng.below(max(1, len(unknown) + draws_to_come(battle))) if quarry_unseen else NONE
    if quarry_unseen and sum(battle.bag) < len(unknown):
        place = rng.below(len(unknown))
    battle.quarry_in_pool = place >= len(unknown)
    for index, blip in enumerate(unknown):
        if index == place and quarry is not None:
            blip.kind = quarry
        else:
            blip.kind = KINDS[rng.weighted([(number, count) for number, count in enumerate(battle.bag)])]
            battle.bag[blip.kind.number] -= 1


def draws_to_come(battle: Battle) -> int:
    """How many of the pool's blips could be the quarry. The last scan never leaves it behind."""
    if not blips.all_scanned(battle):
        return battle.pool
    for task in battle.tasks:
        if isinstance(task, DrawBlip):
            return task.left(battle)
    return 0
