"""Figures on the ship: where they stand, whose way they bar, and who can attack whom."""

from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import BIG, LIFE, MARINE, NONE
from tablee.games.crusade.rules.pieces import ABOARD, HIDDEN, Figure
from tablee.games.crusade.rules.ship import line_of_sight


def squares_at(battle: Battle, figure: Figure, square: int) -> list[int]:
    """What the figure would cover from there. A blip covers one square, whatever it is."""
    return battle.ship.covered(square) if figure.status != HIDDEN and BIG[figure.kind] else [square]


def squares_of(battle: Battle, figure: Figure) -> list[int]:
    return squares_at(battle, figure, figure.square)


def lift(battle: Battle, figure: Figure) -> None:
    if figure.square != NONE:
        for square in squares_of(battle, figure):
            if battle.occupant[square] == figure.id:  # a blip may be revealed as it crosses a friend
                battle.occupant[square] = NONE
        figure.square = NONE


def put(battle: Battle, figure: Figure, square: int) -> None:
    """Move the figure to a free place."""
    lift(battle, figure)
    figure.square = square
    for covered in squares_of(battle, figure):
        battle.occupant[covered] = figure.id


def move(battle: Battle, figure: Figure, path: list[int], why: str) -> None:
    """Along a path that starts where it stands."""
    if battle.telling:
        battle.tell_of("moved", figure, path=battle.square_names(path), why=why)
    put(battle, figure, path[-1])


def open_door(battle: Battle, figure: Figure, door: int) -> None:
    battle.doors |= 1 << door
    battle.tell_of("opened", figure, door=battle.ship.door_names[door])


def new_alien(battle: Battle, kind: int, square: int) -> Figure:
    alien = Figure(len(battle.figures), kind, NONE, ABOARD, LIFE[kind])
    battle.figures.append(alien)
    battle.aliens.append(alien.id)
    put(battle, alien, square)
    return alien


def new_blip(battle: Battle, kind: int) -> Figure:
    """A blip that has yet to be put somewhere."""
    blip = Figure(len(battle.figures), kind, NONE, HIDDEN, 0)
    battle.figures.append(blip)
    battle.blips.append(blip.id)
    return blip


def bars_marines(battle: Battle, square: int) -> bool:
    occupant = battle.occupant[square]
    return occupant != NONE and battle.figures[occupant].side != MARINE


def squeezed(battle: Battle, start: int, end: int) -> bool:
    """Whether a marine's step would go between two enemies."""
    if not battle.ship.is_diagonal(start, end):
        return False
    left, right = battle.ship.flanks(start, end)
    return bars_marines(battle, left) and bars_marines(battle, right)


def can_stop_on(battle: Battle, square: int) -> bool:
    return battle.occupant[square] == NONE and battle.ship.board_of[square] != NONE


def can_shoot(battle: Battle, marine: Figure, target: Figure) -> bool:
    if BIG[target.kind]:
        return len(line_of_fire(battle, marine, marine.square, target)) > 0
    ship = battle.ship
    return line_of_sight.clear_shot(
        ship, marine.square, target.square, battle.doors, battle.occupant, marine.id, target.id
    )


def line_of_fire(battle: Battle, firer: Figure, at: int, target: Figure) -> list[int]:
    """The two ends of a line that no wall, door or figure blocks, were the firer there; empty if there is none."""
    for start in squares_at(battle, firer, at):
        for end in squares_of(battle, target):
            if line_of_sight.clear_shot(battle.ship, start, end, battle.doors, battle.occupant, firer.id, target.id):
                return [start, end]
    return []


def within_reach(battle: Battle, striker: Figure, at: int, target: Figure, diagonally: bool) -> bool:
    """Whether the striker, were it there, could attack the target in melee."""
    for start in squares_at(battle, striker, at):
        for end in squares_of(battle, target):
            if battle.ship.touches(start, end, battle.doors) and (
                diagonally or not battle.ship.is_diagonal(start, end)
            ):
                return True
    return False


def around(battle: Battle, square: int) -> list[int]:
    """Its eight neighbours, but for those that a wall or a closed door shields."""
    if battle.ship.board_of[square] == NONE:
        return []
    return [way.end for way in battle.ship.ways[square] if way.doors & ~battle.doors == 0]
