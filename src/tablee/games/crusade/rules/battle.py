"""All that a game holds, and how a rule asks for a step. The order of play is in `state.py`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.core.events import Json
from tablee.core.state import CHANCE, State
from tablee.games.crusade.rules.figures import NONE
from tablee.games.crusade.rules.pieces import ABOARD, DOCKED, Figure, Squad, Turn
from tablee.games.crusade.rules.ship.grid import Ship
from tablee.games.crusade.rules.tasks import Task

if TYPE_CHECKING:
    from tablee.games.crusade.game import Crusade

MUSTER: Final = 0
SQUADS: Final = 1
ALIENS: Final = 2
FINISHED: Final = 3
STAGES: Final[list[str]] = ["muster", "squads", "aliens", "over"]

RUNNING: Final = -3  # the player while the rules run on by themselves
EVEN_ODDS: Final[list[int]] = []


class Battle(State):
    def __init__(self, game: Crusade, turn: Turn, occupant: list[int]) -> None:
        super().__init__(game)
        self.crusade = game
        self.ship: Ship = game.ship
        self.stage: int = MUSTER
        self.round = 1
        self.turn = turn
        self.squads: list[Squad] = []

        self.figures: list[Figure] = []
        self.aliens: list[int] = []  # the living, in the order revealed
        self.blips: list[int] = []  # in the order placed
        self.occupant = occupant  # by square, a figure's id or NONE
        self.doors = 0  # the open ones
        self.scanned = 0

        self.pool = 0  # blips that scans may still draw, the quarry included
        self.bag: list[int] = []  # secret: by kind, the blips not yet drawn, but for the quarry
        self.quarry_in_pool = False  # secret
        self.deck: list[int] = []  # by event
        self.reserve: list[int] = []
        self.effects = 0  # the events that hold for this alien phase

        self.announced = False  # the secondary objective
        self.primary_met = False
        self.secondary_met = False
        self.won = False
        self.kills = 0
        self.crossed = 0
        self.item: int = NONE  # the square of the thing to carry out, while it lies on the floor
        self.bearer: int = NONE

        self.tasks: list[Task] = []  # the last comes first
        self.dice: list[int] = []  # of the attack under way; NONE for one that is being rolled again
        self.rerolls = 0
        self.hits: list[int] = []  # of a cannon: a figure's id for each life that it will lose

        self.offered: list[int] = []  # replaced, never changed
        self.weights: list[int] = EVEN_ODDS
        self.walks = b""  # the ways behind each `to` on offer

    def take_after(self, other: Battle) -> None:
        """Copy all that the constructor was not given."""
        self.squads = [squad.copy() for squad in other.squads]
        self.figures = [figure.copy() for figure in other.figures]
        self.aliens = other.aliens.copy()
        self.blips = other.blips.copy()
        self.bag = other.bag.copy()
        self.deck = other.deck.copy()
        self.reserve = other.reserve.copy()
        self.tasks = other.tasks.copy()
        self.dice = other.dice.copy()
        self.hits = other.hits.copy()
        self.stage = other.stage
        self.round = other.round
        self.doors = other.doors
        self.scanned = other.scanned
        self.pool = other.pool
        self.quarry_in_pool = other.quarry_in_pool
        self.effects = other.effects
        self.announced = other.announced
        self.primary_met = other.primary_met
        self.secondary_met = other.secondary_met
        self.won = other.won
        self.kills = other.kills
        self.crossed = other.crossed
        self.item = other.item
        self.bearer = other.bearer
        self.rerolls = other.rerolls
        self.walks = other.walks
        self.offer(other.player, other.offered, other.weights)

    def push(self, task: Task) -> None:
        self.tasks.append(task)

    def offer(self, player: int, actions: list[int], weights: list[int]) -> None:
        self.player = player
        self.offered = actions
        self.weights = weights

    def ask(self, task: Task, seat: int, actions: list[int]) -> None:
        """Wait for the seat to choose among these sorted actions, which then answers the task.

        A position is restored by running its last task again, so a task that asks must have changed nothing.
        """
        self.tasks.append(task)
        self.offer(seat, actions, EVEN_ODDS)

    def draw(self, task: Task, outcomes: list[int], weights: list[int]) -> None:
        """As `ask`, of chance."""
        self.tasks.append(task)
        self.offer(CHANCE, outcomes, weights)

    def marines(self) -> list[Figure]:
        """Those on a board."""
        return [figure for figure in self.figures if figure.is_marine_aboard]

    def in_play(self, seat: int) -> bool:
        """Whether the squad has anyone on a board or still to come out."""
        return any(figure.seat == seat and figure.status in (ABOARD, DOCKED) for figure in self.figures)

    def square_name(self, square: int) -> str | None:
        return None if square == NONE else self.ship.names[square]

    def square_names(self, squares: list[int]) -> list[str]:
        return [self.ship.names[square] for square in squares]

    def portrait(self, figure: Figure) -> Json:
        """A figure as events give it."""
        seat = None if figure.seat == NONE else figure.seat
        return {"id": figure.id, "kind": figure.looks, "seat": seat, "square": self.square_name(figure.square)}

    def tell_of(self, kind: str, figure: Figure, **facts: object) -> None:
        if self.telling:
            self.tell(kind, figure=self.portrait(figure), **facts)
