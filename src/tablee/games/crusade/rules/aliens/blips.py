"""Whether a blip is seen, and how it becomes its figure."""

from mypy_extensions import i64

from tablee.core.position_keys import NONE
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.pieces import ABOARD, HIDDEN, Figure
from tablee.games.crusade.rules.ship import line_of_sight
from tablee.games.crusade.rules.ship.grid import FAR


def is_seen(battle: Battle, marines: list[Figure], square: int, doors: i64) -> bool:
    """Whether any of these marines sees the square. Figures do not block a line of sight."""
    return any(line_of_sight.sees(battle.ship, marine.square, square, doors) for marine in marines)


def all_scanned(battle: Battle) -> bool:
    return battle.scanned == (1 << battle.ship.board_count) - 1


def placed_blips(battle: Battle) -> list[Figure]:
    return [battle.figures[number] for number in battle.blips if battle.figures[number].square != NONE]


def reveal_seen(battle: Battle) -> None:
    """Those seen at the same moment are revealed in the order placed."""
    marines = battle.marines() if battle.blips else []
    for blip in placed_blips(battle):
        if is_seen(battle, marines, blip.square, battle.doors):
            reveal(battle, blip, "seen")


def reveal_seen_from(battle: Battle, squares: list[int]) -> None:
    """Reveal each blip that can be seen from any of these squares."""
    hidden = placed_blips(battle)
    for square in squares:
        for blip in hidden:
            if blip.status is HIDDEN and line_of_sight.sees(battle.ship, square, blip.square, battle.doors):
                reveal(battle, blip, "seen")


def reveal(battle: Battle, blip: Figure, cause: str) -> None:
    was = blip.square
    if blip.kind.big:
        placement.lift(battle, blip)
    battle.blips.remove(blip.id)
    battle.aliens.append(blip.id)
    blip.status = ABOARD
    blip.life = blip.kind.life
    blip.known = False
    if blip.kind.big:
        placement.put(battle, blip, nearest_room_for_big(battle, was))
    if battle.telling:
        quarry = blip.kind is battle.settings.quarry
        battle.tell_of("revealed", blip, was=battle.ship.names[was], quarry=quarry, cause=cause)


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
    return ship.fits_big(corner, battle.doors) and all(battle.occupant[part] == NONE for part in ship.covered(corner))
