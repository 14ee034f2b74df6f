"""An alien's turn, in its four steps."""

from typing import final

from mypy_extensions import i64

from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.aliens import blips, reasons, revealing, tactics
from tablee.games.crusade.rules.aliens.moving import open_doors, walk
from tablee.games.crusade.rules.aliens.pathfinding import Prowl, Stop, Wish, is_big
from tablee.games.crusade.rules.aliens.reasons import ADVANCE, DIRECT_ATTACK, MOVE_AND_ATTACK, tell_staying
from tablee.games.crusade.rules.aliens.tasks import AIM, PERISH, TAKE_COVER
from tablee.games.crusade.rules.battle import Battle
from tablee.games.crusade.rules.combat import attacks
from tablee.games.crusade.rules.events.cards import ORK_MECHANIC, SUICIDE_ANDROID
from tablee.games.crusade.rules.figures import EVENTS, EXPLOSION, MISSILE, NONE, PLASMA, members
from tablee.games.crusade.rules.pieces import Figure
from tablee.games.crusade.rules.tasks import Task


def activate(battle: Battle, alien: Figure) -> None:
    marines = marines_to_hunt(battle, alien)
    if marines and not attack(battle, alien, DIRECT_ATTACK, Prowl(battle, alien, 0), marines, True):
        close_in(battle, alien, Prowl(battle, alien, tactics.move_of(battle, alien)), marines, True)


def marines_to_hunt(battle: Battle, alien: Figure) -> list[Figure]:
    """In order of priority; none if the alien is to do nothing."""
    event = tactics.stalled_by(battle, alien)
    marines = tactics.marines_by_priority(battle, alien) if event == NONE else []
    if not marines:
        tell_staying(battle, alien, "no_marine" if event == NONE else EVENTS[event])
    return marines


def close_in(battle: Battle, alien: Figure, stops: Prowl, marines: list[Figure], may_hide: bool) -> None:
    """Step 2, or else step 3."""
    if not attack(battle, alien, MOVE_AND_ATTACK, stops, marines, False):
        stop = advance(battle, alien, stops, marines[0])
        walk(battle, alien, stop.path(), "advance")
        revealing.reveal_seen(battle)
        force_door(battle, alien, may_hide and stop.steps == 0)


def force_door(battle: Battle, alien: Figure, then_hides: bool) -> None:
    """The end of step 3: it opens a door in front of it if it can then attack. Of two, the one to the better target."""
    closed = 0
    for square in placement.squares_of(battle, alien):
        closed |= battle.ship.doors_at[square] & ~battle.doors
    if closed == 0 or not battle.crusade.aliens_force_doors:
        return
    marines = tactics.marines_by_priority(battle, alien)
    for marine in marines:
        for door in members(closed):
            if tactics.could_attack(battle, alien, marine, battle.doors | 1 << door):
                open_doors(battle, alien, alien.square, 1 << door)
                attack(battle, alien, ADVANCE, Prowl(battle, alien, 0), marines, then_hides)
                return


def attack(battle: Battle, alien: Figure, step: int, stops: Prowl, marines: list[Figure], then_hides: bool) -> bool:
    """Attack from one of these stops, if it can."""
    plan = tactics.choose_attack(battle, alien, tactics.attacks_of(alien), stops, marines)
    if plan is None:
        return False
    if battle.telling:
        reasons.tell_attack(battle, alien, step, stops, plan)
    if then_hides:
        battle.push(Task(TAKE_COVER, alien.id))
    if step != DIRECT_ATTACK:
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
        reasons.tell_advance(battle, alien, stops, target)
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
