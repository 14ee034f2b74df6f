"""An alien's turn, in its four steps, and a blip's."""

from typing import Final

from tablee.core.bits import listed
from tablee.core.position_keys import NONE
from tablee.games.crusade.rules import placement
from tablee.games.crusade.rules.aliens import blips, reasons, tactics
from tablee.games.crusade.rules.aliens.pathfinding import Condition, MoveRange, Stop, walk
from tablee.games.crusade.rules.aliens.reasons import ADVANCE, DIRECT_ATTACK, MOVE_AND_ATTACK, tell_staying
from tablee.games.crusade.rules.battle import Battle, Task
from tablee.games.crusade.rules.cards import ORK_MECHANIC, SUICIDE_ANDROID, EventCard
from tablee.games.crusade.rules.combat.attacks import AttackOnFigure, Beam, Blast
from tablee.games.crusade.rules.combat.wounds import kill
from tablee.games.crusade.rules.figures import BLIP_MOVE, EXPLOSION, MISSILE, PLASMA, Weapon
from tablee.games.crusade.rules.pieces import HIDDEN, Figure


class AlienTask(Task):
    """Something that one alien does, unless it has died meanwhile."""

    def __init__(self, alien: int) -> None:
        self.alien: Final = alien

    def run(self, battle: Battle) -> None:
        alien = battle.figures[self.alien]
        if alien.square != NONE:
            self.act(battle, alien)

    def act(self, battle: Battle, alien: Figure) -> None:
        raise NotImplementedError


class Activate(AlienTask):
    def act(self, battle: Battle, alien: Figure) -> None:
        if alien.status is HIDDEN:
            move_blip(battle, alien)
            return
        marines = marines_to_hunt(battle, alien)
        if marines and not attack(battle, alien, DIRECT_ATTACK, MoveRange(battle, alien, 0), marines, True):
            close_in(battle, alien, MoveRange(battle, alien, tactics.move_of(battle, alien)), marines, True)


class Aim(AlienTask):
    """Each weapon or repeat after the first has no target yet. The first picks anew if its line is now blocked."""

    def __init__(self, alien: int, weapon: Weapon, target: int) -> None:
        super().__init__(alien)
        self.weapon: Final = weapon
        self.target: Final = target

    def act(self, battle: Battle, alien: Figure) -> None:
        here, attacks = MoveRange(battle, alien, 0), [[self.weapon]]
        chosen = None
        if self.target != NONE and battle.figures[self.target].is_marine_aboard:
            chosen = tactics.best_attack_on(attacks, here, battle.figures[self.target])
        if chosen is None:
            chosen = tactics.choose_attack(attacks, here, tactics.marines_by_priority(battle, alien))
        if chosen is None:
            tell_staying(battle, alien, "no_target")
            return
        if battle.telling:
            reasons.tell_aim(battle, alien, chosen, chosen.target.id != self.target)
        fire(battle, alien, self.weapon, chosen.target)


class TakeCover(AlienTask):
    """Step 4. A door that it opens on the way may be what lets a marine see it."""

    def act(self, battle: Battle, alien: Figure) -> None:
        stop = MoveRange(battle, alien, tactics.move_of(battle, alien)).first(tactics.Unseen(battle, alien))
        if stop is None or stop.steps == 0:
            tell_staying(battle, alien, "no_cover" if stop is None else "hidden")
        else:
            walk(battle, alien, stop.path(), "cover")
            blips.reveal_seen(battle)


class Perish(AlienTask):
    """It dies of the attack that an event gave it."""

    def __init__(self, alien: int, event: EventCard) -> None:
        super().__init__(alien)
        self.event: Final = event

    def act(self, battle: Battle, alien: Figure) -> None:
        kill(battle, alien, NONE, self.event.name)


def marines_to_hunt(battle: Battle, alien: Figure) -> list[Figure]:
    """In order of priority; none if the alien is to do nothing."""
    event = tactics.stalled_by(battle, alien)
    marines = tactics.marines_by_priority(battle, alien) if event is None else []
    if not marines:
        tell_staying(battle, alien, "no_marine" if event is None else event.name)
    return marines


def close_in(battle: Battle, alien: Figure, stops: MoveRange, marines: list[Figure], may_hide: bool) -> None:
    """Step 2, or else step 3."""
    if not attack(battle, alien, MOVE_AND_ATTACK, stops, marines, False):
        stop = advance(battle, alien, stops, marines[0])
        walk(battle, alien, stop.path(), "advance")
        blips.reveal_seen(battle)
        force_door(battle, alien, may_hide and stop.steps == 0)


def force_door(battle: Battle, alien: Figure, then_hides: bool) -> None:
    """The end of step 3: it opens a door in front of it if it can then attack. Of two, the one to the better target."""
    closed = 0
    for square in placement.squares_of(battle, alien):
        closed |= battle.closed_doors_at(square)
    if closed == 0 or not battle.settings.aliens_force_doors:
        return
    marines = tactics.marines_by_priority(battle, alien)
    for marine in marines:
        for door in listed(closed):
            if tactics.could_attack(battle, alien, marine, battle.doors | 1 << door):
                placement.open_doors(battle, alien, alien.square, 1 << door)
                attack(battle, alien, ADVANCE, MoveRange(battle, alien, 0), marines, then_hides)
                return


def attack(battle: Battle, alien: Figure, step: int, stops: MoveRange, marines: list[Figure], then_hides: bool) -> bool:
    """Attack from one of these stops, if it can."""
    chosen = tactics.choose_attack(tactics.attacks_of(alien), stops, marines)
    if chosen is None:
        return False
    if battle.telling:
        reasons.tell_attack(battle, alien, step, stops, chosen)
    if then_hides:
        battle.push(TakeCover(alien.id))
    if step != DIRECT_ATTACK:
        walk(battle, alien, chosen.stop.path(), "attack")
        blips.reveal_seen(battle)
    for index in range(len(chosen.weapons) - 1, -1, -1):
        battle.push(Aim(alien.id, chosen.weapons[index], chosen.target.id if index == 0 else NONE))
    return True


def fire(battle: Battle, alien: Figure, weapon: Weapon, marine: Figure) -> None:
    if weapon is PLASMA:
        direction = tactics.direction_of(battle.ship, alien.square, marine.square)
        assert direction is not None
        battle.push(Perish(alien.id, ORK_MECHANIC))
        Beam(alien.id, weapon, direction).launch(battle)
    elif weapon is EXPLOSION:
        battle.push(Perish(alien.id, SUICIDE_ANDROID))
        Blast(alien.id, weapon, alien.square).launch(battle)
    elif weapon is MISSILE:
        Blast(alien.id, weapon, marine.square).launch(battle)
    else:
        AttackOnFigure(alien.id, weapon, marine.id).launch(battle)


def advance(battle: Battle, alien: Figure, stops: MoveRange, target: Figure) -> Stop:
    """Step 3: where it goes when it cannot attack."""
    stop = stops.nearest_to(target.square)
    assert stop is not None
    if battle.telling:
        reasons.tell_advance(battle, alien, stops, target)
    if stop.steps == 0:
        tell_staying(battle, alien, "no_nearer")
    return stop


def move_blip(battle: Battle, blip: Figure) -> None:
    """Step 3, until a marine sees it. Its figure then goes on from step 2."""
    marines = tactics.marines_by_priority(battle, blip)
    if not marines:
        tell_staying(battle, blip, "no_marine")
        return
    path = advance(battle, blip, MoveRange(battle, blip, BLIP_MOVE), marines[0]).path()
    steps = steps_until_seen(battle, path, marines)
    if steps == NONE:
        walk(battle, blip, path, "advance")
        blips.reveal_seen(battle)
        return
    walk(battle, blip, path[: steps + 1], "advance")
    if not blips.is_seen(battle, marines, blip.square, battle.doors):
        placement.open_doors(battle, blip, blip.square, path[steps + 1].doors)
    blips.reveal(battle, blip, "seen")
    marines = marines_to_hunt(battle, blip)
    stops = MoveRange(battle, blip, tactics.move_of(battle, blip) - steps)
    if marines and stops.first(Condition(0)) is not None:
        close_in(battle, blip, stops, marines, False)
        return
    step_clear(battle, blip, path[steps:])
    if marines and battle.settings.blips_attack_off_friends:
        close_in(battle, blip, MoveRange(battle, blip, 0), tactics.marines_by_priority(battle, blip), False)


def step_clear(battle: Battle, alien: Figure, path: list[Stop]) -> None:
    """Revealed as it crosses a friend, with no move left, it goes on to the next free square of its path."""
    if battle.occupant[alien.square] != alien.id:
        free = [index for index in range(len(path)) if battle.occupant[path[index].square] == NONE]
        walk(battle, alien, path[: free[0] + 1], "advance")
    blips.reveal_seen(battle)


def steps_until_seen(battle: Battle, path: list[Stop], marines: list[Figure]) -> int:
    """After how many steps the blip is seen, perhaps through the door that it opens for the next; or NONE."""
    for stop in path:
        doors = path[min(stop.steps + 1, len(path) - 1)].doors
        if blips.is_seen(battle, marines, stop.square, doors):
            return stop.steps
    return NONE
