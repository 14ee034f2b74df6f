"""A blip's turn."""

from tablee.games.crusade.rules.aliens import blips, revealing, tactics
from tablee.games.crusade.rules.aliens.activation import advance, close_in, marines_to_hunt
from tablee.games.crusade.rules.aliens.moving import open_doors, walk
from tablee.games.crusade.rules.aliens.pathfinding import Prowl, Stop, Wish
from tablee.games.crusade.rules.aliens.reasons import tell_staying
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.figures import BLIP_MOVE, NONE
from tablee.games.crusade.rules.pieces import Figure


def move_blip(battle: Battle, blip: Figure) -> None:
    """Step 3, until it comes into sight. Its figure then goes on from step 2."""
    marines = tactics.marines_by_priority(battle, blip)
    if not marines:
        tell_staying(battle, blip, "no_marine")
        return
    path = advance(battle, blip, Prowl(battle, blip, BLIP_MOVE), marines[0]).path()
    steps = steps_into_sight(battle, path, marines)
    if steps == NONE:
        walk(battle, blip, path, "advance")
        revealing.reveal_seen(battle)
        return
    walk(battle, blip, path[: steps + 1], "advance")
    if not blips.is_seen(battle, marines, blip.square, battle.doors):
        open_doors(battle, blip, blip.square, path[steps + 1].doors)
    revealing.reveal(battle, blip, "seen")
    marines = marines_to_hunt(battle, blip)
    stops = Prowl(battle, blip, tactics.move_of(battle, blip) - steps)
    if marines and stops.first(Wish(0)) is not None:
        close_in(battle, blip, stops, marines, False)
        return
    step_clear(battle, blip, path[steps:])
    if marines and battle.crusade.blips_attack_off_friends:
        close_in(battle, blip, Prowl(battle, blip, 0), tactics.marines_by_priority(battle, blip), False)


def step_clear(battle: Battle, alien: Figure, path: list[Stop]) -> None:
    """Revealed as it crosses a friend, with no move left, it goes on to the next free square of its path."""
    if battle.occupant[alien.square] != alien.id:
        free = [index for index in range(len(path)) if battle.occupant[path[index].square] == NONE]
        walk(battle, alien, path[: free[0] + 1], "advance")
    revealing.reveal_seen(battle)


def steps_into_sight(battle: Battle, path: list[Stop], marines: list[Figure]) -> int:
    """After how many steps the blip is seen, perhaps through the door that it opens for the next; or NONE."""
    for stop in path:
        doors = path[min(stop.steps + 1, len(path) - 1)].doors
        if blips.is_seen(battle, marines, stop.square, doors):
            return stop.steps
    return NONE
