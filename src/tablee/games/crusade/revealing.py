"""A blip becomes its figure."""

from tablee.games.crusade import blips, ground, sight
from tablee.games.crusade.battle import Battle
from tablee.games.crusade.catalogue import BIG, LIFE, NONE
from tablee.games.crusade.pieces import ABOARD, Figure
from tablee.games.crusade.ship import FAR


def reveal_seen(battle: Battle) -> None:
    """Those seen at the same moment are revealed in the order placed."""
    marines = battle.marines() if battle.blips else []
    for number in battle.blips.copy():
        blip = battle.figures[number]
        if blip.square != NONE and blips.is_seen(battle, marines, blip.square, battle.doors):
            reveal(battle, blip, "seen")


def reveal_seen_from(battle: Battle, squares: list[int]) -> None:
    """Figures hide no blip."""
    for square in squares:
        for number in battle.blips.copy():
            blip = battle.figures[number]
            if blip.square != NONE and sight.sees(battle.ship, square, blip.square, battle.doors):
                reveal(battle, blip, "seen")


def reveal(battle: Battle, blip: Figure, cause: str) -> None:
    was = blip.square
    if BIG[blip.kind]:
        ground.lift(battle, blip)
    battle.blips.remove(blip.id)
    battle.aliens.append(blip.id)
    blip.status = ABOARD
    blip.life = LIFE[blip.kind]
    blip.known = False
    if BIG[blip.kind]:
        ground.put(battle, blip, nearest_room_for_big(battle, was))
    if battle.telling:
        battle.tell_of(
            "revealed", blip, was=battle.ship.names[was], quarry=blip.kind == battle.crusade.quarry, cause=cause
        )


def nearest_room_for_big(battle: Battle, square: int) -> int:
    """The top left square of the nearest free 2×2, by its nearest square, then by all four, then in reading order."""
    ship = battle.ship
    distances = ship.distances(square)
    best, best_nearest, best_total = NONE, FAR + 1, 0
    for corner in ship.floor:
        if not ship.big_fits[corner] or ship.big_doors[corner] & ~battle.doors:
            continue
        covered = ship.covered(corner)
        away = [distances[part] for part in covered if battle.occupant[part] == NONE]
        if len(away) == len(covered) and (min(away), sum(away)) < (best_nearest, best_total):
            best, best_nearest, best_total = corner, min(away), sum(away)
    return best
