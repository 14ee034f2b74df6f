"""Helps to write `Game.evaluate`: each side's traits are weighed into a merit, and merits are turned into chances.

A trait has an early weight and a late one, blended by how near the end is. `benchmarks/evaluation.py` fits them.
"""

import json
import math
from importlib.resources import files
from typing import Final, final

__all__ = ["BAD", "GOOD", "Tally", "Weights", "likely_places", "shares_of"]

GOOD: Final = 1
BAD: Final = -1


@final
class Weights:
    """Those in that package's `evaluation.json`. A trait that is not there yet weighs nothing."""

    def __init__(self, package: str) -> None:
        self._file = files(package) / "evaluation.json"
        self._fitted: dict[str, list[list[float]]] = json.loads(self._file.read_text(encoding="utf-8"))
        self._traits: dict[str, range] = {}
        self._signs: list[int] = []
        self._early: list[float] = []
        self._late: list[float] = []

    def trait(self, name: str, kinds: int = 1, sign: int = 0) -> int:
        """Its number, which those of its other kinds follow.

        A `sign` holds the fit to what is known. Aliens are near when the goal is, but no search should seek them.
        """
        first = len(self._early)
        self._traits[name] = range(first, first + kinds)
        self._signs += [sign] * kinds
        early, late = self._fitted.get(name, [[], []])
        self._early += (early + [0.0] * kinds)[:kinds]
        self._late += (late + [0.0] * kinds)[:kinds]
        return first


@final
class Tally:
    """`lateness` runs from 0 to 1. Given a list of `entries`, it notes there all that is counted, for fitting."""

    def __init__(self, weights: Weights, sides: int, entries: list[tuple[int, int, float]] | None = None) -> None:
        self._early = weights._early
        self._late = weights._late
        self.lateness = 0.0
        self.merits = [0.0] * sides
        self._entries = entries
        self._side = 0
        self._merit = 0.0

    def turn_to(self, side: int) -> None:
        self.merits[self._side] = self._merit
        self._side = side
        self._merit = self.merits[side]

    def count(self, trait: int, amount: float = 1.0) -> None:
        early = self._early[trait]
        self._merit += amount * (early + self.lateness * (self._late[trait] - early))
        if self._entries is not None:
            self._entries.append((self._side, trait, amount))

    def rule_out(self, side: int) -> None:
        self.turn_to(side)
        self._merit = -math.inf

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
