"""What the games' evaluations share: each side's traits are weighed into a merit, and merits into chances.

A trait has an early weight and a late one, blended by how near the end is. `benchmarks/evaluation.py` fits them.
"""

import json
import math
from importlib.resources import files
from typing import Final, final

GOOD: Final = 1
BAD: Final = -1


@final
class Weights:
    """Those in that package's `evaluation.json`. A trait that is not there yet weighs nothing."""

    def __init__(self, package: str) -> None:
        self.file = files(package) / "evaluation.json"
        self.fitted: dict[str, list[list[float]]] = json.loads(self.file.read_text(encoding="utf-8"))
        self.traits: dict[str, range] = {}
        self.signs: list[int] = []
        self.early: list[float] = []
        self.late: list[float] = []

    def trait(self, name: str, kinds: int = 1, sign: int = 0) -> int:
        """Its number, which those of its other kinds follow.

        A `sign` holds the fit to what is known. Aliens are near when the goal is, but no search should seek them.
        """
        first = len(self.early)
        self.traits[name] = range(first, first + kinds)
        self.signs += [sign] * kinds
        early, late = self.fitted.get(name, [[], []])
        self.early += (early + [0.0] * kinds)[:kinds]
        self.late += (late + [0.0] * kinds)[:kinds]
        return first


@final
class Tally:
    """`lateness` runs from 0 to 1. Given a list of `entries`, it notes there all that is counted, for fitting."""

    def __init__(self, weights: Weights, sides: int, entries: list[tuple[int, int, float]] | None = None) -> None:
        self.early = weights.early
        self.late = weights.late
        self.lateness = 0.0
        self.merits = [0.0] * sides
        self.entries = entries
        self.side = 0
        self.merit = 0.0

    def turn_to(self, side: int) -> None:
        self.merits[self.side] = self.merit
        self.side = side
        self.merit = self.merits[side]

    def count(self, trait: int, amount: float = 1.0) -> None:
        early = self.early[trait]
        self.merit += amount * (early + self.lateness * (self.late[trait] - early))
        if self.entries is not None:
            self.entries.append((self.side, trait, amount))

    def rule_out(self, side: int) -> None:
        self.turn_to(side)
        self.merit = -math.inf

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
