"""The networks of `tablee.evaluation` in NumPy, with their gradient, for fitting."""

import json
import re
from pathlib import Path

import numpy as np
from scipy import sparse

from tablee.evaluation import SUMS, Tally, Weights

# What each sum adds to a merit, early and late in turn: the plain ones, the units that are for, and those against.
EFFECTS = np.repeat([1] * (1 + SUMS // 2) + [-1] * (SUMS // 2), 2).astype(np.float32)
FIRST_SPREAD = 0.1
MOMENTUM, MEMORY = 0.9, 0.99  # Adam's two rates
SHRINKAGE = 0.01


class Batch:
    """Tallies as a matrix of traits, with a row for each side of each."""

    def __init__(self, tallies: list[Tally], traits: int) -> None:
        self.sizes = np.array([len(tally.merits) for tally in tallies])
        self.starts = np.cumsum(self.sizes) - self.sizes
        entries = [entry for tally in tallies for entry in tally._entries]
        table = np.fromiter(entries, [("side", "i4"), ("trait", "i4"), ("amount", "f4")], len(entries))
        rows = table["side"] + np.repeat(self.starts, [len(tally._entries) for tally in tallies]).astype("i4")
        self.counted = sparse.csr_array((table["amount"], (rows, table["trait"])), shape=(self.sizes.sum(), traits))
        self.lateness = self.spread(np.array([tally.lateness for tally in tallies], np.float32))

    def spread(self, values: np.ndarray) -> np.ndarray:
        """From one value a tally to one a row."""
        return np.repeat(values, self.sizes)

    def totals(self, values: np.ndarray) -> np.ndarray:
        """For each row, the sum over its tally's rows."""
        return self.spread(np.add.reduceat(values, self.starts))


class Network:
    """`values` has a row for each trait, and a column for each sum."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.signs = np.outer(weights._signs, EFFECTS)
        self.values = np.random.default_rng(1).normal(0, FIRST_SPREAD, self.signs.shape).astype(np.float32)
        self.values[:, :2] = 0
        self.mean, self.square, self.steps = np.zeros_like(self.values), np.zeros_like(self.values), 0

    def chances(self, batch: Batch) -> tuple[np.ndarray, np.ndarray]:
        """Each side's, and the slope of its merit by each sum."""
        sums = batch.counted @ self.values
        slopes = (sums > 0).astype(np.float32)
        slopes[:, :2] = 1
        slopes *= EFFECTS
        slopes[:, ::2] *= 1 - batch.lateness[:, None]
        slopes[:, 1::2] *= batch.lateness[:, None]
        merits = np.einsum("ij,ij->i", sums, slopes)
        odds = np.exp(merits - batch.spread(np.maximum.reduceat(merits, batch.starts)))
        return odds / batch.totals(odds), slopes

    def learn(self, batch: Batch, slopes: np.ndarray, wishes: np.ndarray, rate: float) -> None:
        """One step of Adam, toward more merit where `wishes` is positive."""
        gradient = batch.counted.T @ (slopes * wishes.astype(np.float32)[:, None])
        self.steps += 1
        self.mean += (1 - MOMENTUM) * (gradient - self.mean)
        self.square += (1 - MEMORY) * (gradient * gradient - self.square)
        spread = np.sqrt(self.square / (1 - MEMORY**self.steps))
        # A rare trait's few gradients would otherwise move it as far as a common one.
        self.values += rate * (self.mean / (spread + 0.1 * spread.mean() + 1e-9) - SHRINKAGE * self.values)
        self.values[self.values * self.signs < 0] = 0

    def write(self, game: str) -> None:
        """In this checkout for one of our games, and otherwise where the weights were read."""
        rows = self.values.astype(float).round(3).T
        blocks = [
            f"  {json.dumps(name)}: {json.dumps(rows[:, kinds].tolist(), separators=(',', ':'))}"
            for name, kinds in self.weights._traits.items()
        ]
        text = re.sub(r"-0\.0\b", "0.0", "{\n" + ",\n".join(blocks) + "\n}\n")
        ours = Path(__file__).parents[1] / "src/tablee/games" / game / "bot" / self.weights._file.name
        (ours if ours.exists() else Path(str(self.weights._file))).write_text(text, encoding="utf-8")
