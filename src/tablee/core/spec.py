"""What a game declares about itself: the object behind its entry point."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import TypeVar, cast

from tablee.core.errors import InvalidOption, TableeError
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.messages import N_, listing, quote
from tablee.core.options import Number, Option

T = TypeVar("T")


@dataclass(frozen=True)
class Preset:
    """A named set of options."""

    label: str
    options: Json


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    """Texts are English, and keys of the catalogues in `package`.

    `minutes` is how long a game with the default options usually takes at the table.
    `first_game` are the options of the lobby's one-touch and guided games, where the defaults are hard on a newcomer.
    The first option is `players`. `rules` rises whenever a rule changes, and `game` keeps each older reading.
    A game whose `secrets` are hidden from all seats alike has no `private_hands` to cover at a shared screen.
    `picture`, `study` and `encoder` are "module:Class", imported only by the table, the lab and the adapters.
    So are the kinds of `series` that it offers. The default is the cup, which needs rivals.
    """

    id: str
    title: str
    summary: str
    credit: str
    minutes: int | None = None
    game: type[Game]
    options: Sequence[Option]
    presets: Mapping[str, Preset] = field(default_factory=dict)
    first_game: Json = field(default_factory=dict)
    rules: int = 1
    secrets: bool = False
    private_hands: bool = True
    package: str | None = None
    picture: str | None = None
    study: str | None = None
    encoder: str | None = None
    accompanies: str | None = None  # a companion's game, which people play on their own box
    series: Sequence[str] = ("tablee.series:SeriesKind",)

    @property
    def players(self) -> Number:
        option = self.options[0]
        if not isinstance(option, Number) or option.name != "players":
            raise TypeError(f"the first option of {self.id} must be the Number named players")
        return option

    def build(self, given: Mapping[str, object], rules: int | None = None) -> Game:
        """The game under these options, `preset` among them. What is given wins over the preset."""
        try:
            return self.game(self, self._settled(given), self.rules if rules is None else rules)
        except TableeError as error:
            error._package, error._labels = self.package, {option.name: option.label for option in self.options}
            raise

    def _settled(self, given: Mapping[str, object]) -> Json:
        wanted = {**self._preset(given.get("preset")), **given}
        names = [option.name for option in self.options]
        for name in wanted:
            if name != "preset" and name not in names:
                wording = N_("{game} has no option {option}; its options are {choices}")
                raise InvalidOption(wording, game=self.id, option=quote(name), choices=listing(names))
        settled: Json = {}
        for option in self.options:
            default = option.default_from(settled) if option.default_from else option.default
            settled[option.name] = option.check(wanted.get(option.name, default), settled)
        return settled

    def _preset(self, name: object) -> Json:
        if name is None:
            return {}
        if not isinstance(name, str) or name not in self.presets:
            wording = N_("{game} has no preset {preset}; its presets are: {choices}")
            raise InvalidOption(wording, game=self.id, preset=quote(name), choices=listing(self.presets) or "–")
        return self.presets[name].options


def implied_by(spec: GameSpec, given: Mapping[str, object]) -> Json:
    """The defaults that depend on these options, as they settle them."""
    return _following(spec, given, spec.build(given).options)


def implied_by_flag(spec: GameSpec, name: str) -> list[Json]:
    """Those that depend on a flag, when it is off and when it is on. It may need others on too, so no game is built."""
    return [_following(spec, [name], spec._settled({name: value})) for value in (False, True)]


def _following(spec: GameSpec, names: Collection[str], settled: Json) -> Json:
    found = {}
    for option in spec.options:
        watched = _Watched(settled)
        if option.default_from:
            option.default_from(watched)
        if watched.read.intersection(names):
            found[option.name] = settled[option.name]
    return found


class _Watched(Json):
    """Options that note which of them are read."""

    def __init__(self, options: Json) -> None:
        super().__init__(options)
        self.read: set[str] = set()

    def __getitem__(self, name: str) -> object:
        self.read.add(name)
        return super().__getitem__(name)


def class_named(reference: str | None, plain: type[T]) -> type[T]:
    """The class behind a spec's "module:Class", or the plain one that serves any game."""
    return plain if reference is None else cast(type[T], resolve_name(reference))
