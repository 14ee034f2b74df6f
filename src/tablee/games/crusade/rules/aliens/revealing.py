"""A blip becomes its figure."""

from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.aliens import blips
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import BIG, LIFE, NONE
from tablee.games.crusade.rules.pieces import ABOARD, HIDDEN, Figure
from tablee.games.crusade.rules.ship import line_of_sight
from tablee.games.crusade.rules.ship.grid import FAR


def reveal_seen(battle: Battle) -> None:
    """Those seen at the same moment are revealed in the order placed."""
    marines = battle.marines() if battle.blips else []
    for number in battle.blips.copy():
        blip = battle.figures[number]
        if blip.square != NONE and blips.is_seen(battle, marines, blip.square, battle.doors):
            reveal(battle, blip, "seen")


def reveal_seen_from(battle: Battle, squares: list[int]) -> None:
    """Figures hide no blip."""
    hidden = [battle.figures[number] for number in battle.blips if battle.figures[number].square != NONE]
    for square in squares:
        for blip in hidden:
            if blip.status == HIDDEN and line_of_sight.sees(battle.ship, square, blip.square, battle.doors):
                reveal(battle, blip, "seen")


def reveal(battle: Battle, blip: Figure, cause: str) -> None:
    was = blip.square
    if BIG[blip.kind]:
        placement.lift(battle, blip)
    battle.blips.remove(blip.id)
    battle.aliens.append(blip.id)
    blip.status = ABOARD
    blip.life = LIFE[blip.kind]
    blip.known = False
    if BIG[blip.kind]:
        placement.put(battle, blip, nearest_room_for_big(battle, was))
    if battle.telling:
        battle.tell_of(
            "revealed", blip, was=battle.ship.names[was], quarry=blip.kind == battle.crusade.quarry, cause=cause
        )


def nearest_room_for_big(battle: Battle, square: int) -> int:
    """The top left square of the nearest free 2×2, by its nearest square, then by all four, then in reading order."""
    ship = battle.ship
    distances = ship.distances(square)
    best, least = NONE, FAR * FAR * FAR
    for corner in ship.floor:
        # Its squares are a step apart at most, so one that is too far rules out all four.
        if (distances[corner] - 1) * FAR < least and is_free_for_big(battle, corner):
            nearest, total = FAR, 0
            for part in ship.covered(corner):
                nearest, total = min(nearest, distances[part]), total + distances[part]
            if nearest * FAR + total < least:
                best, least = corner, nearest * FAR + total
    return best


def is_free_for_big(battle: Battle, corner: int) -> bool:
    ship = battle.ship
    if not ship.big_fits[corner] or ship.big_doors[corner] & ~battle.doors:
        return False
    return all(battle.occupant[part] == NONE for part in ship.covered(corner))
