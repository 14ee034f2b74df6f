"""What is kept of the games: whole numbers, under a bounded set of keys.

So memory does not grow with the games, and tallies add up to the same in any order and any grouping.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any

# The kind of a table, its name, and one of its rows.
Key = tuple[str, str, str]
# For each label of a dimension that one game had: the label, its wins and its seats.
Shares = tuple[tuple[str, int, int], ...]

WINS, COURSE, ENDINGS, COUNTS = "wins", "course", "endings", "counts"
CUT_SHORT = "max_rounds"

# Events cost more than the game itself, so a long run counts them in some games only. A prime keeps out of step with
# the rotation of seats.
ALL_WATCHED_UP_TO = 2000
THEN_ONE_IN = 23


@dataclass
class Notes:
    """One game."""

    shares: dict[str, Shares]
    numbers: dict[Key, int]
    heat: list[tuple[str, str, int]]
    rounds: int
    cut_short: bool


@dataclass
class Sheet:
    """The games of one variant. `pairs` and `products` set each beside the first variant's game of the same seed."""

    shares: Counter[tuple[str, bool, Shares]] = field(default_factory=Counter)
    sums: Counter[Key] = field(default_factory=Counter)
    squares: Counter[Key] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    heat: Counter[tuple[str, str]] = field(default_factory=Counter)
    pairs: Counter[tuple[str, str, int, int, int, int]] = field(default_factory=Counter)
    products: Counter[Key] = field(default_factory=Counter)

    def note(self, game: Notes) -> None:
        sums, squares, heat = self.sums, self.squares, self.heat
        for dimension, shares in game.shares.items():
            self.shares[dimension, game.cut_short, shares] += 1
        for key, number in game.numbers.items():
            sums[key] += number
            squares[key] += number * number
        for name, place, amount in game.heat:
            heat[name, place] += amount
        self.rounds[game.rounds] += 1

    def pair(self, game: Notes, first: Notes) -> None:
        for key, number in game.numbers.items():
            self.products[key] += number * first.numbers.get(key, 0)
        for dimension in game.shares.keys() | first.shares.keys():
            own, other = (_by_label(notes.shares.get(dimension, ())) for notes in (game, first))
            for label in own.keys() | other.keys():
                self.pairs[dimension, label, *own.get(label, (0, 0)), *other.get(label, (0, 0))] += 1

    def add(self, other: "Sheet") -> None:
        for part in fields(self):
            counter: Counter[Any] = getattr(self, part.name)
            counter.update(getattr(other, part.name))


class Totals:
    def __init__(self, variants: int) -> None:
        self.games = 0
        self.sheets = [Sheet() for _ in range(variants)]

    def note(self, games: Sequence[Notes]) -> None:
        """One seed's game in each variant."""
        self.games += 1
        for sheet, game in zip(self.sheets, games, strict=True):
            sheet.note(game)
            if game is not games[0]:
                sheet.pair(game, games[0])

    def add(self, other: "Totals") -> None:
        self.games += other.games
        for sheet, more in zip(self.sheets, other.sheets, strict=True):
            sheet.add(more)


def is_watched(number: int) -> bool:
    return number < ALL_WATCHED_UP_TO or (number + 1 - ALL_WATCHED_UP_TO) % THEN_ONE_IN == 0


def watched_among(games: int) -> int:
    """How many of a run's first games had their events counted."""
    return min(games, ALL_WATCHED_UP_TO) + max(0, games - ALL_WATCHED_UP_TO) // THEN_ONE_IN


def shares_of(labels: Sequence[str], winners: Sequence[int]) -> Shares:
    won = [labels[seat] for seat in winners]
    return tuple([(label, won.count(label), labels.count(label)) for label in sorted(set(labels))])


def _by_label(shares: Shares) -> dict[str, tuple[int, int]]:
    return {label: (wins, seats) for label, wins, seats in shares}
