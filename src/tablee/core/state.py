"""A game in progress, and what one seat knows of it."""

from __future__ import annotations

import operator
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Final, SupportsIndex, TypedDict, final

from mypy_extensions import i64, mypyc_attr

from tablee.core.errors import IllegalMove, TableeError
from tablee.core.events import Event, Json
from tablee.core.messages import N_, listing, quote
from tablee.core.rng import Rng

if TYPE_CHECKING:
    from tablee.core.game import Game

CHANCE: Final = -1
OVER: Final = -2


class Outcome(TypedDict):
    """How a game ended. Places count from 1 and may be shared; `reason` is "max_rounds" when it was that limit."""

    winners: list[int]
    places: list[int]
    points: list[int] | None
    reason: str


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A pure state machine. A game's subclass writes the methods of the first group, and keeps `player` true."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.player: int = CHANCE
        self._events: list[Event] | None = None

    # What a game writes.

    def actions(self) -> list[int]:
        """The legal actions, sorted, in a new list; at a chance step its outcomes; empty when over."""
        raise NotImplementedError

    def chances(self) -> list[tuple[int, int]]:
        """(action, whole-number weight) at a chance step, and empty at any other. By default all weigh 1."""
        return [(action, 1) for action in self.actions()] if self.player == CHANCE else []

    def name(self, action: i64) -> str:
        raise NotImplementedError

    def perform(self, action: int) -> None:
        """Carry out a legal action, and all that follows from it up to the next choice or chance."""
        raise NotImplementedError

    def copy(self) -> State:
        """An independent state that tells no events."""
        raise NotImplementedError

    def position(self) -> Json:
        """Everything, secrets included, as JSON-able data that `game.start()` takes back."""
        raise NotImplementedError

    def result(self) -> Outcome:
        """The outcome of a state that is over."""
        raise NotImplementedError

    def describe(self, seat: int | None) -> Json:
        """The view, built up from what the seat knows. With nothing hidden, that is the position."""
        self._require_no_secrets("describe")
        return self.position()

    def resample(self, seat: int | None, rng: Rng) -> State:
        """A new state made of what the seat knows, and of `rng` for all the rest."""
        self._require_no_secrets("resample")
        return self.copy()

    # What every game gets.

    def apply(self, action: i64) -> None:
        """The fast path: the caller vouches that the action is legal."""
        self.perform(int(action))

    def play(self, move: object) -> None:
        """Make the step of that name, or raise IllegalMove and change nothing."""
        self.perform(self.action_named(move))

    def action_named(self, move: object) -> int:
        """The number of a legal step. Raises IllegalMove."""
        if not isinstance(move, str):
            raise IllegalMove(N_("a move is a name such as 'roll', not {move}"), move=quote(move))
        for action in self.actions():
            if self.name(action) == move:
                return action
        if self.player == OVER:
            raise IllegalMove(N_("{move} cannot be played: the game is over"), move=quote(move))
        wording = N_("{move} is not legal here; the choices are {choices}")
        raise IllegalMove(wording, move=quote(move), choices=listing(self.moves()))

    def moves(self) -> list[str]:
        """The names of `actions()`."""
        return [self.name(action) for action in self.actions()]

    def random_action(self, rng: Rng) -> int:
        """A chance outcome by its weight, or any legal action with equal odds."""
        return rng.weighted(self.chances()) if self.player == CHANCE else rng.pick(self.actions())

    def view(self, seat: SupportsIndex | None = None) -> Json:
        """What a seat may know, as JSON-able data. None is a spectator."""
        return self.describe(checked_seat(self.game, seat))

    def sight(self, seat: SupportsIndex | None) -> Sight:
        return Sight(self, checked_seat(self.game, seat))

    def outcome(self) -> Outcome:
        if self.player != OVER:
            raise TableeError("the game is not over, so it has no outcome or scores yet")
        return self.result()

    def scores(self) -> list[float]:
        """1.0 for each winner, 0.0 for the others."""
        winners = self.outcome()["winners"]
        return [1.0 if seat in winners else 0.0 for seat in range(self.game.players)]

    @property
    def telling(self) -> bool:
        """Whether events are wanted. Rules ask first, so that a playout never builds one."""
        return self._events is not None

    def tell(self, kind: str, **facts: object) -> None:
        if self._events is not None:
            self._events.append(Event(kind, facts))

    def confide(self, kind: str, witnesses: tuple[int, ...], secret: Json, **facts: object) -> None:
        """Tell everyone the facts, and the witnesses the secret too."""
        if self._events is not None:
            self._events.append(Event(kind, facts, secret, witnesses))

    def _require_no_secrets(self, method: str) -> None:
        if self.game.secrets:
            raise NotImplementedError(f"{self.game.id} has secrets, so its state must write {method}()")

    def __deepcopy__(self, memo: object) -> State:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return self.game.start, (self.position(),)

    def _repr_html_(self) -> str:
        """In a notebook, a state shows what a spectator sees."""
        return self.sight(None)._repr_html_()

    def __repr__(self) -> str:
        doing = "over" if self.player == OVER else "chance" if self.player == CHANCE else f"seat {self.player} to play"
        return f"<{self.game.id} state: {doing}>"


@final
class Sight:
    """All that a seat knows. It keeps one resampled state and never the true one, so it has no secret to leak."""

    def __init__(self, state: State, seat: int | None) -> None:
        self.game = state.game
        self.seat = seat
        self.player = state.player
        self._guess = state.resample(seat, Rng(0))

    def actions(self) -> list[int]:
        """The seat's legal actions: none unless it is to play."""
        return self._guess.actions() if self.player == self.seat else []

    def moves(self) -> list[str]:
        return self._guess.moves() if self.player == self.seat else []

    def name(self, action: i64) -> str:
        return self._guess.name(action)

    def view(self) -> Json:
        return self._guess.describe(self.seat)

    def sample(self, seed: SupportsIndex | None = None) -> State:
        """A state that agrees with all that the seat knows, and depends on nothing else but the seed."""
        return self._guess.resample(self.seat, Rng(seed))

    def __reduce__(self) -> tuple[Any, ...]:
        return Sight, (self._guess, self.seat)

    def _repr_html_(self) -> str:
        return notebook_html(self, [])


def notebook_html(sight: Sight, events: list[Json]) -> str:
    """Like a game's picture, what draws is found by its name when it is first needed: the engine never imports it."""
    return str(resolve_name("tablee.display.snapshot:snapshot")(sight, events=events))


def checked_seat(game: Game, seat: SupportsIndex | None) -> int | None:
    if seat is None:
        return None
    number = seat if type(seat) is int else operator.index(seat)
    if not 0 <= number < game.players:
        raise TableeError(f"there is no seat {quote(number)}: the seats are 0 to {game.players - 1}")
    return number


def places_by(merits: list[int]) -> list[int]:
    """Each seat's place, the highest merit first. Equals share a place."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def ranked(places: list[int], reason: str, points: list[int] | None = None) -> Outcome:
    """The outcome in which first place wins."""
    winners = [seat for seat, place in enumerate(places) if place == 1]
    return {"winners": winners, "places": places, "points": points, "reason": reason}
