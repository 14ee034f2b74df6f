"""What a run is to play. All of it is checked before the first game."""

import json
import operator
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import SupportsIndex

from tablee.bots.entrants import Entrant, entrant
from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.messages import quote
from tablee.core.registry import game_named
from tablee.core.spec import GameSpec, class_named
from tablee.files.loading import with_files_read
from tablee.research.study import Study

MOST_GAMES = 2**32  # a game's number is the low word of its seed
NO_PRESET = "none"


@dataclass(frozen=True)
class Variant:
    """One value of the compared option, and all the options that it settles to."""

    label: str
    options: Json


@dataclass(frozen=True)
class Experiment:
    """With nothing `compared`, it has one variant. A game's id travels to other processes better than its spec."""

    game: str | GameSpec
    given: Json
    compared: str | None
    variants: Sequence[Variant]
    entrants: Sequence[Entrant]
    games: int
    seed: int
    playouts: int

    @property
    def spec(self) -> GameSpec:
        return _spec(self.game)

    @cached_property
    def studies(self) -> list[Study]:
        study = class_named(self.spec.study, Study)
        return [study(self.spec.build(variant.options)) for variant in self.variants]

    def seating(self, players: int, number: int) -> list[Entrant]:
        """The bots, repeated to fill the table, move on by one seat in each game."""
        return [self.entrants[(seat - number) % players % len(self.entrants)] for seat in range(players)]

    def __getstate__(self) -> Json:
        return {name: value for name, value in vars(self).items() if name != "studies"}


def make_experiment(
    game: str | GameSpec,
    options: Mapping[str, object],
    compare: Mapping[str, Sequence[object]] | None,
    bots: Sequence[str | type] | str,
    games: object,
    seed: object,
    playouts: object,
) -> Experiment:
    spec = _spec(game)
    entrants = _entrants(bots)
    compared, values = _comparison(compare, options)
    given = dict(options)
    variants = []
    for value in values:
        built = _seated(spec, given | ({compared: value} if compared else {}), len(entrants))
        variants.append(Variant(written(value) if compared else "", built.options))
    return Experiment(
        game,
        {name: written(value) for name, value in given.items()},
        compared,
        variants,
        entrants,
        whole("games", games, 1, MOST_GAMES),
        secrets.randbelow(1_000_000) if seed is None else whole("seed", seed),
        whole("playouts", playouts, 1, MOST_GAMES // 4),
    )


def whole(name: str, value: object, low: int | None = None, high: int = 0) -> int:
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        number = operator.index(value)
        if low is None or low <= number <= high:
            return number
    span = "" if low is None else f" from {low} to {high:,}"
    raise InvalidOption(f"{name} must be a whole number{span}, not {quote(value)}")


def written(value: object) -> str:
    """An option's value, as the command line takes it."""
    if isinstance(value, Mapping):
        return str(value.get("name"))
    return NO_PRESET if value is None else json.dumps(value) if isinstance(value, bool) else str(value)


def _spec(game: str | GameSpec) -> GameSpec:
    return game if isinstance(game, GameSpec) else game_named(game)


def _entrants(bots: Sequence[str | type] | str) -> list[Entrant]:
    named = [name.strip() for name in bots.split(",")] if isinstance(bots, str) else bots
    if not isinstance(named, Sequence) or not named:
        raise InvalidOption(f"bots must be a list of one bot or more, not {quote(bots)}")
    entrants = [entrant(each) for each in named]
    for one in entrants:
        if any(other.name == one.name and other != one for other in entrants):
            raise InvalidOption(f"two different bots are named {one.name}")
    return entrants


def _comparison(compare: object, options: Mapping[str, object]) -> tuple[str | None, list[object]]:
    if compare is None:
        return None, [None]
    if not isinstance(compare, Mapping) or len(compare) != 1:
        raise InvalidOption(f"compare takes one option and its values, as in {{'laps': [1, 2]}}, not {quote(compare)}")
    [(name, values)] = compare.items()
    if isinstance(values, str) or not isinstance(values, Sequence) or len(values) < 2:
        raise InvalidOption(f"comparing {name} takes two values or more, not {quote(values)}")
    if name in options:
        raise InvalidOption(f"option {name} cannot be both set and compared")
    return name, list(values)


def _seated(spec: GameSpec, options: Json, bots: int) -> Game:
    """Unless something else says how many play, a list of bots has one seat each."""
    options = with_files_read(spec.options, options)
    if bots > 1 and "players" not in options:
        try:
            return spec.build({**options, "players": bots})
        except InvalidOption:
            pass  # the usual number may do, as for two bots and two teams; if not, that error says more
    game = spec.build(options)
    if bots > game.players:
        raise InvalidOption(f"there are {bots} bots for {game.players} seat{'s' * (game.players > 1)}")
    return game
