"""How a move is settled, and the black dice that it brings."""

from typing import Final

from tablee.core.position_keys import NONE
from tablee.games.formula.rules import police
from tablee.games.formula.rules.advanced import costs
from tablee.games.formula.rules.advanced.costs import COLLISION_TEST, ENGINE_TEST, RESIDENTS_TEST, WEATHER_TEST, Bill
from tablee.games.formula.rules.advanced.moves import Move
from tablee.games.formula.rules.advanced.race import NEW_LAP, AdvancedRace
from tablee.games.formula.rules.advanced.racer import Racer
from tablee.games.formula.rules.advanced.weather import turned
from tablee.games.formula.rules.moving import call_test, count_stop, finish, retire
from tablee.games.formula.rules.pieces import FIFTH, FIRST, DieTest, strains_engine
from tablee.games.formula.rules.pit_lane import BEFORE_LINE, LENGTH, PLACES, level_with

STREET_REPAIRS: Final = 2  # at each new lap


def path_of(race: AdvancedRace, car: Racer, move: Move) -> list[str]:
    """The names of the spaces that the car would enter, in the pit lane too."""
    on_track = [race.circuit.ids[spot] for spot in move.spots()]
    if move.pit == NONE:
        return on_track if car.pit == NONE else PLACES[level_with(car.pit) + 1 : LENGTH] + on_track
    if move.pit == car.pit:
        return []
    return on_track + PLACES[level_with(car.pit) + 1 : level_with(move.pit)] + [PLACES[move.pit]]


def marked_spots(move: Move) -> list[int]:
    """Those that the car must roll for. One that cannot brake behind the cars ahead is out whatever it rolls."""
    sweep, fatal = move.sweep, move.bill.fatal
    if sweep is None or move.markers() == 0 or (fatal is not None and fatal.cause is costs.BLOCKED):
        return []
    return [spot for spot in move.spots() if sweep.is_marked(spot)]


def tell_leg(race: AdvancedRace, car: Racer, move: Move, passed: int) -> None:
    """The car is shown to drive from one marker to the next, and from the last to its destination."""
    names = [race.space_name(car), *path_of(race, car, move)]
    halts = [0] + [names.index(race.circuit.ids[spot]) for spot in marked_spots(move)] + [len(names) - 1]
    start, path = names[halts[passed]], names[halts[passed] + 1 : halts[passed + 1] + 1]
    if passed + 2 < len(halts):
        race.report("drove", car, start=start, path=path)
        return
    facts = {"slide": move.slide, "slipstream": len(move.slipped), "crossed": passed}
    race.report("moved", car, start=start, path=path, gear=car.gear, points=race.points, **facts)


def settle_move(race: AdvancedRace, car: Racer, move: Move) -> None:
    """Put the car at its destination and pay. Nothing more happens to a car once it is out or has finished."""
    strained, lap, sweep = strains_engine(car.gear, race.roll), car.lap, move.sweep
    was_in_pits, start = car.pit != NONE, car.pit
    if move.pit == NONE:
        car.space, car.pit = move.spot % race.circuit.size, NONE
    else:
        enter_place(race, car, move.pit)
    pay(race, car, move.bill)
    if car.on_track and was_in_pits and move.pit == NONE and level_with(start) < BEFORE_LINE:
        start_lap(race, car)
    if car.on_track and move.spot >= race.circuit.size:
        cross_line(race, car)
    if car.is_in_traffic and sweep is not None:
        count_stop(race, car, sweep.reach, move.spot)
        police.watch(race, car, lap, sweep.reach.origin, move.spot)
        call_tests(race, car)
    if strained:
        call_engine_tests(race, car)


def enter_place(race: AdvancedRace, car: Racer, place: int) -> None:
    crosses = level_with(car.pit) < BEFORE_LINE <= level_with(place)
    car.space, car.pit, car.stops = race.settings.pits.beside[place], place, 0
    if crosses:
        start_lap(race, car)


def pay(race: AdvancedRace, car: Racer, bill: Bill) -> None:
    for charge in bill.charges:
        part = charge.part
        car.set_parts(car.parts - charge.paid * part.point)
        if race.telling and charge.corner != NONE:
            race.report("overshot", car, corner=charge.corner, short=charge.short, spaces=charge.spaces)
        if race.telling and charge.paid > 0:
            race.report("worn", car, cause=charge.cause.name, part=part.name, lost=charge.paid, left=part.of(car.parts))
        if charge is bill.fatal or (part.sheds and charge.paid > 0):
            mark(race, car)
        if charge is bill.fatal:
            car.wear, car.spun = 0, False
            retire(race, car, charge.cause)
            return
    if bill.spins:
        car.gear, car.spun = FIRST, True
        if race.telling:
            race.report("spun", car, space=race.space_name(car))


def mark(race: AdvancedRace, car: Racer) -> None:
    if car.space not in race.markers and not race.circuit.danger[car.space]:
        race.markers = race.markers | {car.space}
        if race.telling:
            race.report("marked", car, space=race.space_name(car))


def cross_line(race: AdvancedRace, car: Racer) -> None:
    if car.lap == race.settings.laps:
        car.spun = False
        finish(race, car)
    elif car.lap == 0:
        car.lap = 1
    else:
        car.age += 1
        start_lap(race, car)


def start_lap(race: AdvancedRace, car: Racer) -> None:
    car.lap += 1
    if race.telling:
        race.report("new_lap", car, lap=car.lap)
    if race.settings.street:
        car.nitro = True
        renew_tyres(race, car)
        race.owe_repairs(NEW_LAP, car, STREET_REPAIRS)


def renew_tyres(race: AdvancedRace, car: Racer) -> None:
    before = car.wear
    car.renew_tyres()
    if race.telling:
        race.report("renewed", car, recovered=car.wear - before)


# The black dice.


def call_tests(race: AdvancedRace, car: Racer) -> None:
    if race.circuit.residents[car.space]:
        call_test(race, RESIDENTS_TEST, car.number)
    neighbours = race.neighbours(car, car.space)
    for number in neighbours + [car.number] * len(neighbours):
        call_test(race, COLLISION_TEST, number)


def call_engine_tests(race: AdvancedRace, car: Racer) -> None:
    """The mover rolls even if it has just spun into first. No car in the pit lane does."""
    if car.is_in_traffic:
        call_test(race, ENGINE_TEST, car.number)
    for number in race.order:
        other = race.racers[number]
        if other is not car and other.is_in_traffic and other.gear >= FIFTH:
            call_test(race, ENGINE_TEST, number)
    if not race.sky.settled:
        call_test(race, WEATHER_TEST, car.number)


def take_next_test(race: AdvancedRace, die: int) -> None:
    """A car that goes out rolls no more. If it never came to the collisions, nor do its neighbours."""
    test, car = race.tests[0].test, race.racers[race.tests[0].car]
    race.tests = race.tests[1:]
    if test is WEATHER_TEST:
        was, race.sky = race.sky, turned(race.sky, race.settings.chart, die)
        if race.telling:
            race.tell("sky", die=die, sky=race.sky.name, was=was.name)
        return
    take_test(race, car, test, die)
    if not car.on_track:
        race.tests = [due for due in race.tests if due.car != car.number or due.test is WEATHER_TEST]
        if test is RESIDENTS_TEST:
            race.tests = [due for due in race.tests if due.test is not COLLISION_TEST]


def take_test(race: AdvancedRace, car: Racer, test: DieTest, die: int) -> None:
    part = costs.part_hit(test, die, race.sky.wet)
    if race.telling:
        race.report("tested", car, test=test.name, die=die, hit=part is not None)
    if part is not None:
        pay(race, car, costs.hit_bill(car.parts, test, part))


def cross_marker(race: AdvancedRace, car: Racer, spot: int, die: int) -> None:
    """A car that loses its last point of road holding goes out on that marker."""
    space, pit = car.space, car.pit
    car.space, car.pit = spot % race.circuit.size, NONE
    take_test(race, car, costs.HOLDING_TEST, die)
    if car.on_track:
        car.space, car.pit = space, pit
