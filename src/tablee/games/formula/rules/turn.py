"""A race from top to bottom: each stage with its choices and their effects, then what leads from one to the next."""

from typing import Final, TypeVar, final

from mypy_extensions import i64

from tablee.core.rng import Rng
from tablee.core.stages import Stage
from tablee.core.state import CHANCE
from tablee.games.formula.rules import costs, moving
from tablee.games.formula.rules.costs import cheapest_finish, gear_choices, highest_gear, lowest_gear, move_choices
from tablee.games.formula.rules.pieces import BLACK, ENGINE, FACES, FIRST, NEUTRAL, ODDS, strains_engine
from tablee.games.formula.rules.race import GREAT_START, Race
from tablee.games.formula.rules.reach import Reach
from tablee.games.formula.rules.rounds import ENDED, pass_turn, roll_for_grid, start_round

# Every step of the game as a number, with its name.
GEAR: Final = -1  # plus the gear, 1 to 6
DIE: Final = 5  # plus the face, 1 to 30
NITRO: Final = 36
FINISH: Final = 37
TO: Final = 38  # plus the space

NAMES: Final[list[str]] = (
    [f"gear {gear}" for gear in range(1, 7)] + [f"die {face}" for face in range(1, 31)] + ["nitro", "to finish"]
)

R = TypeVar("R", bound=Race)

STALLS_ON: Final = 1
GREAT_START_FROM: Final = 17


class DieRoll(Stage[R]):
    """A roll of the black die, unless a subclass names another."""

    def die(self, race: Race) -> int:
        return BLACK

    def chances(self, race: Race) -> list[tuple[int, int]]:
        return [(DIE + face, weight) for face, weight in ODDS[self.die(race)]]

    def random_action(self, race: Race, rng: Rng) -> i64:
        return DIE + rng.pick(FACES[self.die(race)])


@final
class GridRoll(DieRoll[Race]):
    def perform(self, race: Race, action: i64) -> None:
        if roll_for_grid(race, action - DIE):
            start_round(race, race.order)
            start_turn(race)


@final
class StartRoll(DieRoll[Race]):
    def perform(self, race: Race, action: i64) -> None:
        die = action - DIE
        if race.telling:
            how = "stall" if die == STALLS_ON else "great" if die >= GREAT_START_FROM else "normal"
            race.report("started", race.mover, die=die, start=how)
        if die == STALLS_ON:
            end_turn(race)
        elif die >= GREAT_START_FROM:
            race.mover.gear = FIRST
            race.roll = GREAT_START
            offer_moves(race)
        else:
            race.wait_for(race.mover.seat, SHIFTING)


@final
class GearChoice(Stage[Race]):
    def actions(self, race: Race) -> list[int]:
        return [GEAR + gear for gear in gear_choices(race.mover.gear, race.mover.wear)]

    def random_action(self, race: Race, rng: Rng) -> i64:
        car = race.mover
        lowest = lowest_gear(car.gear, car.wear)
        return GEAR + lowest + rng.below(highest_gear(car.gear) + 1 - lowest)

    def perform(self, race: Race, action: i64) -> None:
        car, gear = race.mover, action - GEAR
        cost = costs.shift_cost(car.gear, gear, car.wear)
        if race.telling:
            race.report("shifted", car, was=car.gear, gear=gear, cost=cost.points)
        car.gear = gear
        moving.pay(race, car, cost)
        race.wait_for(CHANCE, ROLLING)


@final
class GearRoll(DieRoll[Race]):
    def die(self, race: Race) -> int:
        return race.mover.gear

    def perform(self, race: Race, action: i64) -> None:
        race.roll = action - DIE
        if race.telling:
            race.report("rolled", race.mover, gear=race.mover.gear, die=race.roll)
        if tests_engine_first(race):
            race.wait_for(CHANCE, STRAINING)
        else:
            offer_moves(race)


@final
class EngineRoll(DieRoll[Race]):
    def perform(self, race: Race, action: i64) -> None:
        moving.take_test(race, race.mover, ENGINE, action - DIE)
        if race.mover.on_track:
            offer_moves(race)
        else:
            end_turn(race)


@final
class MoveChoice(Stage[Race]):
    def actions(self, race: Race) -> list[int]:
        return race.offers.copy()

    def random_action(self, race: Race, rng: Rng) -> i64:
        return rng.pick(race.offers)

    def perform(self, race: Race, action: i64) -> None:
        car = race.mover
        if action == NITRO:
            car.nitro = False
            race.boosted = True
            if race.telling:
                race.report("nitro", car, bonus=race.bonus)
            offer_moves(race)
        else:
            moving.settle_move(race, car, race.move_reach, spot_of(race, action))
            car.gear = race.gear_after_move
            test_or_end_turn(race)


@final
class TestRoll(DieRoll[Race]):
    def perform(self, race: Race, action: i64) -> None:
        moving.take_next_test(race, action - DIE)
        test_or_end_turn(race)


GRID: Final[Stage[Race]] = GridRoll("grid")
STARTING: Final[Stage[Race]] = StartRoll("start")
SHIFTING: Final[Stage[Race]] = GearChoice("gear")
ROLLING: Final[Stage[Race]] = GearRoll("roll")
STRAINING: Final[Stage[Race]] = EngineRoll("engine")
MOVING: Final[Stage[Race]] = MoveChoice("move")
TESTING: Final[Stage[Race]] = TestRoll("tests")
STAGES: Final = [GRID, STARTING, SHIFTING, ROLLING, STRAINING, MOVING, TESTING, ENDED]


def start_turn(race: Race) -> None:
    if race.rounds == 0 and race.mover.gear == NEUTRAL:
        race.wait_for(CHANCE, STARTING)
    else:
        race.wait_for(race.mover.seat, SHIFTING)


def tests_engine_first(race: Race) -> bool:
    """Whether this roll brings an engine test before the move."""
    return strains_engine(race.mover.gear, race.roll) and not race.settings.engine_test_for_all


def offer_moves(race: Race) -> None:
    reach = race.reach_of(race.mover, race.points)
    offers = [action_to(reach, spot) for spot in move_choices(reach, race.points, race.bonus)]
    if offers and offers[-1] < offers[0]:
        offers.sort()
    if may_fire_nitro(race, reach):
        offers.insert(0, NITRO)
    race.reach = reach
    race.offers = offers
    race.wait_for(race.mover.seat, MOVING)


def may_fire_nitro(race: Race, reach: Reach) -> bool:
    """Nitro is offered after a gear's roll, and only if the bonus can be driven."""
    car = race.mover
    if not car.nitro or race.is_great_start:
        return False
    return bool(move_choices(reach, race.roll, min(car.gear, race.roll + 1))) or bool(
        move_choices(race.reach_of(car, race.roll + car.gear), race.roll + car.gear, car.gear)
    )


def action_to(reach: Reach, spot: int) -> int:
    size = reach.circuit.size
    return FINISH if spot >= reach.finish else TO + (spot if spot < size else spot - size)


def spot_of(race: Race, action: int) -> int:
    if action == FINISH:
        return cheapest_finish(race.move_reach, race.points)
    space = action - TO
    return space if space >= race.move_reach.origin else space + race.circuit.size


def test_or_end_turn(race: Race) -> None:
    race.roll = race.bonus = 0
    if race.tests:
        race.wait_for(CHANCE, TESTING)
    else:
        end_turn(race)


def end_turn(race: Race) -> None:
    if pass_turn(race):
        start_turn(race)
