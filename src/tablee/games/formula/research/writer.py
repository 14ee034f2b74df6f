"""The encoder's numbers, written straight from the state. This is compiled."""

from array import array
from typing import Any, Final, cast, final

from mypy_extensions import i64

from tablee.core.game import Game
from tablee.core.position_keys import NONE
from tablee.core.state import State
from tablee.games.formula.game import Formula
from tablee.games.formula.position import advanced_keys
from tablee.games.formula.rules.advanced.opening import BUILDING
from tablee.games.formula.rules.advanced.parts import BUILD_POINTS, PARTS, total
from tablee.games.formula.rules.advanced.race import SOURCES, AdvancedRace
from tablee.games.formula.rules.advanced.racer import REPAIR_POINTS, Racer
from tablee.games.formula.rules.advanced.weather import KINDS, OLD, SKIES
from tablee.games.formula.rules.circuit import LANES, Circuit
from tablee.games.formula.rules.pieces import LONGEST_MOVE, SIXTH, Car
from tablee.games.formula.rules.pit_lane import PLACES
from tablee.games.formula.rules.race import Race
from tablee.games.formula.rules.turn import STAGES
from tablee.research.writer import Row, Writer, place_in, row_of

STATUSES: Final = ("racing", "finished", "out")
GAUGES: Final = ("progress", "lap", "wear", "low_wear", "place", "nitro", "stops", "still_to_play")
RACER_GAUGES: Final = ("age", "spun", "repairs")
CORNERS_AHEAD: Final = 2
MOST_STOPS: Final = 3
LOW_WEAR: Final = 5
FAR: Final = 2 * LONGEST_MOVE
# A turn has six steps of its own, a test or two for each space driven, and up to two for each car.
STEPS_A_TURN: Final = 6 + 2 * LONGEST_MOVE + 20
ADVANCED_STEPS_A_TURN: Final = 2 * STEPS_A_TURN  # with slipstreams, repairs, and the building of the car
GRID_ROLLS: Final = 100  # for each car. Ties are rolled again, so no number is sure: this one's odds are under 1e-100.


@final
class FormulaWriter(Writer):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.settings = settings = cast(Formula, game).settings
        self.stages: list[Any] = advanced_keys.STAGES if settings.advanced else STAGES
        cars, size = settings.cars, settings.circuit.size
        self.known_corners: dict[int, bytearray] = {}
        self.spaces = self.part("spaces", 3, size)
        self.mover = self.part("mover", cars)
        self.status = self.part("status", cars, len(STATUSES))
        self.gauges = self.part("gauges", cars, len(GAUGES))
        self.gear = self.part("gear", cars, SIXTH + 1)
        self.lane = self.part("lane", cars, LANES)
        self.corners = self.part("corners", cars, CORNERS_AHEAD, 2 + LANES)
        self.stage = self.part("stage", len(self.stages))
        self.roll = self.part("roll", LONGEST_MOVE + 1)
        self.boosted = self.part("boosted", 1)
        self.clocked = self.part("clocked", cars)
        self.clock = self.part("clock", 1)
        if settings.advanced:
            self.parts = self.part("parts", cars, 2, len(PARTS))
            self.tyre = self.part("tyre", cars, len(KINDS))
            self.state = self.part("state", cars, len(RACER_GAUGES))
            self.pit = self.part("pit", cars, len(PLACES))
            self.sky = self.part("sky", len(SKIES))
            self.markers = self.part("markers", size)
            self.building = self.part("building", len(PARTS))
            self.repairing = self.part("repairing", cars, len(SOURCES))

    def step_bound(self) -> int:
        turn = ADVANCED_STEPS_A_TURN if self.settings.advanced else STEPS_A_TURN
        cars: int = self.settings.cars
        return cars * (GRID_ROLLS + turn * self.settings.max_rounds)

    def write(self, state: State, seat: i64, out: Row) -> None:
        race = cast(Race, state)
        for place, number in enumerate(race.standings()):
            self.write_car(race, race.cars[number], self.car_row(number, seat), place + 1, out)
        waiting = False
        for number in race.order:
            waiting = waiting or number == race.turn
            out.mark_if(self.gauges.at(self.car_row(number, seat), 7), waiting)
        out.mark(self.stage.at(place_in(self.stages, race.stage)))
        if race.turn != NONE:
            out.mark(self.mover.at(self.car_row(race.turn, seat)))
            out.mark(self.roll.at(race.roll + (race.mover.gear if race.boosted else 0)))
        out.mark_if(self.boosted.start, race.boosted)
        if race.clockings:
            fastest = max([clocking.speed for clocking in race.clockings])
            for number, speed in {clocking.car: clocking.speed for clocking in race.clockings}.items():
                out.share(self.clocked.at(self.car_row(number, seat)), speed, fastest or 1)
        out.share(self.clock.start, race.rounds, self.settings.max_rounds)
        if isinstance(race, AdvancedRace):
            self.write_advanced(race, seat, out)

    def car_row(self, number: i64, seat: i64) -> i64:
        each: i64 = self.settings.cars_per_seat
        return row_of(number, seat * each if seat > 0 else seat, self.players * each)

    def write_car(self, race: Race, car: Car, row: i64, place: i64, out: Row) -> None:
        settings, circuit, gauges = self.settings, race.circuit, self.gauges.at(row)
        finished = not car.on_track and car.number in race.finished
        round_the_lap = float(car.space) / float(circuit.size) if car.on_track else 0.0
        wear = total(car.parts) if isinstance(car, Racer) else car.wear
        out.put(gauges, 1.0 if finished else (float(car.lap - 1) + round_the_lap) / float(settings.laps))
        out.share(gauges + 1, car.lap, settings.laps)
        out.share(gauges + 2, wear, BUILD_POINTS if settings.advanced else settings.wear)
        out.share(gauges + 3, wear, LOW_WEAR)
        out.share(gauges + 4, place, settings.cars)
        out.mark_if(gauges + 5, car.nitro)
        out.share(gauges + 6, car.stops, MOST_STOPS)
        out.mark(self.status.at(row, 1 if finished else 2 if car.wear == 0 else 0))
        out.mark(self.gear.at(row, car.gear))
        if car.on_track:
            out.mark_if(self.spaces.at(0, car.space), car.number == race.turn)
            out.mark(self.spaces.at(1 if row < settings.cars_per_seat else 2, car.space))
            out.mark(self.lane.at(row, circuit.lane[car.space]))
            out.paste(self.corners.at(row), self.corners_from(car.space, car.stops))

    def corners_from(self, space: int, stops: int) -> bytearray:
        key = stops * self.settings.circuit.size + space
        known = self.known_corners.get(key)
        if known is None:
            known = self.known_corners[key] = bytearray(array("f", corners_ahead(self.settings.circuit, space, stops)))
        return known

    def write_advanced(self, race: AdvancedRace, seat: i64, out: Row) -> None:
        for car in race.racers:
            row = self.car_row(car.number, seat)
            for part in PARTS:
                out.share(self.parts.at(row, 0, part.index), part.of(car.parts), part.most)
                out.share(self.parts.at(row, 1, part.index), part.of(car.built), part.most)
            out.mark(self.tyre.at(row, car.tyre.index))
            out.share(self.state.at(row, 0), car.age, OLD)
            out.mark_if(self.state.at(row, 1), car.spun)
            out.share(self.state.at(row, 2), car.repairs, REPAIR_POINTS)
            out.mark_if(self.pit.at(row, car.pit), car.pit != NONE)
        out.mark(self.sky.at(race.sky.index))
        for space in race.markers:
            out.mark(self.markers.at(space))
        out.mark_if(self.building.at(race.parts_built), race.stage is BUILDING)
        if race.repairs:
            due = race.repairs[0]
            out.mark(self.repairing.at(self.car_row(due.car, seat), place_in(SOURCES, due.source)))


def corners_ahead(circuit: Circuit, space: int, stops: int) -> list[float]:
    """For each corner that the car has still to stop in: the stops owed, and how far its entry and each exit are."""
    first, lane = circuit.corner_owed(space, stops), circuit.lane[space]
    gauges: list[float] = []
    for corner in range(first, min(first + CORNERS_AHEAD, 2 * circuit.corners)):
        owed = circuit.stops[corner] - (stops if circuit.corner[space] == corner else 0)
        to_entry = FAR
        for spot in range(space, min(space + LANES * FAR, 2 * circuit.size)):
            if circuit.corner[spot] == corner and circuit.lane[spot] == lane:
                to_entry = circuit.along[spot] - circuit.along[space]
                break
        gauges += [owed / MOST_STOPS, to_entry / FAR]
        for other in range(LANES):
            gauges.append((circuit.exits[corner * LANES + other] - along(circuit, space, other)) / FAR)
    return [min(max(gauge, 0.0), 1.0) for gauge in gauges]


def along(circuit: Circuit, space: int, lane: int) -> int:
    """How far along that lane a car would be, level with this space or just ahead of it."""
    for spot in range(space, 2 * circuit.size):
        if circuit.lane[spot] == lane:
            return circuit.along[spot]
    return 0
