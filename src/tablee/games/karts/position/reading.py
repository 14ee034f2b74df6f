"""A position read back, and refused with the cause if it could not arise."""

from tablee.core.fields import Fields
from tablee.core.position_keys import NONE
from tablee.core.state import CHANCE, OVER
from tablee.games.karts.position.keys import HORSE, MOVE, RACE, shows_item_used
from tablee.games.karts.rules.items import has_item_action
from tablee.games.karts.rules.pieces import GHOST, HAZARDS, ITEMS, KARTS, STAR, TEN
from tablee.games.karts.rules.race import BlueShell, Race
from tablee.games.karts.rules.route import CENTRE, LAST_ON_RING
from tablee.games.karts.rules.turn import (
    DEALING,
    DRAWING,
    FINISHED,
    LANDED,
    MOVING,
    ROLLING,
    STAGES,
    TO_ROLL,
    start_turn,
)


def read_position(race: Race, position: Fields) -> None:
    """Fill in a race that stands at the opening."""
    players = len(race.horses)
    RACE.read(race, position, race)
    for horse, fields in zip(race.horses, position["horses"].per_seat(players), strict=True):
        HORSE.read(horse, fields, race)
        if horse.shrunk_by == horse.seat:
            fields["shrunk_by"].fail("is the horse's own seat, but a storm spares its caster")
    read_hazards(race, position["hazards"])
    if position["move"].given:
        read_move(race, position["move"])
    check_karts(race, position["horses"])
    check_squares(race, position)
    take_cards_out(race, position)
    resume(race, position["move"])


def resume(race: Race, move: Fields) -> None:
    if any(horse.finished for horse in race.horses):
        race.wait_for(OVER, FINISHED)
    elif race.stage is DEALING:
        start_turn(race)
    elif race.stage is DRAWING and not DRAWING.chances(race):
        move.fail("cannot arise: nothing is drawn from an empty deck")
    elif race.shell is None and race.stage not in (ROLLING, DRAWING):
        race.player = race.turn
    else:
        race.player = CHANCE


def read_hazards(race: Race, hazards: Fields) -> None:
    squares = [str(square) for square in range(LAST_ON_RING + 1)]
    for key, fields in hazards.entries():
        if key not in squares[1:]:
            fields.fail(f"is not on a square from 1 to {LAST_ON_RING} (the corridor and its foot go by 1 to 7)")
        race.set_hazard(int(key), HAZARDS[fields.index([item.name for item in HAZARDS])])


def read_move(race: Race, fields: Fields) -> None:
    last_seat = len(race.horses) - 1
    race.stage = STAGES[1 + fields["stage"].index([stage.name for stage in STAGES[1:-1]])]
    race.begin_move(fields["seat"].number(0, last_seat, race.turn))
    MOVE.read(race.move, fields, race)
    shell = fields["shell"]
    if shell.given:
        met = [seat.number(0, last_seat) for seat in shell["met"].items(last_seat)]
        target = shell["target"].number(0, last_seat, NONE)
        race.shell = BlueShell(
            shell["at"].number(1, race.route.last), target, shell["end"].number(1, race.route.last), met
        )
    fault = fault_of_stage(race) or fault_of_mover(race) or fault_of_shell(race)
    if fault:
        fields.fail(f"cannot arise: {fault}")


def fault_of_stage(race: Race) -> str:
    move, stage = race.move, race.stage
    horse = race.horses[move.seat]
    if race.rounds == race.settings.max_rounds or any(other.kart is None or other.finished for other in race.horses):
        return "the race is not under way"
    if move.seat != race.turn and (horse.kart is not TEN or stage is not DRAWING):
        return "only the Ten acts out of turn, to draw after a surge"
    if stage in (TO_ROLL, ROLLING) and (move.die or move.points or move.entered or move.earned or move.died):
        return "the horse has moved before its die is rolled"
    if stage in (MOVING, LANDED) and (move.die == 0 or move.died or (move.points > 0) != (stage is MOVING)):
        return "a moving horse has rolled, is alive and has points left, and one that has landed has none"
    if stage in (MOVING, LANDED) and race.shell is None and not has_item_action(race, horse):
        return "a horse is asked during or after its move only if it can use an item"
    if stage is DRAWING and (horse.item is not None or not move.earned):
        return "a horse draws only when it has earned an item and holds none"
    return ""


def fault_of_mover(race: Race) -> str:
    move = race.move
    horse = race.horses[move.seat]
    if horse.item is not None and shows_item_used(race):
        return "a horse has one item a turn, and this one has used it and holds another"
    if move.entered and not move.died and horse.square == CENTRE:
        return "a living horse that has entered a square is on the route"
    other = None if horse.in_inn else race.horse_met(horse.at, horse)
    if other is not None and other.star:
        return "no other horse lives on a star's square"
    ten_on_route = any(ten.kart is TEN and ten.square != CENTRE and ten is not horse for ten in race.horses)
    if move.overtook_ten and not (move.entered and ten_on_route):
        return "a horse that has passed the Ten has moved, and he is another horse, still on the route"
    return ""


def fault_of_shell(race: Race) -> str:
    shell = race.shell
    if shell is None:
        return ""
    roller = race.horse_met(shell.at, race.horses[race.move.seat])
    if race.stage in (ROLLING, DRAWING) or roller is None or shell.met[-1:] != [roller.seat]:
        return "a blue shell waits only on the horse that it met last"
    if race.move.seat in shell.met or len(set(shell.met)) < len(shell.met):
        return "a blue shell meets a horse once at most, and never its thrower"
    return ""


def check_karts(race: Race, horses: Fields) -> None:
    for kart in KARTS:
        if sum(horse.kart is kart for horse in race.horses) > 1:
            horses.fail(f"has the {kart.name} twice")
    if sum(horse.finished for horse in race.horses) > 1:
        horses.fail(f"has two horses on {race.route.finish}, but the first to enter it ends the race")
    if any(horse.finished for horse in race.horses):
        for horse, fields in zip(race.horses, horses.per_seat(len(race.horses)), strict=True):
            if horse.kart is None:
                fields["kart"].fail("is missing, but the race is over and no kart can be dealt any more")


def check_squares(race: Race, position: Fields) -> None:
    """Only a horse that is passing shares a square."""
    passing = race.move.seat if race.stage is MOVING and race.move.entered else NONE
    taken = list(race.hazards)
    for horse in race.horses:
        if horse.square != CENTRE and horse.seat != passing:
            if horse.square in taken:
                position.fail(f"has more than one horse or hazard on square {horse.square}")
            taken.append(horse.square)


def take_cards_out(race: Race, position: Fields) -> None:
    out = [*race.hazards.values(), *[horse.item for horse in race.horses]]
    out += [STAR for horse in race.horses if horse.star] + [GHOST for horse in race.horses if horse.ghost]
    for item, copies in zip(ITEMS, race.settings.copies, strict=True):
        race.decks[item.number] = copies - out.count(item)
        if race.decks[item.number] < 0:
            position.fail(f"has {out.count(item)} {item.name} cards out, but only {copies} exist")
