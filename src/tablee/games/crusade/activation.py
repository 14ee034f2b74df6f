"""An alien's turn, in its four steps, and a blip's."""

from typing import final

from mypy_extensions import i64

from tablee.core.events import Json
from tablee.games.crusade import attacks, blips, ground, reasons, revealing, tactics
from tablee.games.crusade.alien_tasks import AIM, ORK_MECHANIC, PERISH, SUICIDE_ANDROID, TAKE_COVER
from tablee.games.crusade.battle import Battle
from tablee.games.crusade.catalogue import BLIP_MOVE, EVENTS, EXPLOSION, MISSILE, NONE, PLASMA, members
from tablee.games.crusade.pieces import Figure
from tablee.games.crusade.prowling import Prowl, Stop, Wish, is_big
from tablee.games.crusade.reasons import DIRECT_ATTACK, MOVE_AND_ATTACK, tell_staying
from tablee.games.crusade.tasks import Task


def activate(battle: Battle, alien: Figure) -> None:
    marines = marines_to_hunt(battle, alien)
    if marines and not attack(battle, alien, DIRECT_ATTACK, Prowl(battle, alien, 0), marines):
        close_in(battle, alien, Prowl(battle, alien, tactics.move_of(battle, alien)), marines)


def marines_to_hunt(battle: Battle, alien: Figure) -> list[Figure]:
    """In order of priority; none if the alien is to do nothing."""
    event = tactics.stalled_by(battle, alien)
    marines = tactics.marines_by_priority(battle, alien) if event == NONE else []
    if not marines:
        tell_staying(battle, alien, "no_marine" if event == NONE else EVENTS[event])
    return marines


def close_in(battle: Battle, alien: Figure, stops: Prowl, marines: list[Figure]) -> None:
    """Step 2, or else step 3."""
    if not attack(battle, alien, MOVE_AND_ATTACK, stops, marines):
        walk(battle, alien, advance(battle, alien, stops, marines[0]).path(), "advance")
        revealing.reveal_seen(battle)


def attack(battle: Battle, alien: Figure, step: int, stops: Prowl, marines: list[Figure]) -> bool:
    """Steps 1 and 2: attack from one of these stops, if it can."""
    plan = tactics.choose_attack(battle, alien, tactics.attacks_of(alien), stops, marines)
    if plan is None:
        return False
    if battle.telling:
        reasons.tell_attack(battle, alien, step, stops, plan)
    if step == DIRECT_ATTACK:
        battle.push(Task(TAKE_COVER, alien.id))
    else:
        walk(battle, alien, plan.stop.path(), "attack")
        revealing.reveal_seen(battle)
    for index in range(len(plan.attack) - 1, -1, -1):
        battle.push(Task(AIM, alien.id, plan.attack[index], plan.target.id if index == 0 else NONE))
    return True


def aim(battle: Battle, alien: Figure, weapon: int, planned: int) -> None:
    """Each weapon or repeat after the first picks its target anew, as does the first if its line is now blocked."""
    here = Prowl(battle, alien, 0)
    plan = None
    if planned != NONE and battle.figures[planned].is_marine_aboard:
        plan = tactics.best_attack_on(battle, alien, [[weapon]], here, battle.figures[planned])
    if plan is None:
        plan = tactics.choose_attack(battle, alien, [[weapon]], here, tactics.marines_by_priority(battle, alien))
    if plan is None:
        tell_staying(battle, alien, "no_target")
        return
    if battle.telling:
        reasons.tell_aim(battle, alien, plan, plan.target.id != planned)
    fire(battle, alien, weapon, plan.target)


def fire(battle: Battle, alien: Figure, weapon: int, marine: Figure) -> None:
    if weapon == PLASMA:
        battle.push(Task(PERISH, alien.id, ORK_MECHANIC))
        attacks.launch(battle, alien.id, weapon, tactics.direction_of(battle.ship, alien.square, marine.square))
    elif weapon == EXPLOSION:
        battle.push(Task(PERISH, alien.id, SUICIDE_ANDROID))
        attacks.launch(battle, alien.id, weapon, alien.square)
    else:
        attacks.launch(battle, alien.id, weapon, marine.square if weapon == MISSILE else marine.id)


def advance(battle: Battle, alien: Figure, stops: Prowl, target: Figure) -> Stop:
    """Step 3: where it goes when it cannot attack."""
    stop = stops.nearest_to(target.square)
    assert stop is not None
    if battle.telling:
        reasons.tell_advance(battle, alien, target)
    if stop.steps == 0:
        tell_staying(battle, alien, "no_nearer")
    return stop


def take_cover(battle: Battle, alien: Figure) -> None:
    """Step 4. A door that it opens on the way may be what lets a marine see it."""
    stop = Prowl(battle, alien, tactics.move_of(battle, alien)).first(Cover(battle, alien))
    if stop is None or stop.steps == 0:
        tell_staying(battle, alien, "no_cover" if stop is None else "hidden")
    else:
        walk(battle, alien, stop.path(), "cover")
        revealing.reveal_seen(battle)


@final
class Cover(Wish):
    """To be seen by no marine."""

    def __init__(self, battle: Battle, alien: Figure) -> None:
        super().__init__(battle.doors)
        self.battle = battle
        self.big = is_big(alien)
        self.marines = battle.marines()

    def is_met(self, square: int, doors: i64) -> bool:
        if not self.big:
            return not blips.is_seen(self.battle, self.marines, square, doors)
        return not any(
            blips.is_seen(self.battle, self.marines, part, doors) for part in self.battle.ship.covered(square)
        )


# A blip's turn.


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
        close_in(battle, blip, stops, marines)
    else:
        step_clear(battle, blip, path[steps:])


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


# Moving.


def walk(battle: Battle, alien: Figure, path: list[Stop], why: str) -> None:
    """Follow a path, opening each door on the way. Only a blip that comes into sight pauses on a friend."""
    start = 0
    for index in range(1, len(path)):
        if path[index].doors != path[index - 1].doors:
            tell_leg(battle, alien, path[start:index], why)
            open_doors(battle, alien, path[index - 1].square, path[index].doors)
            start = index - 1
    tell_leg(battle, alien, path[start:], why)
    ground.lift(battle, alien)
    if battle.occupant[path[-1].square] == NONE:
        ground.put(battle, alien, path[-1].square)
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
