"""All that a game holds, and how a rule asks for a step. The order of play is in `turn.py`."""

from __future__ import annotations

from typing import Final

from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.position_keys import NONE
from tablee.core.state import CHANCE, State
from tablee.games.crusade.rules.pieces import Figure, Squad, Turn
from tablee.games.crusade.rules.settings import Settings

RUNNING: Final = -3  # the player while the rules run on by themselves
EVEN_ODDS: Final[list[int]] = []


class Task:
    """Something still to do. Long procedures are chains of tasks, because chance falls in the middle of them.

    A task holds no secret and never changes, so copies of a state share it. It names figures by their ids.
    """

    def run(self, battle: Battle) -> None:
        """Do it, or ask for the step that it needs."""
        raise NotImplementedError

    def answer(self, battle: Battle, action: int) -> None:
        """Carry out the step that `run` asked for."""
        raise NotImplementedError

    def asking(self, battle: Battle) -> str:
        """The view's word for what it asks of a player."""
        raise NotImplementedError


class Stage(Task):
    """A part of the game. It runs whenever no task is waiting."""

    def __init__(self, name: str, squads_act: bool = False) -> None:
        self.name: Final = name
        self.squads_act: Final = squads_act


class Battle(State):
    def __init__(self, game: Game, settings: Settings, stage: Stage, turn: Turn, occupant: list[int]) -> None:
        super().__init__(game)
        self.settings = settings
        self.ship = settings.ship
        self.stage = stage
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
        self.walks = b""  # the paths behind each `to` on offer

    def copy(self) -> Battle:
        twin = self.another(self.turn.copy(), self.occupant.copy())
        twin.squads = [squad.copy() for squad in self.squads]
        twin.figures = [figure.copy() for figure in self.figures]
        twin.aliens = self.aliens.copy()
        twin.blips = self.blips.copy()
        twin.bag = self.bag.copy()
        twin.deck = self.deck.copy()
        twin.reserve = self.reserve.copy()
        twin.tasks = self.tasks.copy()
        twin.dice = self.dice.copy()
        twin.hits = self.hits.copy()
        twin.round = self.round
        twin.doors = self.doors
        twin.scanned = self.scanned
        twin.pool = self.pool
        twin.quarry_in_pool = self.quarry_in_pool
        twin.effects = self.effects
        twin.announced = self.announced
        twin.primary_met = self.primary_met
        twin.secondary_met = self.secondary_met
        twin.won = self.won
        twin.kills = self.kills
        twin.crossed = self.crossed
        twin.item = self.item
        twin.bearer = self.bearer
        twin.rerolls = self.rerolls
        twin.walks = self.walks
        twin.offer(self.player, self.offered, self.weights)
        return twin

    def another(self, turn: Turn, occupant: list[int]) -> Battle:
        """A new state of the same game and class, at the same stage."""
        raise NotImplementedError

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

    def draw_lot(self, task: Task, first: int, choices: list[int]) -> None:
        """Draw with even odds among the steps `first + choice`. With no choices, the task is dropped."""
        if choices:
            self.draw(task, [first + choice for choice in choices], EVEN_ODDS)

    def draw_from(self, task: Task, first: int, pile: list[int]) -> None:
        """As `draw_lot`, from a pile that gives the copies of each choice."""
        outcomes: list[int] = []
        weights: list[int] = []
        for choice, copies in enumerate(pile):
            if copies > 0:
                outcomes.append(first + choice)
                weights.append(copies)
        if outcomes:
            self.draw(task, outcomes, weights)

    def ask_among(self, task: Task, seat: int, first: int, choices: list[int]) -> None:
        """As `draw_lot`, of a seat."""
        if choices:
            self.ask(task, seat, [first + choice for choice in choices])

    def marines(self) -> list[Figure]:
        """Those on a board."""
        return [figure for figure in self.figures if figure.is_marine_aboard]

    def marines_in_play(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.seat != NONE and figure.in_play]

    def enemies(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.is_enemy_aboard]

    def in_play(self, seat: int) -> bool:
        """Whether the squad has anyone on a board or still to come out."""
        return any(figure.seat == seat and figure.in_play for figure in self.figures)

    def closed_doors_at(self, square: int) -> int:
        return self.ship.doors_at[square] & ~self.doors

    def square_name(self, square: int) -> str | None:
        return None if square == NONE else self.ship.names[square]

    def square_names(self, squares: list[int]) -> list[str]:
        return [self.ship.names[square] for square in squares]

    def figure_facts(self, figure: Figure) -> Json:
        """A figure as events give it."""
        seat = None if figure.seat == NONE else figure.seat
        return {"id": figure.id, "kind": figure.looks, "seat": seat, "square": self.square_name(figure.square)}

    def tell_of(self, kind: str, figure: Figure, **facts: object) -> None:
        if self.telling:
            self.tell(kind, figure=self.figure_facts(figure), **facts)
