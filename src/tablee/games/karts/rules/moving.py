"""How a horse moves: paying for a square, passing, entering, landing."""

from mypy_extensions import i64

from tablee.core.bits import has_bit
from tablee.core.position_keys import NONE
from tablee.games.karts.rules.pieces import JACK, KING, QUEEN, TEN, Horse
from tablee.games.karts.rules.race import Race
from tablee.games.karts.rules.route import CORNER_SQUARES, FIRST_ON_RING, FOOT


def count_points(race: Race, horse: Horse, die: i64) -> None:
    move = race.move
    move.die = die
    move.leg = die // 2 if horse.shrunk else die
    move.points = 2 * move.leg if move.doubled else move.leg
    move.from_inn = horse.in_inn
    if race.telling:
        race.tell("rolled", seat=horse.seat, die=die, points=move.points, shrunk=horse.shrunk, doubled=move.doubled)


def can_go_on(race: Race, horse: Horse) -> bool:
    return race.move.points > 0 and not race.move.died and not horse.finished


def try_next_square(race: Race, horse: Horse) -> None:
    move = race.move
    ahead = race.rival_met(horse.at + 1)
    if ahead is not None and ahead.star and horse.star:
        stop_short(race, horse, "star")
        return
    cost: i64 = race.settings.king_toll if ahead is not None and ahead.kart is KING else 1
    if 0 < move.leg < cost:
        close_first_leg(race, horse)
    if move.points < cost:
        stop_short(race, horse, "toll")
        return
    if race.settings.exact_finish and horse.at + 1 == race.route.finish and move.points > cost:
        stop_short(race, horse, "exact_finish")
        return
    move.points -= cost
    if move.entered:
        pass_square(race, horse)
    if not move.died:
        if cost > 1 and race.telling:
            race.tell("toll", seat=horse.seat, at=horse.at + 1)
        enter_square(race, horse, ahead)
    if move.leg == cost and not move.died:
        close_first_leg(race, horse)
    elif move.leg > 0:
        move.leg -= cost


def stop_short(race: Race, horse: Horse, cause: str) -> None:
    race.move.points = 0
    race.move.leg = 0
    if race.telling:
        race.tell("blocked", seat=horse.seat, cause=cause)


def close_first_leg(race: Race, horse: Horse) -> None:
    move = race.move
    move.leg = 0
    bonus = bonus_earned(race, horse)
    if bonus > 0 and not move.from_inn and not horse.finished:
        move.points += bonus
        if race.telling:
            race.tell("bonus", seat=horse.seat, kart=horse.kart and horse.kart.name, at=horse.at)


def bonus_earned(race: Race, horse: Horse) -> i64:
    move, settings = race.move, race.settings
    if horse.kart is QUEEN and move.entered and not move.cornered and move.die >= settings.queen_min_die:
        return settings.queen_bonus
    if horse.kart is JACK and move.cornered and move.die >= settings.jack_min_die:
        return settings.jack_bonus
    return 0


def pass_square(race: Race, horse: Horse) -> None:
    move = race.move
    if move.leg > 0 and has_bit(CORNER_SQUARES, horse.square):
        move.cornered = True
    if horse.star:
        race.clear_hazard(horse.at, "star", horse.seat)
    other = race.rival_met(horse.at)
    if other is None:
        return
    same_way = (other.at <= FOOT) == (horse.at <= FOOT)  # whatever their laps
    if horse.star:
        race.kill(other, "star", horse.seat)
    elif other.shrunk:
        race.kill(other, "storm", horse.seat)
    if horse.shrunk:
        race.kill(horse, "storm", other.seat)
    if other.kart is TEN and same_way and not move.died and other.square == horse.square:
        move.overtook_ten = True


def enter_square(race: Race, horse: Horse, occupant: Horse | None) -> None:
    out_of_inn = horse.in_inn
    horse.put_on(horse.at + 1)
    race.move.entered = True
    if race.telling:
        tell_move(race, horse)
        tell_new_lap(race, horse, out_of_inn)
    if has_bit(CORNER_SQUARES, horse.square) and horse.item is None and (occupant is None or horse.kart is KING):
        race.move.earned = True
    if occupant is not None and occupant.star:
        race.kill(horse, "star", occupant.seat)


def land(race: Race, horse: Horse) -> None:
    if not race.move.entered or race.move.died:
        return
    other = race.rival_met(horse.at)
    if other is not None:
        race.kill(other, "landing", horse.seat)
    hazard = race.hazard_on(horse.square)
    if hazard is not None:
        race.clear_hazard(horse.at, "star" if horse.star else "landing", horse.seat)
        race.kill(horse, hazard.name, NONE)


def tell_move(race: Race, horse: Horse) -> None:
    """Squares crossed with nothing happening between them make one event."""
    if race._events and race._events[-1].kind == "moved" and race._events[-1].facts["seat"] == horse.seat:
        race._events[-1].facts["path"].append(horse.at)
    else:
        race.tell("moved", seat=horse.seat, path=[horse.at])


def tell_new_lap(race: Race, horse: Horse, out_of_inn: bool) -> None:
    """A horse that comes out of the first inn had begun that lap before it died."""
    if horse.square == FIRST_ON_RING and horse.lap > 1 and not out_of_inn:
        race.tell("lap", seat=horse.seat, lap=horse.lap, at=horse.at)
