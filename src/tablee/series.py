"""Several games between the same players, with standings. It knows no game: a `SeriesKind` says what carries over.

Players are numbered as they sat for the first game. Where the first to play moves round, so do their seats.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pkgutil import resolve_name
from typing import NamedTuple

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.messages import N_, Note, listing, quote
from tablee.core.options import Number, Option
from tablee.core.spec import GameSpec
from tablee.core.state import State

__all__ = ["GameResult", "NextGame", "Note", "Series", "SeriesKind", "kinds_of"]


@dataclass(frozen=True)
class GameResult:
    """Each player's points and place in one game. `carried` is JSON of the kind's own, for the games to come."""

    points: Sequence[int]
    places: Sequence[int]
    carried: Json = field(default_factory=dict)


@dataclass(frozen=True)
class NextGame:
    """`options` replace those of the series. A `position` is as for `game.start`."""

    options: Json = field(default_factory=dict)
    position: Json | None = None


class Standing(NamedTuple):
    player: int
    place: int
    points: int


class SeriesKind:
    """A cup, which suits any competitive game. A game that carries more over names a subclass in its `GameSpec`.

    Texts are English, and keys of the game's catalogue. `varies` names a `Document` option, such as the track, that is
    chosen for each game; the kind then has a `Number` named "games".
    `decides` names the options that the kind sets itself, and that a form therefore hides.
    """

    id = "cup"
    title = N_("Cup")
    help = N_("One point for each rival beaten. The first to play moves round the table.")
    options: Sequence[Option] = (
        Number(name="games", label=N_("Games"), help=N_("How many are played."), low=2, high=9, default=3),
    )
    varies: str | None = None
    decides: Sequence[str] = ()
    fewest_players = 2
    seats_move = True

    def length(self, series: Series) -> int | None:
        """The number of games, if that is known from the start. If not, write `is_over` too."""
        games: int = series.settings["games"]
        return games

    def is_over(self, series: Series) -> bool:
        return len(series.results) == self.length(series)

    def next_game(self, series: Series) -> NextGame:
        """Anything that it gives for each seat is in the order of `series.seating`."""
        return NextGame()

    def result(self, series: Series, end: State) -> GameResult:
        """Of the game that has just ended, by seat."""
        places = end.outcome()["places"]
        return GameResult([sum(other > place for other in places) for place in places], places)

    def winners(self, series: Series) -> list[int]:
        """Of a series that is over."""
        return [player for player, place, _ in series.standings if place == 1]

    def story(self, series: Series) -> list[Note]:
        """What the standings say of the game to come, or of the end."""
        return []

    def remarks(self, series: Series, player: int) -> list[Note]:
        """What the standings say beside a player's points."""
        return []


@dataclass(frozen=True)
class Series:
    """`options` are the game's, as for `GameSpec.build`, and `settings` are the values of the kind's own.

    `documents` has a value of the option `kind.varies` for each game.
    """

    kind: SeriesKind
    players: int
    options: Json
    settings: Json
    documents: Sequence[object] = ()
    results: Sequence[GameResult] = ()

    @classmethod
    def begun(
        cls,
        kind: SeriesKind,
        players: int,
        options: Mapping[str, object] | None = None,
        settings: Mapping[str, object] | None = None,
        documents: Sequence[object] = (),
    ) -> Series:
        """Raises InvalidOption. The game's own options are checked as each game is built."""
        if players < kind.fewest_players:
            raise InvalidOption(N_("this series needs {fewest} players or more"), fewest=kind.fewest_players)
        given, settled = dict(settings or {}), {"players": players}
        names = [option.name for option in kind.options]
        for name in given.keys() - names:
            wording = N_("{game} has no option {option}; its options are {choices}")
            raise InvalidOption(wording, game=kind.id, option=quote(name), choices=listing(names) or "–")
        values = {option.name: option.check(given.get(option.name, option.default), settled) for option in kind.options}
        kept = {name: value for name, value in (options or {}).items() if name not in (*kind.decides, kind.varies)}
        series = cls(kind, players, kept, values, tuple(documents))
        if len(documents) != (wanted := kind.length(series) if kind.varies else 0):
            raise InvalidOption(
                N_("this series needs {wanted} tracks or maps, not {given}"), wanted=wanted, given=len(documents)
            )
        return series

    @property
    def is_over(self) -> bool:
        return self.kind.is_over(self)

    @property
    def seating(self) -> list[int]:
        """The player at each seat of the next game."""
        first = len(self.results) if self.kind.seats_move else 0
        return [(first + seat) % self.players for seat in range(self.players)]

    @property
    def next_game(self) -> NextGame:
        """With all of its options."""
        own = self.kind.next_game(self)
        varied = {self.kind.varies: self.documents[len(self.results)]} if self.kind.varies else {}
        return replace(own, options={**self.options, "players": self.players, **varied, **own.options})

    def after(self, end: State) -> Series:
        """Once the next game has ended so."""
        result, seats = self.kind.result(self, end), [*map(self.seating.index, range(self.players))]
        points, places = ([values[seat] for seat in seats] for values in (result.points, result.places))
        return replace(self, results=(*self.results, GameResult(points, places, result.carried)))

    @property
    def standings(self) -> list[Standing]:
        """The best first. Ties go to the most wins, then the most second places, then the last game."""
        merits = [self._merit(player) for player in range(self.players)]
        rows = [Standing(player, 1 + sum(other > own for other in merits), own[0]) for player, own in enumerate(merits)]
        return sorted(rows, key=lambda row: row.place)

    def _merit(self, player: int) -> tuple[int, ...]:
        places = [result.places[player] for result in self.results]
        points = sum(result.points[player] for result in self.results)
        return points, places.count(1), places.count(2), -places[-1] if places else 0


def kinds_of(spec: GameSpec) -> dict[str, SeriesKind]:
    """The kinds of series that a game offers, by id."""
    return {kind.id: kind for kind in (resolve_name(reference)() for reference in spec.series)}
