"""The nine items: when each can be used, and what it does."""

from mypy_extensions import i64

from tablee.core.bits import bit, with_bit
from tablee.core.position_keys import NONE
from tablee.games.karts.rules.pieces import BANANA, BLUE, GHOST, GREEN, MUSHROOM, STAR, STORM, TRAP, Horse, Item
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.shells import is_shell, throw_blue, throw_shell
from tablee.games.karts.rules.steps import DROP, THROW, USE


def has_item_action(race: Race, horse: Horse) -> bool:
    return horse.item is not None and (item_verbs(race, horse) != 0 or banana_squares(race, horse) != 0)


def item_verbs(race: Race, horse: Horse) -> i64:
    """A bit for each of `use`, `throw` and plain `drop` that is open."""
    item = horse.item
    if item is None or item is BANANA or horse.shrunk:
        return 0
    if item is not TRAP and not is_shell(item):
        return bit(USE)
    verbs = with_bit(0, THROW, item is not TRAP and not horse.in_inn)
    return with_bit(verbs, DROP, item in (TRAP, GREEN) and can_drop_behind(race, horse))


def banana_squares(race: Race, horse: Horse) -> i64:
    if horse.item is BANANA and not horse.shrunk:
        return race.free_squares()
    return 0


def can_drop_behind(race: Race, horse: Horse) -> bool:
    return not horse.in_inn and race.is_free(horse.at - 1)


def use_item(race: Race, horse: Horse, action: i64) -> None:
    item = horse.item
    assert item is not None
    horse.item = None
    if action >= DROP:
        drop_hazard(race, horse, item, race.route.square_of(horse.at - 1) if action == DROP else action - DROP)
        return
    before_roll = race.move.die == 0
    if race.telling:
        race.tell("used", seat=horse.seat, item=item.name, at=horse.whereabouts, before_roll=before_roll)
    if item in (MUSHROOM, STAR) and before_roll:
        race.move.doubled = True
    if item is STAR:
        horse.star = True
    elif item is GHOST:
        horse.ghost = True
    else:
        race.put_back(item)
    if item is STORM:
        cast_storm(race, horse)
    elif item is BLUE:
        throw_blue(race, horse)
    elif is_shell(item):
        throw_shell(race, horse, item)


def drop_hazard(race: Race, horse: Horse, item: Item, square: i64) -> None:
    race.set_hazard(square, item)
    if race.telling:
        race.tell("dropped", seat=horse.seat, item=item.name, at=horse.whereabouts, square=square)


def cast_storm(race: Race, caster: Horse) -> None:
    for horse in race.horses:
        if horse is not caster and not horse.star:
            horse.shrunk_by = caster.seat
            if race.telling:
                race.tell("shrunk", seat=horse.seat, by=caster.seat, at=horse.whereabouts)


def steal_item(race: Race, thief: Horse) -> None:
    victim = race.best_rival(thief)
    if race.telling:
        item = None if victim.item is None else victim.item.name
        race.tell("stole", seat=thief.seat, victim=victim.seat, item=item, at=victim.whereabouts, to=thief.whereabouts)
    thief.item = victim.item
    victim.item = None


def end_effects(race: Race, owner: Horse) -> None:
    """The star, ghost and storm that a seat started last until its next turn."""
    if owner.star:
        owner.star = False
        race.put_back(STAR)
        tell_wearing_off(race, owner, STAR)
    if owner.ghost:
        owner.ghost = False
        race.put_back(GHOST)
        tell_wearing_off(race, owner, GHOST)
    storm_ends = False
    for horse in race.horses:
        if horse.shrunk_by == owner.seat:
            horse.shrunk_by = NONE
            storm_ends = True
    if storm_ends:
        tell_wearing_off(race, owner, STORM)


def tell_wearing_off(race: Race, owner: Horse, item: Item) -> None:
    if race.telling:
        race.tell("wore_off", seat=owner.seat, item=item.name)
