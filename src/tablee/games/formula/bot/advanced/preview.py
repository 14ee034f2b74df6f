"""What a choice of the advanced game would lead to: the plain data of `bot.preview`, and the parts it costs."""

from typing import Final

from tablee.core.events import Json
from tablee.core.position_keys import NONE
from tablee.games.formula.bot.advanced.dead_ends import DeadEnds
from tablee.games.formula.bot.advanced.plans import Plans
from tablee.games.formula.bot.dead_ends import FATAL, SAFE
from tablee.games.formula.bot.preview import RESULTS, result_of, summed_up
from tablee.games.formula.rules.advanced.costs import Bill, gear_choices, shift_bill
from tablee.games.formula.rules.advanced.moves import Move
from tablee.games.formula.rules.advanced.moving import path_of
from tablee.games.formula.rules.advanced.race import AdvancedRace
from tablee.games.formula.rules.advanced.routes import Routes
from tablee.games.formula.rules.advanced.turn import MOVING, ROLLING, SHIFTING
from tablee.games.formula.rules.pieces import ODDS, longest_move
from tablee.games.formula.rules.pit_lane import LENGTH, PLACES
from tablee.games.formula.rules.turn import TO

PITS: Final = "pits"  # a roll whose only free move is into the pit lane
SPIN: Final = 2  # in `cost`, which only ranks the choices, a spin counts for so many points


def destinations(race: AdvancedRace, plans: Plans | None = None) -> list[Json]:
    """Each destination on offer; none unless a car is to move."""
    if race.stage is not MOVING:
        return []
    car = race.racer
    dead_ends = None if plans is None else DeadEnds(race, car, plans)
    found = []
    for action in sorted(race.ends):
        move = race.ends[action]
        end = priced(race, action, move, car.gear, dead_ends)
        stays = not (end["fatal"] or end["finish"]) and move.pit == NONE
        space = move.spot % race.circuit.size
        end["path"] = path_of(race, car, move)
        end["neighbours"] = race.neighbours(car, space) if stays else []
        end["residents"] = stays and race.circuit.residents[space]
        end["markers"] = 0 if end["fatal"] else move.markers()
        end["bonus"] = (
            not move.from_pit_exit
            and move.pit == NONE
            and len(end["path"]) - len(move.slipped) > race.points + move.slide
        )
        found.append(end)
    return found


def gears(race: AdvancedRace, plans: Plans | None = None) -> list[Json]:
    """Each gear on offer, or the one engaged while its die is awaited, with where each roll leads."""
    if race.stage is not SHIFTING and race.stage is not ROLLING:
        return []
    car = race.racer
    offered = gear_choices(car) if race.stage is SHIFTING else [car.gear]
    routes = race.routes_of(car, longest_move(offered[-1], car.nitro))
    dead_ends = None if plans is None else DeadEnds(race, car, plans)
    return [prospects(race, routes, gear, dead_ends) for gear in offered]


def prospects(race: AdvancedRace, routes: Routes, gear: int, dead_ends: DeadEnds | None) -> Json:
    """The odds count on nitro only where nothing else would save the car."""
    car, bill = race.racer, shift_bill(race.racer, gear)
    odds = dict.fromkeys([*RESULTS, PITS], 0)
    rolls: list[Json] = []
    for roll, weight in ODDS[gear]:
        ends = ends_of_roll(race, routes, gear, roll, 0, dead_ends)
        results = [result_of(end) for end in ends]
        if car.nitro and all(end["fate"] is not SAFE for end in ends):
            results += [result_of(end) for end in ends_of_roll(race, routes, gear, roll, gear, dead_ends)]
        best = min(results, key=RESULTS.index)
        needs_pits = best == "clear" and car.pit == NONE and all(end["pit"] for end in ends if result_of(end) == best)
        odds[PITS if needs_pits and race.settings.has_pits else best] += weight
        rolls.append({"roll": roll, "destinations": ends})
    return summed_up(gear, bill.points, odds, rolls) | {"losses": losses_of(bill), "spin": False}


def ends_of_roll(
    race: AdvancedRace, routes: Routes, gear: int, roll: int, bonus: int, dead_ends: DeadEnds | None
) -> list[Json]:
    moves = routes.moves(gear, roll + bonus, bonus, shift_bill(race.racer, gear).parts)
    return [priced(race, TO + end, move, gear, dead_ends) for end, move in moves.items()]


def priced(race: AdvancedRace, action: int, move: Move, gear: int, dead_ends: DeadEnds | None) -> Json:
    circuit, car, bill, sweep = race.circuit, race.racer, move.bill, move.sweep
    finish, fatal = move.finishes, bill.fatal is not None
    corner = NONE if finish or move.pit != NONE else circuit.corner[move.spot]
    return {
        "move": race.name(action),
        "space": circuit.ids[move.spot] if move.pit == NONE else PLACES[move.pit],
        "finish": finish,
        "braking": 0 if finish else move.left,
        "blocked": move.blocked,
        "overshot": [
            {"corner": each.corner, "short": each.short, "spaces": each.spaces} for each in bill.charges if each.short
        ],
        "losses": losses_of(bill),
        "spin": bill.spins and not (fatal or finish),
        "cost": bill.points + (SPIN if bill.spins and not finish else 0),
        "slide": 0 if finish else move.slide,
        "slipstream": len(move.slipped),
        "carried": move.corners_entered,
        "pit": None if move.pit == NONE else "box" if move.pit >= LENGTH else "lane",
        "fatal": fatal,
        "fate": (FATAL if fatal else SAFE) if dead_ends is None else dead_ends.fate(car, move, gear),
        "corner": None if corner == NONE else corner % circuit.corners,
        "stop": sweep is not None and corner == sweep.reach.owed and move.spot != sweep.reach.origin,
        "stops": 0 if sweep is None or corner == NONE else sweep.reach.stops_after(move.spot),
    }


def losses_of(bill: Bill) -> dict[str, int]:
    losses: dict[str, int] = {}
    for charge in bill.charges:
        if charge.points > 0:
            losses[charge.part.name] = losses.get(charge.part.name, 0) + charge.points
    return losses
