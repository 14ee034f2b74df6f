"""A race as numbers. The viewer's cars come first, then the next seat's."""

from collections.abc import Sequence
from typing import cast

from tablee.core.events import Json
from tablee.games.formula.game import Formula
from tablee.games.formula.position import advanced_keys
from tablee.games.formula.research.writer import FormulaWriter
from tablee.games.formula.rules.advanced.parts import BUILD_POINTS, PARTS
from tablee.games.formula.rules.advanced.race import SOURCES
from tablee.games.formula.rules.advanced.racer import REPAIR_POINTS
from tablee.games.formula.rules.advanced.weather import KINDS, OLD, SKIES
from tablee.games.formula.rules.circuit import LANES, Circuit
from tablee.games.formula.rules.pieces import LONGEST_MOVE, SIXTH
from tablee.games.formula.rules.pit_lane import PLACES
from tablee.games.formula.rules.settings import Settings
from tablee.games.formula.rules.turn import STAGES
from tablee.research.encoder import Parts, Shapes, TwinEncoder

STATUSES = ("racing", "finished", "out")
GAUGES = ("progress", "lap", "wear", "low_wear", "place", "nitro", "stops", "still_to_play")
RACER_GAUGES = {"age": OLD, "spun": 1, "repairs": REPAIR_POINTS}
CORNERS_AHEAD = 2
MOST_STOPS = 3
LOW_WEAR = 5
FAR = 2 * LONGEST_MOVE


class FormulaEncoder(TwinEncoder):
    _writer_class = FormulaWriter

    @property
    def _settings(self) -> Settings:
        return cast(Formula, self.game).settings

    def parts(self) -> Shapes:
        cars = self._settings.cars
        basic: Shapes = {
            "spaces": (3, self._settings.circuit.size),
            "mover": (cars,),
            "status": (cars, len(STATUSES)),
            "gauges": (cars, len(GAUGES)),
            "gear": (cars, SIXTH + 1),
            "lane": (cars, LANES),
            "corners": (cars, CORNERS_AHEAD, 2 + LANES),
            "stage": (len(STAGES),),
            "roll": (LONGEST_MOVE + 1,),
            "boosted": (1,),
            "clocked": (cars,),
            "clock": (1,),
        }
        if not self._settings.advanced:
            return basic
        return {
            **basic,
            "stage": (len(advanced_keys.STAGES),),
            "parts": (cars, 2, len(PARTS)),
            "tyre": (cars, len(KINDS)),
            "state": (cars, len(RACER_GAUGES)),
            "pit": (cars, len(PLACES)),
            "sky": (len(SKIES),),
            "markers": (self._settings.circuit.size,),
            "building": (len(PARTS),),
            "repairing": (cars, len(SOURCES)),
        }

    def write(self, view: Json, rows: Sequence[int], parts: Parts) -> None:
        each = self._settings.cars_per_seat
        car_rows = [rows[number // each] * each + number % each for number in range(self._settings.cars)]
        turn = view["turn"]
        waiting = view["order"][view["order"].index(turn) :] if turn in view["order"] else []
        for number, (row, car) in enumerate(zip(car_rows, view["cars"], strict=True)):
            self._write_car(car, row, number in waiting, parts)
            if car["space"] is not None:
                space = self._space_of(car)
                parts["spaces"][0, space] = number == turn
                parts["spaces"][1 if row < each else 2, space] = 1
                parts["lane"][row, self._settings.circuit.lane[space]] = 1
                write_corners(self._settings.circuit, space, car["stops"], row, parts)
        stages = advanced_keys.STAGES if self._settings.advanced else STAGES
        parts["stage"][[stage.name for stage in stages].index(view["stage"])] = 1
        if self._settings.advanced:
            self._write_advanced(view, car_rows, parts)
        if turn is not None:
            parts["mover"][car_rows[turn]] = 1
            parts["roll"][view["roll"] + view["boosted"] * view["cars"][turn]["gear"]] = 1
        parts["boosted"][0] = view["boosted"]
        fastest = max((clocking["speed"] for clocking in view["clockings"]), default=0)
        for clocking in view["clockings"]:
            parts["clocked"][car_rows[clocking["car"]]] = clocking["speed"] / (fastest or 1)
        parts["clock"][0] = view["rounds"] / self._settings.max_rounds

    def _space_of(self, car: Json) -> int:
        """For a car in the pit lane, the track's space beside it."""
        name, settings = car["space"], self._settings
        return settings.pits.beside[PLACES.index(name)] if name in PLACES else settings.circuit.numbers[name]

    def _write_advanced(self, view: Json, car_rows: list[int], parts: Parts) -> None:
        for row, car in zip(car_rows, view["cars"], strict=True):
            for part in PARTS:
                parts["parts"][row, 0, part.index] = car["parts"][part.name] / part.most
                parts["parts"][row, 1, part.index] = car["built"][part.name] / part.most
            parts["tyre"][row, [tyre.name for tyre in KINDS].index(car["tyre"])] = 1
            for column, (gauge, most) in enumerate(RACER_GAUGES.items()):
                parts["state"][row, column] = min(car[gauge] / most, 1)
            if car["in_pits"]:
                parts["pit"][row, PLACES.index(car["space"])] = 1
        parts["sky"][[sky.name for sky in SKIES].index(view["sky"])] = 1
        for space in view["markers"]:
            parts["markers"][self._settings.circuit.numbers[space]] = 1
        parts["building"][view["parts_built"]] = view["stage"] == "build"
        for due in view["repairs"][:1]:
            parts["repairing"][car_rows[due["car"]], [source.name for source in SOURCES].index(due["source"])] = 1

    def _write_car(self, car: Json, row: int, still_to_play: bool, parts: Parts) -> None:
        settings = self._settings
        round_the_lap = 0 if car["space"] is None else self._space_of(car) / settings.circuit.size
        driven = (car["lap"] - 1 + round_the_lap) / settings.laps
        wear = sum(car["parts"].values()) if settings.advanced else car["wear"]
        gauges = (
            1 if car["status"] == "finished" else driven,
            car["lap"] / settings.laps,
            wear / (BUILD_POINTS if settings.advanced else settings.wear),
            wear / LOW_WEAR,
            car["place"] / settings.cars,
            car["nitro"],
            car["stops"] / MOST_STOPS,
            still_to_play,
        )
        for column, gauge in enumerate(gauges):
            parts["gauges"][row, column] = min(max(gauge, 0), 1)
        parts["status"][row, STATUSES.index(car["status"])] = 1
        parts["gear"][row, car["gear"]] = 1


def write_corners(circuit: Circuit, space: int, stops: int, row: int, parts: Parts) -> None:
    """For each corner that the car has still to stop in: the stops owed, and how far its entry and each exit are."""
    first, lane = circuit.corner_owed(space, stops), circuit.lane[space]
    for nth, corner in enumerate(range(first, min(first + CORNERS_AHEAD, 2 * circuit.corners))):
        owed = circuit.stops[corner] - (stops if circuit.corner[space] == corner else 0)
        ahead = range(space, min(space + LANES * FAR, 2 * circuit.size))
        entry = next((spot for spot in ahead if circuit.corner[spot] == corner and circuit.lane[spot] == lane), None)
        to_entry = FAR if entry is None else circuit.along[entry] - circuit.along[space]
        to_exits = [circuit.exits[corner * LANES + other] - along(circuit, space, other) for other in range(LANES)]
        parts["corners"][row, nth, 0] = min(owed / MOST_STOPS, 1)
        for column, spaces in enumerate([to_entry, *to_exits], 1):
            parts["corners"][row, nth, column] = min(max(spaces / FAR, 0), 1)


def along(circuit: Circuit, space: int, lane: int) -> int:
    """How far along that lane a car would be, level with this space or just ahead of it."""
    return next((circuit.along[spot] for spot in range(space, 2 * circuit.size) if circuit.lane[spot] == lane), 0)
