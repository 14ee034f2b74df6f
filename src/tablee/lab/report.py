"""The report: one page that loads nothing and runs nothing."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tablee.display.picture import picture_of
from tablee.display.templating import Templates
from tablee.lab import words
from tablee.lab.batches import SEAT
from tablee.lab.experiment import Experiment, written
from tablee.lab.findings import Figures, Findings, shown_tables, side_by_side
from tablee.lab.heat import SHADES, HeatMap, heat_map, scale_top
from tablee.lab.totals import WINS, watched_among

MOST_BARS = 40
ROUND_NUMBERS = (1, 1.5, 2, 3, 4, 5, 6, 8, 10)


@dataclass(frozen=True)
class Chart:
    """One table of each variant, as bars from 0 to `top`. `even` is the win rate of all seats taken together."""

    tables: Sequence[Figures]
    top: float
    even: list[float]

    def at(self, value: float) -> str:
        return f"{100 * min(1, max(0, value / self.top)):.2f}%"


@dataclass(frozen=True)
class Histogram:
    """For each variant, the share of games in each span of `step` rounds from `first` on."""

    first: int
    step: int
    shares: list[list[float]]

    @property
    def top(self) -> float:
        return max(map(max, self.shares))

    def span(self, bar: int) -> str:
        start = self.first + bar * self.step
        return str(start) if self.step == 1 else f"{start}–{start + self.step - 1}"


def page(experiment: Experiment, found: Sequence[Findings], games: int, command: str) -> str:
    environment = Templates("tablee.lab")
    environment.globals.update(words=words, side_by_side=side_by_side, written=written, shades=SHADES)
    even = [_even_share(each) for each in found]
    return environment.get_template("report.html").render(
        experiment=experiment,
        found=found,
        games=games,
        command=command,
        picture=picture_of(experiment.studies[0].game, "en"),
        charts=[_chart(tables, even) for tables in shown_tables(found)],
        histogram=_histogram(found, games) if found else None,
        maps=_maps(experiment, found, games),
    )


def _even_share(findings: Findings) -> float:
    seats = findings.table(WINS, SEAT).figures.values()
    return sum(seat.total for seat in seats) / sum(seat.among for seat in seats)


def _chart(tables: Sequence[Figures], even: list[float]) -> Chart:
    estimates = [figure.estimate for table in tables for figure in table.figures.values()]
    highest = max((estimate.high or estimate.value for estimate in estimates), default=0)
    if highest <= 0:
        return Chart(tables, 1, even)
    unit = 10 ** math.floor(math.log10(highest))
    return Chart(tables, min((unit * each for each in ROUND_NUMBERS if unit * each >= highest), default=highest), even)


def _histogram(found: Sequence[Findings], games: int) -> Histogram:
    lengths = [rounds for each in found for rounds in each.rounds]
    first, last = min(lengths), max(lengths)
    step = (last - first) // MOST_BARS + 1
    shares = []
    for each in found:
        bars: Counter[int] = Counter()
        for rounds, times in each.rounds.items():
            bars[(rounds - first) // step] += times
        shares.append([bars[bar] / games for bar in range((last - first) // step + 1)])
    return Histogram(first, step, shares)


def _maps(experiment: Experiment, found: Sequence[Findings], games: int) -> dict[str, list[HeatMap]]:
    maps, watched = {}, watched_among(games)
    for name in sorted({name for each in found for name in each.heat}):
        heats = [each.heat.get(name, {}) for each in found]
        most = scale_top(amount for heat in heats for amount in heat.values())
        maps[name] = [
            heat_map(study, heat, most, watched) for study, heat in zip(experiment.studies, heats, strict=True)
        ]
    return maps
