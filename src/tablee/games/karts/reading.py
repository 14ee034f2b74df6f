"""A position read back, and refused with the cause if it could not arise."""

from typing import Final

from tablee.core.fields import Fields
from tablee.core.state import CHANCE, OVER
from tablee.games.karts.items import has_item_action
from tablee.games.karts.pieces import GHOST, HAZARDS, ITEMS, KARTS, NONE, STAR, TEN, Horse
from tablee.games.karts.position import shows_item_used
from tablee.games.karts.race import (
    DEALING,
    DRAWING,
    FINISHED,
    LANDED,
    MOVING,
    ROLLING,
    STAGES,
    TO_ROLL,
    BlueShell,
    Race,
    full_decks,
)
from tablee.games.karts.route import CENTRE, FINISH, INNS, LAST, LAST_ON_RING, STARTS
from tablee.games.karts.state import KartsState
from tablee.games.karts.steps import DIE_FACES

DOUBLED_SIX: Final = 12


def read_position(race: KartsState, position: Fields) -> None:
    """Fill in a race that stands at the opening."""
    players = len(race.horses)
    race.turn = position["turn"].number(0, players - 1, 0)
    race.rounds = position["rounds"].number(0, race.karts.max_rounds, 0)
    for horse, fields in zip(race.horses, position["horses"].per_seat(players), strict=True):
        read_horse(horse, fields, players)
    read_hazards(race, position["hazards"])
    if position["move"].given:
        read_move(race, position["move"])
    check_karts(race, position["horses"])
    check_squares(race, position)
    take_cards_out(race, position)
    resume(race, position["move"])


def resume(race: KartsState, move: Fields) -> None:
    if any(horse.at == FINISH for horse in race.horses):
        race.wait_for(OVER, FINISHED)
    elif race.stage == DEALING:
        race.start_turn()
    elif race.stage == DRAWING and not race.cards_to_draw():
        move.fail("cannot arise: nothing is drawn from an empty deck")
    elif race.shell is None and race.stage not in (ROLLING, DRAWING):
        race.player = race.turn
    else:
        race.player = CHANCE


def read_horse(horse: Horse, fields: Fields, players: int) -> None:
    horse.kart = fields["kart"].index(KARTS, horse.kart)
    if isinstance(fields["at"].value, str):
        horse.put_in_inn(STARTS[fields["at"].index(INNS)])
    else:
        horse.put_on(fields["at"].number(CENTRE, FINISH, CENTRE))
    horse.item = fields["item"].index(ITEMS, NONE)
    horse.star = fields["star"].flag()
    horse.ghost = fields["ghost"].flag()
    horse.shrunk_by = fields["shrunk_by"].number(0, players - 1, NONE)
    if horse.shrunk_by == horse.seat:
        fields["shrunk_by"].fail("is the horse's own seat, but a storm spares its caster")


def read_hazards(race: Race, hazards: Fields) -> None:
    squares = [str(square) for square in range(LAST_ON_RING + 1)]
    for key, fields in hazards.entries():
        if key not in squares[1:]:
            fields.fail(f"is not on a square from 1 to {LAST_ON_RING} (the corridor and its foot go by 1 to 7)")
        race.set_hazard(int(key), HAZARDS[fields.index([ITEMS[item] for item in HAZARDS])])


def read_move(race: Race, fields: Fields) -> None:
    last_seat = len(race.horses) - 1
    race.stage = TO_ROLL + fields["stage"].index(STAGES[TO_ROLL:FINISHED])
    race.begin_move(fields["seat"].number(0, last_seat, race.turn))
    move = race.move
    move.die = fields["die"].number(0, DIE_FACES, 0)
    move.points = fields["points"].number(0, DOUBLED_SIX + max(race.karts.queen_bonus, race.karts.jack_bonus), 0)
    move.leg = fields["leg"].number(0, move.points, 0)
    move.doubled = fields["doubled"].flag()
    move.from_inn = fields["from_inn"].flag()
    move.entered = fields["entered"].flag()
    move.cornered = fields["cornered"].flag()
    move.earned = fields["earned"].flag()
    move.died = fields["died"].flag()
    move.overtook_ten = fields["overtook_ten"].flag()
    shell = fields["shell"]
    if shell.given:
        met = [seat.number(0, last_seat) for seat in shell["met"].items(last_seat)]
        target = shell["target"].number(0, last_seat, NONE)
        race.shell = BlueShell(shell["at"].number(1, LAST), target, shell["end"].number(1, LAST), met)
    fault = fault_of_stage(race) or fault_of_mover(race) or fault_of_shell(race)
    if fault:
        fields.fail(f"cannot arise: {fault}")


def fault_of_stage(race: Race) -> str:
    move, stage = race.move, race.stage
    horse = race.horses[move.seat]
    if race.rounds == race.karts.max_rounds or any(other.kart == NONE or other.at == FINISH for other in race.horses):
        return "the race is not under way"
    if move.seat != race.turn and (horse.kart != TEN or stage != DRAWING):
        return "only the Ten acts out of turn, to draw after a surge"
    if stage <= ROLLING and (move.die > 0 or move.points > 0 or move.entered or move.earned or move.died):
        return "the horse has moved before its die is rolled"
    if stage in (MOVING, LANDED) and (move.die == 0 or move.died or (move.points > 0) != (stage == MOVING)):
        return "a moving horse has rolled, is alive and has points left, and one that has landed has none"
    if stage in (MOVING, LANDED) and race.shell is None and not has_item_action(race, horse):
        return "a horse is asked during or after its move only if it can use an item"
    if stage == DRAWING and (horse.item != NONE or not move.earned):
        return "a horse draws only when it has earned an item and holds none"
    return ""


def fault_of_mover(race: Race) -> str:
    move = race.move
    horse = race.horses[move.seat]
    if horse.item != NONE and shows_item_used(race):
        return "a horse has one item a turn, and this one has used it and holds another"
    if move.entered and not move.died and horse.square == CENTRE:
        return "a living horse that has entered a square is on the route"
    other = None if horse.in_inn else race.horse_met(horse.at, horse)
    if other is not None and other.star:
        return "no other horse lives on a star's square"
    ten_on_route = any(ten.kart == TEN and ten.square != CENTRE and ten is not horse for ten in race.horses)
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
    for kart, name in enumerate(KARTS):
        if sum(horse.kart == kart for horse in race.horses) > 1:
            horses.fail(f"has the {name} twice")
    if sum(horse.at == FINISH for horse in race.horses) > 1:
        horses.fail(f"has two horses on {FINISH}, but the first to enter it ends the race")
    if any(horse.at == FINISH for horse in race.horses):
        for horse, fields in zip(race.horses, horses.per_seat(len(race.horses)), strict=True):
            if horse.kart == NONE:
                fields["kart"].fail("is missing, but the race is over and no kart can be dealt any more")


def check_squares(race: Race, position: Fields) -> None:
    """Only a horse that is passing shares a square."""
    passing = race.move.seat if race.stage == MOVING and race.move.entered else NONE
    taken = [square for square, item in enumerate(race.hazards) if item != NONE]
    for horse in race.horses:
        if horse.square != CENTRE and horse.seat != passing:
            if horse.square in taken:
                position.fail(f"has more than one horse or hazard on square {horse.square}")
            taken.append(horse.square)


def take_cards_out(race: Race, position: Fields) -> None:
    out = race.hazards + [horse.item for horse in race.horses]
    out += [STAR for horse in race.horses if horse.star] + [GHOST for horse in race.horses if horse.ghost]
    for item, copies in enumerate(full_decks(len(race.horses))):
        race.decks[item] = copies - out.count(item)
        if race.decks[item] < 0:
            position.fail(f"has {out.count(item)} {ITEMS[item]} cards out, but only {copies} exist")
