"""The nine items: when each can be used, and what it does."""

from typing import Final

from mypy_extensions import i64

from tablee.core.bits import bit, with_bit
from tablee.games.karts.pieces import (
    BANANA,
    BLUE,
    GHOST,
    GREEN,
    ITEMS,
    MUSHROOM,
    NONE,
    RED,
    STAR,
    STORM,
    TRAP,
    Horse,
)
from tablee.games.karts.race import BlueShell, Race
from tablee.games.karts.route import LAST, WALL, square_of
from tablee.games.karts.steps import DROP, THROW, USE

RED_RANGE: Final = 13
BLUE_KILLS_UP_TO: Final = 3
SHELLS: Final[list[str]] = [f"{item}_shell" for item in ITEMS]


def has_item_action(race: Race, horse: Horse) -> bool:
    return horse.item != NONE and (item_verbs(race, horse) != 0 or banana_squares(race, horse) != 0)


def item_verbs(race: Race, horse: Horse) -> i64:
    """A bit for each of `use`, `throw` and plain `drop` that is open."""
    item = horse.item
    if item in (NONE, BANANA) or horse.shrunk:
        return 0
    if item != TRAP and not is_shell(item):
        return bit(USE)
    verbs = with_bit(0, THROW, item != TRAP and not horse.in_inn)
    return with_bit(verbs, DROP, item in (TRAP, GREEN) and can_drop_behind(race, horse))


def banana_squares(race: Race, horse: Horse) -> i64:
    if horse.item == BANANA and not horse.shrunk:
        return race.free_squares()
    return 0


def is_shell(item: i64) -> bool:
    return item in (GREEN, RED, BLUE)


def can_drop_behind(race: Race, horse: Horse) -> bool:
    return not horse.in_inn and race.is_free(horse.at - 1)


def use_item(race: Race, horse: Horse, action: i64) -> None:
    item = horse.item
    horse.item = NONE
    if action >= DROP:
        drop_hazard(race, horse, item, square_of(horse.at - 1) if action == DROP else action - DROP)
        return
    before_roll = race.move.die == 0
    if race.telling:
        race.tell("used", seat=horse.seat, item=ITEMS[item], at=horse.whereabouts, before_roll=before_roll)
    if item in (MUSHROOM, STAR) and before_roll:
        race.move.doubled = True
    if item == STAR:
        horse.star = True
    elif item == GHOST:
        horse.ghost = True
    else:
        race.decks[item] += 1
    if item == STORM:
        cast_storm(race, horse)
    elif item == BLUE:
        throw_blue(race, horse)
    elif is_shell(item):
        throw_shell(race, horse, item)


def drop_hazard(race: Race, horse: Horse, item: i64, square: i64) -> None:
    race.set_hazard(square, item)
    if race.telling:
        race.tell("dropped", seat=horse.seat, item=ITEMS[item], at=horse.whereabouts, square=square)


def cast_storm(race: Race, caster: Horse) -> None:
    for horse in race.horses:
        if horse is not caster and not horse.star:
            horse.shrunk_by = caster.seat
            if race.telling:
                race.tell("shrunk", seat=horse.seat, by=caster.seat, at=horse.whereabouts)


def shell_end(race: Race, thrower: Horse, item: i64) -> i64:
    """Where a green or red shell would stop."""
    return shell_end_from(race, thrower, item, thrower.at)


def shell_end_from(race: Race, thrower: Horse, item: i64, start: i64) -> i64:
    end: i64 = WALL[start] if item == GREEN else min(start + RED_RANGE, LAST)
    for at in range(start + 1, end):
        horse = race.horse_met(at, thrower)
        if race.has_hazard(at) or (horse is not None and not horse.ghost):
            return at
    return end


def throw_shell(race: Race, thrower: Horse, item: i64) -> None:
    end = shell_end(race, thrower, item)
    if race.telling:
        tell_flight_through_ghosts(race, thrower, item, end)
    horse = race.rival_met(end)
    if end > thrower.at and horse is not None and not horse.ghost:
        strike(race, horse, item, thrower)
    elif end > thrower.at and race.has_hazard(end):
        race.clear_hazard(end, ITEMS[item], thrower.seat)
    elif race.telling:
        race.tell("missed", item=ITEMS[item], at=end)


def throw_blue(race: Race, thrower: Horse) -> None:
    leader = race.best_rival(thrower)
    if race.is_first(thrower):
        race.shell = BlueShell(thrower.at, NONE, LAST, [])
    else:
        race.shell = BlueShell(thrower.at, NONE if leader.in_inn else leader.seat, leader.at, [])
    fly_blue(race, thrower, race.shell)


def fly_blue(race: Race, thrower: Horse, shell: BlueShell) -> None:
    """Fly on until a horse has to roll, or to the end, where the shell is gone."""
    told = shell.at
    while shell.at < shell.end:
        shell.at += 1
        horse = race.rival_met(shell.at)
        if horse is not None and horse.seat in shell.met:
            horse = None
        if horse is None and not race.has_hazard(shell.at):
            continue
        tell_flight(race, BLUE, told, shell.at)
        told = shell.at
        race.clear_hazard(shell.at, "blue", thrower.seat)
        if horse is None:
            continue
        shell.met.append(horse.seat)
        if horse.seat == shell.target:
            strike(race, horse, BLUE, thrower)
            race.shell = None
            return
        if not horse.star and not horse.ghost:
            return
        strike(race, horse, BLUE, thrower)
    tell_flight(race, BLUE, told, shell.at)
    if race.telling:
        race.tell("missed", item="blue", at=shell.at)
    race.shell = None


def roll_against_blue(race: Race, thrower: Horse, shell: BlueShell, die: i64) -> None:
    horse = race.horses[shell.met[-1]]
    if race.telling:
        race.tell("dodge", seat=horse.seat, die=die, escaped=die > BLUE_KILLS_UP_TO)
    if die <= BLUE_KILLS_UP_TO:
        strike(race, horse, BLUE, thrower)
    fly_blue(race, thrower, shell)


def strike(race: Race, horse: Horse, item: i64, thrower: Horse) -> None:
    if not horse.star and not horse.ghost:
        race.kill(horse, SHELLS[item], thrower.seat)
    else:
        tell_spared(race, horse, item)


def tell_spared(race: Race, horse: Horse, item: i64) -> None:
    if race.telling:
        race.tell("spared", seat=horse.seat, item=ITEMS[item], at=horse.at, shield="star" if horse.star else "ghost")


def tell_flight(race: Race, item: i64, start: i64, end: i64) -> None:
    if race.telling and end > start:
        race.tell("flew", item=ITEMS[item], path=list(range(start, end + 1)))


def tell_flight_through_ghosts(race: Race, thrower: Horse, item: i64, end: i64) -> None:
    told = thrower.at
    for at in range(thrower.at + 1, end + 1):
        horse = race.rival_met(at)
        if horse is not None and horse.ghost:
            tell_flight(race, item, told, at)
            tell_spared(race, horse, item)
            told = at
    tell_flight(race, item, told, end)


def steal_item(race: Race, thief: Horse) -> None:
    victim = race.best_rival(thief)
    if race.telling:
        item = None if victim.item == NONE else ITEMS[victim.item]
        race.tell("stole", seat=thief.seat, victim=victim.seat, item=item, at=victim.whereabouts, to=thief.whereabouts)
    thief.item = victim.item
    victim.item = NONE


def end_effects(race: Race, owner: Horse) -> None:
    """The star, ghost and storm that a seat started last until its next turn."""
    if owner.star:
        owner.star = False
        race.decks[STAR] += 1
        tell_wearing_off(race, owner, STAR)
    if owner.ghost:
        owner.ghost = False
        race.decks[GHOST] += 1
        tell_wearing_off(race, owner, GHOST)
    storm_ends = False
    for horse in race.horses:
        if horse.shrunk_by == owner.seat:
            horse.shrunk_by = NONE
            storm_ends = True
    if storm_ends:
        tell_wearing_off(race, owner, STORM)


def tell_wearing_off(race: Race, owner: Horse, item: i64) -> None:
    if race.telling:
        race.tell("wore_off", seat=owner.seat, item=ITEMS[item])
