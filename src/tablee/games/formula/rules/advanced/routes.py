"""Where a car can end its move: on the track, by a slipstream, and into, along or out of the pit lane."""

from __future__ import annotations

from typing import Final, final

from tablee.core.position_keys import NONE
from tablee.games.formula.rules.advanced.moves import Move
from tablee.games.formula.rules.advanced.parts import BRAKES
from tablee.games.formula.rules.advanced.racer import Racer
from tablee.games.formula.rules.advanced.slipstream import FROM_GEAR, slipstreams
from tablee.games.formula.rules.advanced.sweeps import NEVER, Sweep, WetReach
from tablee.games.formula.rules.advanced.weather import Grip
from tablee.games.formula.rules.pit_lane import LENGTH, box_of, level_with
from tablee.games.formula.rules.reach import Reach
from tablee.games.formula.rules.settings import Settings

OVER_THE_LINE: Final = -1  # as a destination. A space is its number, and a place in the pits follows the spaces


@final
class Routes:
    """A car's moves for any roll up to `most`, among these cars and markers. The car must not change meanwhile."""

    def __init__(
        self, settings: Settings, car: Racer, grip: Grip, cars: list[Racer], markers: set[int], most: int
    ) -> None:
        self.circuit = settings.circuit
        self.pits = settings.pits
        self.car = car
        self.grip = grip
        self.markers = markers
        self.most = most
        self.gears_by_space: dict[int, int] = {}
        self.lane_taken = 0  # a bit for each place
        for other in cars:
            if other.number != car.number and other.on_track:
                if other.pit == NONE:
                    self.gears_by_space[other.space] = other.gear
                else:
                    self.lane_taken |= 1 << other.pit
        in_pits = car.pit != NONE
        self.origin = self.pits.exit if in_pits else car.space
        self.to_track = LENGTH - level_with(car.pit) if in_pits else 0
        self.last_lap = car.lap == settings.laps and not in_pits
        self.may_pit = settings.has_pits and not in_pits and 0 < car.lap < settings.laps
        self.bonus = 0 if in_pits else grip.bonus
        self.swept: dict[int, list[Sweep]] = {}

    def destination(self, move: Move) -> int:
        size = self.circuit.size
        return size + move.pit if move.pit != NONE else OVER_THE_LINE if move.finishes else move.spot % size

    def moves(self, gear: int, points: int, least: int, parts: int) -> dict[int, Move]:
        """Each destination's cheapest move, for a car with these parts. It must drive `least` spaces, or finish."""
        found: dict[int, Move] = {}
        car = self.car
        if car.pit != NONE:
            start = level_with(car.pit)
            furthest = self.furthest_place(start, points, car.is_coming_in)
            for place in [furthest] if car.is_coming_in or furthest == start else list(range(start + 1, furthest + 1)):
                self.offer(found, self.in_pits(Move(None, NONE, 0, 0, parts), place))
            if furthest < LENGTH - 1 or points < self.to_track or self.origin in self.gears_by_space:
                return found
        on_track = self.on_track(points - self.to_track, least, parts)
        for move in on_track:
            self.offer(found, move)
        if gear >= FROM_GEAR and self.gears_by_space:
            for move in on_track:
                for onward in slipstreams(move, gear, self.gears_by_space, parts, self.grip.factor):
                    self.offer(found, onward)
        if (entering := self.into_pits(points, parts)) is not None:
            self.offer(found, entering)
        return found

    def offer(self, found: dict[int, Move], move: Move) -> None:
        destination = self.destination(move)
        if destination not in found or move.beats(found[destination]):
            found[destination] = move

    def on_track(self, points: int, least: int, parts: int) -> list[Move]:
        """If no path takes the whole roll, the car is blocked on those that leave the fewest spaces."""
        brakes = BRAKES.of(parts)
        fewest: int = NEVER
        found: list[Move] = []
        for sweep in self.sweeps(points):
            reach = sweep.reach
            for spot in reversed(reach.spots):
                due = points + sweep.slide_at(spot, points)
                lengths = reach.lengths[spot - reach.origin] & ((2 << (due + self.bonus)) - 1)
                if lengths == 0 or (spot < reach.finish and lengths >> least == 0):
                    continue
                steps = min(due, lengths.bit_length() - 1)
                braked = due - steps if spot < reach.finish else 0
                fewest = min(fewest, braked)
                if braked <= brakes or braked == fewest:
                    is_free = spot >= reach.finish and self.circuit.passed[spot] <= reach.owed
                    move = Move(sweep, spot, lengths if is_free else lengths >> steps << steps, due - steps, parts)
                    move.slide, move.from_pit_exit = due - points, self.to_track > 0
                    found.append(move)
        payable: list[Move] = []
        for move in reversed(found):
            move.blocked = fewest > 0 and move.left == fewest
            if move.left <= brakes or move.blocked or move.finishes:
                move.price(self.grip.factor)
                payable.append(move)
        return payable

    def sweeps(self, points: int) -> list[Sweep]:
        """One sweep serves every roll, but for the few in the wet that end about the mouth of a corner."""
        longest = self.sweeps_of(self.most - self.to_track)
        return longest if longest[0].holds_for(points) else self.sweeps_of(points)

    def sweeps_of(self, points: int) -> list[Sweep]:
        if points not in self.swept:
            circuit, origin, stops, slide = self.circuit, self.origin, self.car.stops, self.grip.slide
            if slide == 0:
                self.swept[points] = [
                    self.sweep(Reach(circuit, origin, stops, points + self.bonus, self.last_lap), None)
                ]
            else:
                here = circuit.corner[origin]
                corners = [circuit.passed[origin]] if here == NONE else [here + 1, here]
                reaches = [WetReach(circuit, origin, stops, points, slide, self.last_lap, each) for each in corners]
                self.swept[points] = [self.sweep(reach, reach) for reach in reaches]
        return self.swept[points]

    def sweep(self, reach: Reach, wet: WetReach | None) -> Sweep:
        for space in self.gears_by_space:
            reach.block(space)
        reach.sweep(True)
        return Sweep(reach, wet, self.markers)

    # The pit lane.

    def into_pits(self, points: int, parts: int) -> Move | None:
        """As far towards its box as the roll goes. A car that overshoots keeps its lane, and so stays out."""
        entry, best = self.pits.entry, None
        if (
            not self.may_pit
            or not self.origin <= entry <= self.circuit.horizon[points + self.grip.slide + self.bonus][self.origin]
        ):
            return None
        furthest: int = NONE
        for sweep in self.sweeps(points):
            reach = sweep.reach
            due = points + self.bonus + sweep.slide_at(entry, points)
            lengths = reach.lengths[entry - reach.origin] & ((1 << due) - 1)
            if lengths == 0 or not reach.may_change_lane(entry):
                continue
            place = self.furthest_place(NONE, due + 1 - (lengths & -lengths).bit_length(), True)
            move = self.in_pits(Move(sweep, entry, lengths & ((1 << (due - place)) - 1), 0, parts), place)
            if place > furthest or (best is not None and place == furthest and move.beats(best)):
                best, furthest = move, place
        return best

    def furthest_place(self, start: int, steps: int, is_coming_in: bool) -> int:
        last = min(start + steps, level_with(box_of(self.car.number)) if is_coming_in else LENGTH - 1)
        place = start
        while place < last and self.lane_taken >> (place + 1) & 1 == 0:
            place += 1
        return place

    def in_pits(self, move: Move, place: int) -> Move:
        box = box_of(self.car.number)
        move.pit = box if place == level_with(box) else place
        return move
