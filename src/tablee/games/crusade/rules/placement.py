"""Figures on the ship: where they stand, whose way they bar, and who can attack whom."""

from tablee.core.bits import listed
from tablee.core.events import Json
from tablee.core.position_keys import NONE
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import MARINE, Kind
from tablee.games.crusade.rules.pieces import ABOARD, HIDDEN, Figure
from tablee.games.crusade.rules.ship import line_of_sight


def squares_at(battle: Battle, figure: Figure, square: int) -> list[int]:
    """What the figure would cover from there."""
    return battle.ship.covered(square) if figure.is_big else [square]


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


def tell_move(battle: Battle, figure: Figure, path: list[int], why: str) -> None:
    if battle.telling and len(path) > 1:
        battle.tell("moved", figure=facts_at(battle, figure, path[0]), path=battle.square_names(path), why=why)


def open_doors(battle: Battle, figure: Figure, square: int, doors: int) -> None:
    if battle.telling:
        for door in listed(doors & ~battle.doors):
            battle.tell("opened", figure=facts_at(battle, figure, square), door=battle.ship.door_names[door])
    battle.doors |= doors


def facts_at(battle: Battle, figure: Figure, square: int) -> Json:
    """The figure as events give it in mid-move, perhaps on a friend's square."""
    return battle.figure_facts(figure) | {"square": battle.square_name(square)}


def new_alien(battle: Battle, kind: Kind, square: int) -> Figure:
    alien = Figure(len(battle.figures), kind, NONE, ABOARD, kind.life)
    battle.figures.append(alien)
    battle.aliens.append(alien.id)
    put(battle, alien, square)
    return alien


def new_blip(battle: Battle, kind: Kind) -> Figure:
    """A blip that has yet to be put somewhere."""
    blip = Figure(len(battle.figures), kind, NONE, HIDDEN, 0)
    battle.figures.append(blip)
    battle.blips.append(blip.id)
    return blip


def bars_marines(battle: Battle, square: int) -> bool:
    occupant = battle.occupant[square]
    return occupant != NONE and battle.figures[occupant].side is not MARINE


def can_stop_on(battle: Battle, square: int) -> bool:
    return battle.occupant[square] == NONE and battle.ship.board_of[square] != NONE


def sees_figure(battle: Battle, square: int, figure: Figure) -> bool:
    """Whether no wall or closed door hides all of it from that square."""
    return any(line_of_sight.sees(battle.ship, square, part, battle.doors) for part in squares_of(battle, figure))


def can_shoot(battle: Battle, marine: Figure, target: Figure) -> bool:
    if target.kind.big:
        return len(line_of_fire(battle, marine, marine.square, target)) > 0
    return is_clear(battle, marine, marine.square, target.square, target.id)


def is_clear(battle: Battle, firer: Figure, start: int, end: int, target: int) -> bool:
    """Whether the line is blocked by no wall, no closed door, and no figure other than these two."""
    return line_of_sight.clear_shot(battle.ship, start, end, battle.doors, battle.occupant, firer.id, target)


def line_of_fire(battle: Battle, firer: Figure, at: int, target: Figure) -> list[int]:
    """The two ends of a line that no wall, door or figure blocks, were the firer there; empty if there is none."""
    for start in squares_at(battle, firer, at):
        for end in squares_of(battle, target):
            if is_clear(battle, firer, start, end, target.id):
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
    return [link.end for link in battle.ship.links[square] if link.doors & ~battle.doors == 0]
