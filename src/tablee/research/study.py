"""What the lab measures in a game, beyond what it can see in any."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.rng import Rng
from tablee.core.state import CHANCE, State

# A table or a map, one of its rows or places, and a whole number to add there.
Count = tuple[str, str, int]

# Takes the colour out of a board, so that the only colour left is heat.
VEIL = Markup(
    '<rect x="-9000" y="-9000" width="99000" height="99000" fill="#888" opacity=".85" '
    'style="mix-blend-mode:saturation"/>'
)


class Study:
    """This base serves any game. A study is the referee's: it sees whole states, and events with their secrets.

    It keeps nothing from one game to the next, since the games of a run are shared out among processes.
    """

    pieces = ".piece"  # a CSS selector of what would hide the heat on the picture's board
    wide = False  # whether the board needs the whole width of the report

    def __init__(self, game: Game) -> None:
        self.game = game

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
        from tablee.display.snapshot import board_snapshot  # which only a report needs

        return board_snapshot(
            self.backdrop().sight(None), marks=VEIL + marks, style=f"{self.pieces} {{ display: none }}"
        )


def ordinal(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
