"""What "Balance it for me" may aim at, and how far some games are from that."""

import math
from collections import Counter
from dataclasses import dataclass

from tablee.lab.totals import COURSE, Totals

EVEN_WITHIN = 0.02
LENGTH_WITHIN = 0.05


@dataclass(frozen=True)
class Reading:
    """`errors` are scaled so that the aim is met while each is from -1 to 1. `variance` is that of one of them."""

    errors: dict[str, float]
    variance: float

    @property
    def worst(self) -> float:
        return max(map(abs, self.errors.values()))


@dataclass(frozen=True)
class EvenWins:
    """Each row of a dimension, such as each kart, wins as often as all do together."""

    dimension: str

    def rates(self, totals: Totals) -> dict[str, float]:
        wins, seats = self._counted(totals)
        return {label: wins[label] / seats[label] for label in seats}

    def read(self, totals: Totals) -> Reading:
        """Of the last variant, here and below."""
        wins, seats = self._counted(totals)
        even = wins.total() / seats.total()
        smoothed = (wins.total() + 1) / (seats.total() + 2)
        errors = {label: (rate - even) / EVEN_WITHIN for label, rate in self.rates(totals).items()}
        return Reading(errors, smoothed * (1 - smoothed) / min(totals.games, *seats.values()) / EVEN_WITHIN**2)

    def _counted(self, totals: Totals) -> tuple[Counter[str], Counter[str]]:
        wins: Counter[str] = Counter()
        seats: Counter[str] = Counter()
        for (dimension, _, shares), times in totals.sheets[-1].shares.items():
            for label, won, sat in shares if dimension == self.dimension else ():
                wins[label] += won * times
                seats[label] += sat * times
        return wins, seats


@dataclass(frozen=True)
class Length:
    """Options multiply a length more than they add to it, so its error is a logarithm."""

    rounds: int

    def read(self, totals: Totals) -> Reading:
        mean = mean_rounds(totals)
        spread = totals.sheets[-1].squares[COURSE, COURSE, "rounds"] / totals.games / mean**2 - 1
        error = math.log(mean / self.rounds) / LENGTH_WITHIN
        return Reading({"rounds": error}, max(spread, 0.01) / totals.games / LENGTH_WITHIN**2)


Aim = EvenWins | Length


def mean_rounds(totals: Totals) -> float:
    return totals.sheets[-1].sums[COURSE, COURSE, "rounds"] / totals.games
