"""What a run is to play. All of it is checked before the first game."""

import json
import os
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from tablee.bots.entrants import Entrant, entrant
from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.messages import quote
from tablee.core.options import whole_number
from tablee.core.registry import game_named
from tablee.core.spec import GameSpec, class_named
from tablee.files.loading import FilePath, with_files_read
from tablee.files.variants import Variant, load_variant, unusual_options
from tablee.research.study import Study

MOST_GAMES = 2**32  # a game's number is the low word of its seed
NO_PRESET = "none"
VARIANT = "variant"  # what is compared, when it is not one option
USUAL = "usual"  # the name that data gives the usual rules


@dataclass(frozen=True)
class Experiment:
    """With nothing `compared`, it has one variant. Variants hold all their options here, and `files` are theirs.

    A game's id travels to other processes better than its spec.
    """

    game: str | GameSpec
    given: Json
    compared: str | None
    variants: Sequence[Variant]
    entrants: Sequence[Entrant]
    games: int
    seed: int
    playouts: int
    files: Sequence[str] = ()

    @property
    def spec(self) -> GameSpec:
        return spec_for(self.game)

    @cached_property
    def studies(self) -> list[Study]:
        study = class_named(self.spec.study, Study)
        return [study(self.spec.build(variant.options)) for variant in self.variants]

    def label(self, variant: Variant) -> str:
        """For data, and for the terminal."""
        return variant.name or (USUAL if self.compared == VARIANT else "")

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
    files: Sequence[FilePath] = (),
) -> Experiment:
    spec = spec_for(game)
    entrants = _entrants(bots)
    compared, values = _comparison(compare, options)
    given = dict(options)
    if isinstance(files, str | os.PathLike):
        files = [files]
    if files and compared:
        raise InvalidOption(f"variants cannot be compared together with the values of {compared}")
    if files:
        compared, wanted = VARIANT, _from_files(spec, files, given)
    else:
        wanted = [Variant(written(value), {compared: value}) if compared else Variant("", {}) for value in values]
    variants = [Variant(each.name, _seated(spec, given | each.options, len(entrants)).options) for each in wanted]
    return Experiment(
        game,
        {name: written(value) for name, value in given.items()},
        compared,
        variants,
        entrants,
        whole_number("games", games, 1, MOST_GAMES),
        secrets.randbelow(1_000_000) if seed is None else whole_number("seed", seed),
        whole_number("playouts", playouts, 1, MOST_GAMES // 4),
        [os.fspath(file) for file in files],
    )


def usual_rules_beside(spec: GameSpec, variant: Variant) -> Variant:
    """With the variant's number of players, unless that is all that it changes: else every win rate would differ."""
    changed = unusual_options(spec, spec.build(variant.options).options)
    if "players" in variant.options and changed.keys() - {"players"}:
        with suppress(InvalidOption):
            return Variant("", {"players": spec.build({"players": variant.options["players"]}).players})
    return Variant("", {})


def _from_files(spec: GameSpec, files: Sequence[FilePath], given: Json) -> list[Variant]:
    variants = [load_variant(spec, file) for file in files]
    for file, variant in zip(files, variants, strict=True):
        for name in variant.options.keys() & given.keys():
            if variant.options[name] != given[name]:
                raise InvalidOption(f"option {name} is set, and {os.fspath(file)} gives it another value")
    if len(variants) == 1:
        return [Variant("", {}) if "players" in given else usual_rules_beside(spec, variants[0]), *variants]
    names = [variant.name for variant in variants]
    return [
        Variant(f"{each.name} ({number})", each.options) if names.count(each.name) > 1 else each
        for number, each in enumerate(variants, 1)
    ]


def written(value: object) -> str:
    """An option's value, as the command line takes it."""
    if isinstance(value, Mapping):
        return str(value.get("name"))
    return NO_PRESET if value is None else json.dumps(value) if isinstance(value, bool) else str(value)


def spec_for(game: str | GameSpec) -> GameSpec:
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
