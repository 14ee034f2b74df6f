"""What the lab measures in a game, beyond what it can see in any."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, State

if TYPE_CHECKING:
    from tablee.display.texts import Texts

# A table or a map, one of its rows or places, and a whole number to add there.
Count = tuple[str, str, int]


class Study:
    """This base serves any game. A study is the referee's: it sees whole states, and events with their secrets.

    It keeps nothing from one game to the next, since the games of a run are shared out among processes.
    """

    pieces = ".piece"  # a CSS selector of what would hide the heat on the picture's board
    wide = False  # whether the board needs the whole width of the report
    # The English of its dimensions, tables and maps, and of their rows. These are keys of the game's catalogue.
    table_titles: Mapping[str, str] = MappingProxyType({})
    row_names: Mapping[str, str] = MappingProxyType({})
    # The dimensions that the lab may be asked to even out: what that aim is called, and the options to vary at first.
    even_aims: Mapping[str, tuple[str, Sequence[str]]] = MappingProxyType({})
    _language = "en"

    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def texts(self) -> "Texts":
        """The game's, in the language of the report."""
        from tablee.display.texts import Texts

        return Texts(self._language, self.game.spec.package)

    def dimensions(self, first: State, last: State) -> dict[str, list[str]]:
        """What win rates are to go by, as in {"kart": ["ten", "king"]}, from the first decision and the end."""
        return {}

    def round(self, state: State, turns: int) -> int:
        """A number that changes as a round begins. `turns` is how often play has passed to another seat."""
        return turns // self.game.players

    def standing(self, state: State) -> Sequence[float] | None:
        """How well each seat is doing, the highest leading, or None where nobody can be said to lead."""
        return self.game.evaluate(state)

    def counts(self, state: State, events: Sequence[Json]) -> Iterable[Count]:
        """What happened in a finished game, such as ("kills_by_item", "banana", 1)."""
        return [("events", event["kind"], 1) for event in events]

    def rows(self) -> dict[str, list[str]]:
        """All the rows of each table of counts whose rows depend on the options, such as a track's corners."""
        return {}

    def row_name(self, table: str, row: str) -> str:
        if row in self.row_names:
            return self.texts(self.row_names[row])
        if number := re.fullmatch("([0-9]+)(?:st|nd|rd|th)", row):
            return self.texts.ordinal(int(number[1]))
        return self.texts(plain(row)) if plain(row) != row else row

    def row_icon(self, table: str, row: str) -> tuple[str, str] | None:
        """The id of a drawing in the picture's `art.svg`, and its viewBox."""
        return None

    def winner_name(self, dimension: str, row: str) -> str:
        """A row of a dimension as the subject of "wins", in the singular: "the King"."""
        return self.texts.common("“{label}”", label=self.row_name(dimension, row))

    def heat(self, state: State, events: Sequence[Json]) -> Iterable[Count]:
        """Where it happened, such as ("deaths", "12", 1). Each place needs an `outline`."""
        return ()

    def outline(self, place: str) -> str:
        """A place as an SVG path, in the units of the picture's board."""
        raise NotImplementedError

    def place_name(self, place: str) -> str:
        return place

    def backdrop(self) -> State:
        """The state whose board lies under the heat: by default, one at the first decision."""
        state, dice = self.game.start(), Rng(0)
        while state.player == CHANCE:
            state.perform(state.random_action(dice))
        return state

    def draw(self, marks: Markup) -> Markup:
        """The board under `marks`, which are SVG, for a page that has the picture's `art.svg`."""
        from tablee.display.images import board_image  # which only a report needs

        hidden = f"{self.pieces} {{ display: none }}"
        return board_image(self.backdrop().sight(None), self._language, marks, hidden)


def plain(name: str) -> str:
    """One of a study's keys as words. Anything else may be a user's, and stays as it is."""
    return name.replace("_", " ").capitalize() if re.fullmatch("[a-z_]+", name) else name


def ordinal(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
