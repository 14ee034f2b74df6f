"""The flight of the three shells."""

from typing import Final

from mypy_extensions import i64

from tablee.core.position_keys import NONE
from tablee.games.karts.rules.pieces import BLUE, GREEN, ITEMS, RED, Horse, Item
from tablee.games.karts.rules.race import BlueShell, Race

BLUE_KILLS_UP_TO: Final = 3
SHELLS: Final = [f"{item.name}_shell" for item in ITEMS]


def is_shell(item: Item) -> bool:
    return item in (GREEN, RED, BLUE)


def shell_end(race: Race, thrower: Horse, item: Item, start: i64) -> i64:
    """Where a green or red shell thrown from there would stop."""
    end: i64 = race.route.walls[start] if item is GREEN else min(start + race.settings.red_range, race.route.last)
    for at in range(start + 1, end):
        horse = race.horse_met(at, thrower)
        if race.has_hazard(at) or (horse is not None and not horse.ghost):
            return at
    return end


def throw_shell(race: Race, thrower: Horse, item: Item) -> None:
    end = shell_end(race, thrower, item, thrower.at)
    if race.telling:
        tell_flight_through_ghosts(race, thrower, item, end)
    horse = race.rival_met(end)
    if end > thrower.at and horse is not None and not horse.ghost:
        strike(race, horse, item, thrower)
    elif end > thrower.at and race.has_hazard(end):
        race.clear_hazard(end, item.name, thrower.seat)
    elif race.telling:
        race.tell("missed", item=item.name, at=end)


def throw_blue(race: Race, thrower: Horse) -> None:
    leader = race.best_rival(thrower)
    if race.is_first(thrower):
        race.shell = BlueShell(thrower.at, NONE, race.route.last, [])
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


def strike(race: Race, horse: Horse, item: Item, thrower: Horse) -> None:
    if not horse.star and not horse.ghost:
        race.kill(horse, SHELLS[item.number], thrower.seat)
    else:
        tell_spared(race, horse, item)


def tell_spared(race: Race, horse: Horse, item: Item) -> None:
    if race.telling:
        race.tell("spared", seat=horse.seat, item=item.name, at=horse.at, shield="star" if horse.star else "ghost")


def tell_flight(race: Race, item: Item, start: i64, end: i64) -> None:
    if race.telling and end > start:
        race.tell("flew", item=item.name, path=list(range(start, end + 1)))


def tell_flight_through_ghosts(race: Race, thrower: Horse, item: Item, end: i64) -> None:
    told = thrower.at
    for at in range(thrower.at + 1, end + 1):
        horse = race.rival_met(at)
        if horse is not None and horse.ghost:
            tell_flight(race, item, told, at)
            tell_spared(race, horse, item)
            told = at
    tell_flight(race, item, told, end)
