"""The encoder's numbers, written straight from the state. This is compiled."""

from typing import Final, cast, final

from mypy_extensions import i64

from tablee.core.bits import lowest_bit
from tablee.core.game import Game
from tablee.core.state import State
from tablee.games.karts.game import Karts
from tablee.games.karts.position.keys import is_mid_turn
from tablee.games.karts.rules.pieces import HAZARDS, ITEMS, KARTS, Horse
from tablee.games.karts.rules.race import Move, Race
from tablee.games.karts.rules.route import LAST_ON_RING, Route
from tablee.games.karts.rules.steps import DIE_FACES
from tablee.games.karts.rules.turn import STAGES, TO_ROLL
from tablee.research.writer import SPECTATOR, Row, Writer, place_in, row_of

EFFECTS: Final = ("in_inn", "star", "ghost", "shrunk")
MOVE_FLAGS: Final = ("doubled", "from_inn", "entered", "cornered", "earned", "died", "overtook_ten")
SQUARES_AHEAD: Final = 16  # more than any move has points
SQUARES: Final = LAST_ON_RING + 1
STEPS_A_TURN: Final = 64


@final
class WayAhead:
    """The squares that follow a route number: a bit for each, and by square how many lie between."""

    def __init__(self, route: Route, at: int) -> None:
        ahead = route.squares[at + 1 : route.finish][:SQUARES_AHEAD]
        self.squares: Final[i64] = sum([1 << square for square in ahead])
        self.distances: Final = bytes([ahead.index(square) if square in ahead else 0 for square in range(SQUARES)])


@final
class KartsWriter(Writer):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.settings = cast(Karts, game).settings
        players, squares = game.players, self.settings.route.squares
        self.numbers_of: list[list[int]] = [[] for _ in range(SQUARES)]  # by square, its route numbers
        for at, square in enumerate(squares):
            self.numbers_of[square].append(at)
        self.ways_ahead = [WayAhead(self.settings.route, at) for at in range(len(squares))]
        self.route = self.part("route", players, len(squares))
        self.progress = self.part("progress", players)
        self.kart = self.part("kart", players, len(KARTS))
        self.item = self.part("item", players, len(ITEMS))
        self.effects = self.part("effects", players, len(EFFECTS))
        self.shrunk_by = self.part("shrunk_by", players, players)
        self.hazards = self.part("hazards", len(HAZARDS), len(squares))
        self.ahead = self.part("ahead", 1 + len(HAZARDS), SQUARES_AHEAD)
        self.turn = self.part("turn", players)
        self.stage = self.part("stage", len(STAGES))
        self.die = self.part("die", DIE_FACES)
        self.points = self.part("points", 2, SQUARES_AHEAD)
        self.move = self.part("move", len(MOVE_FLAGS))
        self.blue_shell = self.part("blue_shell", len(squares))
        self.clock = self.part("clock", 1)

    def step_bound(self) -> int:
        return self.players * (1 + STEPS_A_TURN * self.settings.max_rounds)

    def write(self, state: State, seat: i64, out: Row) -> None:
        race = cast(Race, state)
        own, rivals = race.horses[0 if seat == SPECTATOR else int(seat)], i64(0)
        for horse in race.horses:
            self.write_horse(horse, seat, out)
            rivals |= i64(horse is not own) << horse.square
        way = self.ways_ahead[own.at]
        self.write_ahead(0, rivals, way, out)
        self.write_hazards(0, race.mined & ~(race.bananas | race.greens), way, out)
        self.write_hazards(1, race.bananas, way, out)
        self.write_hazards(2, race.greens, way, out)
        out.mark(self.turn.at(row_of(race.turn, seat, self.players)))
        out.share(self.clock.start, race.rounds, self.settings.max_rounds)
        if is_mid_turn(race):
            out.mark(self.stage.at(place_in(STAGES, race.stage)))
            self.write_move(race.move, out)
            if race.shell is not None:
                out.mark(self.blue_shell.at(race.shell.at))
        else:
            out.mark(self.stage.at(place_in(STAGES, TO_ROLL)))

    def write_horse(self, horse: Horse, seat: i64, out: Row) -> None:
        row = row_of(horse.seat, seat, self.players)
        out.mark(self.route.at(row, horse.at))
        out.share(self.progress.at(row), horse.at, self.settings.route.finish)
        if horse.kart is not None:
            out.mark(self.kart.at(row, horse.kart.number))
        if horse.item is not None:
            out.mark(self.item.at(row, horse.item.number))
        out.mark_if(self.effects.at(row, 0), horse.in_inn)
        out.mark_if(self.effects.at(row, 1), horse.star)
        out.mark_if(self.effects.at(row, 2), horse.ghost)
        if horse.shrunk:
            out.mark(self.effects.at(row, 3))
            out.mark(self.shrunk_by.at(row, row_of(horse.shrunk_by, seat, self.players)))

    def write_hazards(self, row: i64, squares: i64, way: WayAhead, out: Row) -> None:
        """The rows are in the order of HAZARDS."""
        self.write_ahead(1 + row, squares, way, out)
        while squares != 0:
            for at in self.numbers_of[lowest_bit(squares)]:
                out.mark(self.hazards.at(row, at))
            squares &= squares - 1

    def write_ahead(self, row: i64, squares: i64, way: WayAhead, out: Row) -> None:
        squares &= way.squares
        while squares != 0:
            out.mark(self.ahead.at(row, way.distances[lowest_bit(squares)]))
            squares &= squares - 1

    def write_move(self, move: Move, out: Row) -> None:
        out.mark_if(self.die.at(move.die - 1), move.die != 0)
        out.mark(self.points.at(0, move.points))
        out.mark(self.points.at(1, move.leg))
        out.mark_if(self.move.at(0), move.doubled)
        out.mark_if(self.move.at(1), move.from_inn)
        out.mark_if(self.move.at(2), move.entered)
        out.mark_if(self.move.at(3), move.cornered)
        out.mark_if(self.move.at(4), move.earned)
        out.mark_if(self.move.at(5), move.died)
        out.mark_if(self.move.at(6), move.overtook_ten)
