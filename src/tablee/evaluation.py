"""Helps to write `Game.evaluate`: each side's traits are weighed into a merit, and merits are turned into chances.

Two small neural networks weigh the traits, an early one and a late one, blended by how near the end is. Each is a plain
weighted sum, plus eight hidden units that see how traits combine. `benchmarks/evaluation.py` fits them.
"""

import json
import math
from importlib.resources import files
from typing import Final, final

from mypy_extensions import mypyc_attr

__all__ = ["BAD", "GOOD", "Tally", "Weights", "likely_places", "shares_of"]

GOOD: Final = 1
BAD: Final = -1

SUMS: Final = 9  # of each network


@final
@mypyc_attr(acyclic=True)
class Sums:
    """A network's plain sum and those of its hidden units, or what one trait adds to each.

    They are fields and not a list, in which compiled code would allocate every float.
    """

    def __init__(self) -> None:
        self.plain = self.a = self.b = self.c = self.d = self.e = self.f = self.g = self.h = 0.0

    def add(self, weights: "Sums", amount: float) -> None:
        self.plain += amount * weights.plain
        self.a += amount * weights.a
        self.b += amount * weights.b
        self.c += amount * weights.c
        self.d += amount * weights.d
        self.e += amount * weights.e
        self.f += amount * weights.f
        self.g += amount * weights.g
        self.h += amount * weights.h

    def merit(self) -> float:
        """A unit counts only above zero. Half of them are for the side, and half against."""
        good = max(0.0, self.a) + max(0.0, self.b) + max(0.0, self.c) + max(0.0, self.d)
        bad = max(0.0, self.e) + max(0.0, self.f) + max(0.0, self.g) + max(0.0, self.h)
        return self.plain + good - bad


@final
class Weights:
    """Those in a file of that package. A trait that is not there yet weighs nothing.

    A trait has a row for each sum, early and late in turn, with a weight for each kind. The units' rows may be missing.
    """

    def __init__(self, package: str, file: str = "evaluation.json") -> None:
        self._file = files(package) / file
        self._fitted: dict[str, list[list[float]]] = json.loads(self._file.read_text(encoding="utf-8"))
        self._traits: dict[str, range] = {}
        self._signs: list[int] = []
        self._early: list[Sums] = []
        self._late: list[Sums] = []

    def trait(self, name: str, kinds: int = 1, sign: int = 0) -> int:
        """Its number, which those of its other kinds follow.

        A `sign` holds the fit to what is known. Aliens are near when the goal is, but no search should seek them.
        """
        first = len(self._early)
        self._traits[name] = range(first, first + kinds)
        self._signs += [sign] * kinds
        rows = self._fitted.get(name, [])
        for kind in range(kinds):
            column = [row[kind] if kind < len(row) else 0.0 for row in rows]
            self._early.append(sums_of(column[::2]))
            self._late.append(sums_of(column[1::2]))
        return first

    def _replace(self, columns: list[list[float]]) -> None:
        """For a fit that plays on with what it has learned so far."""
        self._early = [sums_of(column[::2]) for column in columns]
        self._late = [sums_of(column[1::2]) for column in columns]


def sums_of(weights: list[float]) -> Sums:
    sums = Sums()
    sums.plain, sums.a, sums.b, sums.c, sums.d, sums.e, sums.f, sums.g, sums.h = (weights + [0.0] * SUMS)[:SUMS]
    return sums


@final
class Tally:
    """`lateness` runs from 0 to 1. Given a list of `entries`, it notes there all that is counted, for fitting."""

    def __init__(self, weights: Weights, sides: int, entries: list[tuple[int, int, float]] | None = None) -> None:
        self._weights = weights
        self.lateness = 0.0
        self.merits = [0.0] * sides
        self._entries = entries
        self._sums = [Sums() for _ in range(2 * sides)]
        self._side = 0
        self._early = self._sums[0]
        self._late = self._sums[1]
        self._counted = 0.0  # what these two have already added to the side's merit

    def turn_to(self, side: int) -> None:
        self.merits[self._side] += self._merit() - self._counted
        self._side, self._early, self._late = side, self._sums[2 * side], self._sums[2 * side + 1]
        self._counted = self._merit()

    def _merit(self) -> float:
        early = self._early.merit()
        return early + self.lateness * (self._late.merit() - early)

    def count(self, trait: int, amount: float = 1.0) -> None:
        self._early.add(self._weights._early[trait], amount)
        self._late.add(self._weights._late[trait], amount)
        if self._entries is not None:
            self._entries.append((self._side, trait, amount))

    def rule_out(self, side: int) -> None:
        self.turn_to(side)
        self.merits[side] = -math.inf

    def best(self) -> int:
        """The side with most merit, or the first of several. An instinct's sides are its moves."""
        self.turn_to(0)
        best = 0
        for side, merit in enumerate(self.merits):
            if merit > self.merits[best]:
                best = side
        return best

    def chances(self) -> list[float]:
        self.turn_to(0)
        return shares_of(self.merits)


def shares_of(merits: list[float]) -> list[float]:
    """One more point of merit multiplies the odds by e."""
    best = -math.inf
    for merit in merits:
        best = max(best, merit)
    odds = [math.exp(merit - best) for merit in merits]
    total = 0.0
    for part in odds:
        total += part
    return [part / total for part in odds]


def likely_places(standings: list[float], spread: float) -> list[float]:
    """A seat that leads another by `spread` is e times as likely to end ahead of it as behind."""
    places = [1.0] * len(standings)
    for seat, own in enumerate(standings):
        for other in range(seat):
            stays_behind = 1 / (1 + math.exp((own - standings[other]) / spread))
            places[seat] += stays_behind
            places[other] += 1 - stays_behind
    return places
