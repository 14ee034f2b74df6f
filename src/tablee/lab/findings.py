"""From the totals to tables of figures, with each difference judged against noise."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations

from tablee.files.variants import Variant
from tablee.lab import statistics
from tablee.lab.batches import BOT, HALF_WAY, SEAT
from tablee.lab.experiment import Experiment
from tablee.lab.statistics import ALARM, Estimate
from tablee.lab.totals import COUNTS, COURSE, CUT_SHORT, ENDINGS, WINS, Key, Shares, Sheet, Totals, watched_among
from tablee.research.study import Study

FEWEST_GAMES = 10  # below this the tests do not hold, and nothing is called clear
COURSE_ROWS = ("rounds", "moves", "lead_changes", "top_score")


@dataclass
class Difference:
    """`adjusted` is its p, allowing for all the others of its family."""

    estimate: Estimate
    adjusted: float = 1.0

    @property
    def clear(self) -> bool:
        return self.adjusted < ALARM

    @property
    def verdict(self) -> str:
        return "within noise" if not self.clear else "higher" if self.estimate.value > 0 else "lower"


@dataclass
class Figure:
    """A rate or a mean: `total` out of `among`. `change` is from the first variant."""

    name: str
    estimate: Estimate
    total: int
    among: int
    at_limit: int = 0
    change: Difference | None = None


@dataclass
class Gap:
    """One row's win rate less another's, or less that of all the others."""

    name: str
    against: str | None
    difference: Difference


@dataclass
class Figures:
    kind: str
    name: str
    figures: dict[str, Figure]
    gaps: list[Gap] = field(default_factory=list)

    @property
    def of_rates(self) -> bool:
        return self.kind in (WINS, ENDINGS)


@dataclass
class Findings:
    """Of one variant. All the variants of a run have the same tables, in the same order."""

    variant: Variant
    tables: list[Figures]
    rounds: dict[int, int]
    heat: dict[str, dict[str, int]]
    wins_are_shared: bool  # whether the seats won and lost as one, as they do alone or in a co-operative game

    def table(self, kind: str, name: str) -> Figures:
        return next(table for table in self.tables if (table.kind, table.name) == (kind, name))

    def rounds_at(self, percent: int) -> int:
        return statistics.quantile(self.rounds.items(), Fraction(percent, 100))


def findings_of(experiment: Experiment, totals: Totals) -> list[Findings]:
    found = []
    rows = [_rows(totals, sheet, study) for sheet, study in zip(totals.sheets, experiment.studies, strict=True)]
    for variant, sheet, own_rows in zip(experiment.variants, totals.sheets, rows, strict=True):
        tables = [_wins(experiment, sheet, dimension, totals.sheets[0]) for dimension in _dimensions(totals)]
        tables += [_numbers(totals, sheet, *table, own_rows[table], rows[0][table]) for table in own_rows]
        heat: dict[str, dict[str, int]] = defaultdict(dict)
        for (name, place), amount in sorted(sheet.heat.items()):
            heat[name][place] = amount
        is_shared = all(len({wins for _, wins, _ in shares}) == 1 for name, _, shares in sheet.shares if name == SEAT)
        found.append(Findings(variant, tables, dict(sorted(sheet.rounds.items())), dict(heat), is_shared))
    if totals.games >= FEWEST_GAMES:
        for family in _families([table for each in found for table in each.tables]):
            for difference, p in zip(family, statistics.holm([each.estimate.p for each in family]), strict=True):
                difference.adjusted = p
    return found


def shown_tables(found: Sequence[Findings]) -> Iterator[Sequence[Figures]]:
    """Each table, in all the variants. With one seat, wins by seat would only repeat wins by bot."""
    for tables in zip(*(each.tables for each in found), strict=True):
        if (tables[0].kind, tables[0].name) != (WINS, SEAT) or any(table.gaps for table in tables):
            yield tables


def side_by_side(tables: Sequence[Figures]) -> Iterator[tuple[str, list[tuple[int, Figure]]]]:
    """One table of each variant, row by row: its name, and the figure of each variant that has one."""
    for name in dict.fromkeys(name for table in tables for name in table.figures):
        yield name, [(variant, table.figures[name]) for variant, table in enumerate(tables) if name in table.figures]


def in_order(names: Iterable[str]) -> list[str]:
    """With 2nd before 10th."""
    return sorted(names, key=lambda name: (_number_in(name) is None, _number_in(name) or 0, name))


def _number_in(name: str) -> int | None:
    digits = re.match(r"-?[0-9]{1,9}", name)
    return int(digits[0]) if digits else None


def _families(tables: Sequence[Figures]) -> Iterator[list[Difference]]:
    """One for each question: do the bots differ, is the game fair, what does a variant change, and in what counts?"""
    for bots in (True, False):
        yield [gap.difference for table in tables if (table.name == BOT) == bots for gap in table.gaps]
    for counts in (False, True):
        figures = [figure for table in tables if (table.kind == COUNTS) == counts for figure in table.figures.values()]
        yield [figure.change for figure in figures if figure.change]


# Win rates.


def _dimensions(totals: Totals) -> list[str]:
    names = {dimension for sheet in totals.sheets for dimension, _, _ in sheet.shares}
    return sorted(names, key=lambda name: (name != BOT, name != SEAT, name == HALF_WAY, name))


def _wins(experiment: Experiment, sheet: Sheet, dimension: str, first: Sheet) -> Figures:
    games = [(shares, cut, times) for (name, cut, shares), times in sheet.shares.items() if name == dimension]
    kinds: dict[str, Counter[tuple[int, int]]] = defaultdict(Counter)
    at_limit: Counter[str] = Counter()
    for shares, cut, times in games:
        for label, wins, seats in shares:
            kinds[label][wins, seats] += times
            at_limit[label] += wins * times * cut
    labels = (
        list(dict.fromkeys(entrant.name for entrant in experiment.entrants)) if dimension == BOT else in_order(kinds)
    )
    table = Figures(WINS, dimension, {})
    for label in labels:
        singles = [(wins, seats, times) for (wins, seats), times in kinds[label].items()]
        wins, seats = (sum(kind[part] * kind[2] for kind in singles) for part in (0, 1))
        change = None if sheet is first else _rate_change(sheet, dimension, label)
        table.figures[label] = Figure(label, statistics.rate(singles), wins, seats, at_limit[label], change)
    in_pairs = dimension == BOT or len(labels) <= 2
    rivals: Iterable[tuple[str, str | None]] = combinations(labels, 2) if in_pairs else ((one, None) for one in labels)
    table.gaps = [_gap([(shares, times) for shares, _, times in games], one, other) for one, other in rivals]
    return table


def _gap(games: Sequence[tuple[Shares, int]], name: str, against: str | None) -> Gap:
    kinds: Counter[tuple[int, int, int, int]] = Counter()
    for shares, times in games:
        own = [share for share in shares if share[0] == name]
        others = [share for share in shares if share[0] != name and against in (None, share[0])]
        kinds[*_pooled(own), *_pooled(others)] += times
    return Gap(name, against, Difference(statistics.rate_gap([(*kind, times) for kind, times in kinds.items()])))


def _pooled(shares: Sequence[tuple[str, int, int]]) -> tuple[int, int]:
    return sum(wins for _, wins, _ in shares), sum(seats for _, _, seats in shares)


def _rate_change(sheet: Sheet, dimension: str, label: str) -> Difference | None:
    kinds = [(*key[2:], times) for key, times in sheet.pairs.items() if key[:2] == (dimension, label)]
    in_the_first_too = any(seats for _, _, _, seats, _ in kinds)
    return Difference(statistics.rate_gap(kinds)) if in_the_first_too else None


# Everything else is one number a game, and zero where it was not noted.


def _rows(totals: Totals, sheet: Sheet, study: Study) -> dict[tuple[str, str], list[str]]:
    """One variant's. What was counted in any variant has a row in all, unless it could not happen there."""
    sums: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for each in totals.sheets:
        for (kind, name, row), total in each.sums.items():
            sums[kind, name][row] += total
    fixed = study.rows()
    return {
        (COURSE, COURSE): [row for row in COURSE_ROWS if (COURSE, COURSE, row) in sheet.sums],
        (ENDINGS, ENDINGS): [*(row for row in _ranked(sums[ENDINGS, ENDINGS]) if row != CUT_SHORT), CUT_SHORT],
        **{table: fixed.get(table[1], _ranked(sums[table])) for table in sorted(sums) if table[0] == COUNTS},
    }


def _ranked(totals: Counter[str]) -> list[str]:
    """Numbered rows keep their order, and others go by size."""
    if any(_number_in(row) is not None for row in totals):
        return in_order(totals)
    return sorted(totals, key=lambda row: (-totals[row], row))


def _numbers(totals: Totals, sheet: Sheet, kind: str, name: str, rows: list[str], first_rows: list[str]) -> Figures:
    games = watched_among(totals.games) if kind == COUNTS else totals.games
    measure = _ending if kind == ENDINGS else _average
    first = None if sheet is totals.sheets[0] else totals.sheets[0]
    figures = {row: measure(sheet, first if row in first_rows else None, (kind, name, row), games) for row in rows}
    return Figures(kind, name, figures)


def _ending(sheet: Sheet, first: Sheet | None, key: Key, games: int) -> Figure:
    total = sheet.sums[key]
    figure = Figure(key[2], statistics.rate([(1, 1, total), (0, 1, games - total)]), total, games)
    if first:
        before, both = first.sums[key], sheet.products[key]
        neither = games - total - before + both
        kinds = [(1, 1, 1, 1, both), (1, 1, 0, 1, total - both), (0, 1, 1, 1, before - both), (0, 1, 0, 1, neither)]
        figure.change = Difference(statistics.rate_gap(kinds))
    return figure


def _average(sheet: Sheet, first: Sheet | None, key: Key, games: int) -> Figure:
    total = sheet.sums[key]
    estimate = statistics.mean(total, sheet.squares[key], games)
    if estimate.low is not None and estimate.low < 0 <= total and key[2] != "top_score":
        estimate = replace(estimate, low=0.0)
    figure = Figure(key[2], estimate, total, games)
    if first:
        squares = sheet.squares[key] - 2 * sheet.products[key] + first.squares[key]
        figure.change = Difference(statistics.mean(total - first.sums[key], squares, games))
    return figure
