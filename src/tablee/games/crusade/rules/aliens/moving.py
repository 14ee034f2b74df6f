"""An alien or a blip follows its path."""

from tablee.core.events import Json
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.aliens.pathfinding import Stop
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import NONE, members
from tablee.games.crusade.rules.pieces import Figure


def walk(battle: Battle, alien: Figure, path: list[Stop], why: str) -> None:
    """Follow a path, opening each door on the way. Only a blip that comes into sight pauses on a friend."""
    start = 0
    for index in range(1, len(path)):
        if path[index].doors != path[index - 1].doors:
            tell_leg(battle, alien, path[start:index], why)
            open_doors(battle, alien, path[index - 1].square, path[index].doors)
            start = index - 1
    tell_leg(battle, alien, path[start:], why)
    placement.lift(battle, alien)
    if battle.occupant[path[-1].square] == NONE:
        placement.put(battle, alien, path[-1].square)
    else:
        alien.square = path[-1].square


def tell_leg(battle: Battle, alien: Figure, leg: list[Stop], why: str) -> None:
    if battle.telling and len(leg) > 1:
        path = battle.square_names([stop.square for stop in leg])
        battle.tell("moved", figure=passing(battle, alien, leg[0].square), path=path, why=why)


def open_doors(battle: Battle, alien: Figure, square: int, doors: int) -> None:
    if battle.telling:
        for door in members(doors & ~battle.doors):
            battle.tell("opened", figure=passing(battle, alien, square), door=battle.ship.door_names[door])
    battle.doors |= doors


def passing(battle: Battle, alien: Figure, square: int) -> Json:
    """Its portrait in mid-move, perhaps on a friend's square."""
    portrait = battle.portrait(alien)
    portrait["square"] = battle.square_name(square)
    return portrait
