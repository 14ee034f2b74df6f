"""The family's book: who has won what among a device's finished games. With no accounts, people are known by name."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import NamedTuple

from tablee.core.registry import companion_ids
from tablee.display.picture import name_key, seat_name
from tablee.display.texts import Texts
from tablee.tables.model.table import Summary

MOST_NAMES = 12


class Score(NamedTuple):
    won: int
    played: int


class Rivalry(NamedTuple):
    """How often each came before the other. The first is not behind."""

    leader: str
    other: str
    ahead: int
    behind: int


@dataclass(frozen=True)
class Book:
    """`games` and `totals` have a score for each of the `names`."""

    names: list[str]
    games: dict[str, list[Score]]
    totals: list[Score]
    rivalries: list[Rivalry]


def book_of(tables: Sequence[Summary], titles: Mapping[str, str], texts: Texts, holder: str) -> Book | None:
    """Of the people who have played most. A name is spelt as it last was."""
    spelt: dict[str, str] = {}
    played: Counter[tuple[str, str]] = Counter()
    won: Counter[tuple[str, str]] = Counter()
    ahead: Counter[tuple[str, str]] = Counter()
    for table in sorted(tables, key=lambda table: table.updated):
        winners, places = table.gist.winners, table.gist.places
        if winners is None or places is None or table.game in companion_ids():
            continue
        people = {name_key(name): (seat, name) for seat, name in _people(table, texts, holder).items()}
        for key, (seat, name) in people.items():
            spelt[key] = name
            played[key, table.game] += 1
            won[key, table.game] += seat in winners
        for one, other in permutations(people, 2):
            ahead[one, other] += places[people[one][0]] < places[people[other][0]]
    if not spelt:
        return None

    games = list(dict.fromkeys(game for _, game in played))
    totals = {key: Score(*(sum(count[key, game] for game in games) for count in (won, played))) for key in spelt}
    keys = sorted(sorted(spelt, key=lambda key: -totals[key].played)[:MOST_NAMES], key=lambda key: -totals[key].won)
    pairs = [max(pair, pair[::-1], key=ahead.__getitem__) for pair in combinations(keys, 2)]
    return Book(
        [spelt[key] for key in keys],
        {titles.get(game, game): [Score(won[key, game], played[key, game]) for key in keys] for game in games},
        [totals[key] for key in keys],
        [Rivalry(spelt[a], spelt[b], ahead[a, b], ahead[b, a]) for a, b in pairs if ahead[a, b]],
    )


def _people(table: Summary, texts: Texts, holder: str) -> dict[int, str]:
    """By seat. Whoever played alone at this device, and gave no name, is the same person each time."""
    is_alone = sum(seat.holder == holder for seat in table.seats) == 1
    return {
        number: texts("Me")
        if is_alone and seat.holder == holder and not seat.name
        else seat_name(number, seat.name, None, texts)
        for number, seat in enumerate(table.seats)
        if seat.holder
    }
