"""Checks that a game's chances of winning come true, or fits its evaluation: python benchmarks/evaluation.py karts 2000

Games are played by the game's instinct. With --fit, some moves are taken at random among the candidates, so that the
evaluation also learns of the positions that a search will ask it about.
"""

import argparse
import importlib
import itertools
import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import numpy as np
from bots import positive
from scipy import optimize, sparse

import tablee
from tablee.bots import coach
from tablee.evaluation import Tally, Weights

Played = tuple[list[tablee.State], list[float]]

STRAY = 0.04
SHRINKAGE = 1.0
LAMBDA = 0.5
PASSES = 3
BANDS = (0.0, 0.05, 0.15, 0.25, 0.4, 0.6, 0.8, 0.95, 1.0)
MISSIONS = ("cold-heart", "warlord", "black-box", "long-walk")
TABLES = {
    "karts": [{"players": players} for players in (4, 4, 4, 3, 2)],
    "tactik": [{"players": players} for players in (4, 4, 4, 3, 2)] + [{"players": 4, "teams": True}],
    "monkey": [{"players": players} for players in (4, 4, 4, 4, 3, 2, 6)],
    "formula": [{"players": players, "track": track} for players in (4, 6) for track in ("monaco", "race-city")],
    "crusade": [
        {"mission": mission, "players": players, "boards": boards}
        for mission in MISSIONS
        for players, boards in [(1, 2)] * 5 + [(1, 1), (1, 3), (2, 3)]
    ],
}
# About one position in so many steps is kept.
SPACING = {"karts": 25, "tactik": 40, "monkey": 15, "formula": 25, "crusade": 15}


def played(games: list[tablee.Game], count: int, seed: int, stray: float) -> Iterator[Played]:
    """Positions in which a seat is to play, or a deal to begin, and the scores, of each game."""
    rng = tablee.Rng(seed)
    for game in itertools.islice(itertools.cycle(games), count):
        state, kept = game.start(), []
        while state.player != tablee.OVER:
            if state.player == tablee.CHANCE:
                if game.id == "tactik" and state.held == 0 and rng.below(2) == 0:
                    kept.append(state.copy())
                state.apply(state.random_action(rng))
                continue
            if rng.below(SPACING[game.id]) == 0:
                kept.append(state.copy())
            strays = rng.below(1000) < 1000 * stray
            state.apply(rng.pick(game.candidates(state) or state.actions()) if strays else game.instinct(state, rng))
        yield kept, state.scores()


def evaluation_of(game: tablee.Game) -> ModuleType:
    return importlib.import_module(f"{game.spec.package}.bot.evaluation")


def tally_of(state: tablee.State, scores: list[float]) -> tuple[Tally, list[float]] | None:
    """The position's traits and each side's share of the win, unless the evaluation needs no weights for it."""
    game = state.game
    module = evaluation_of(game)
    if game.id == "crusade":
        scores = [] if state.won or module.is_lost(state) else [scores[0], 1 - scores[0]]
    elif game.id == "tactik" and game.settings.teams:
        scores = scores[:2]
    if sum(scores) != 1 or (game.id == "formula" and state.finished):
        return None
    tally = Tally(module.WEIGHTS, len(scores), [])
    module.weigh(*((state, game.strategies.keen()) if game.id == "formula" else (state,)), tally)
    return tally, scores


class Sample:
    """Positions as a matrix of traits, with a row for each side of each."""

    def __init__(self, games: Iterator[Played], traits: int) -> None:
        blocks, lateness, wins, starts, self.spans = [], [], [], [], []
        for positions, scores in games:
            tallies = list(filter(None, (tally_of(state, scores) for state in positions)))
            if tallies:
                self.spans.append((len(wins), len(tallies), len(tallies[0][1])))
            for tally, won in tallies:
                block = np.array(tally._entries)
                block[:, 0] += len(wins)
                blocks.append(block)
                starts.append(len(wins))
                lateness += [tally.lateness] * len(won)
                wins += won
        rows, columns, amounts = np.concatenate(blocks).T
        self.counted = sparse.csr_array((amounts, (rows.astype(int), columns.astype(int))), shape=(len(wins), traits))
        self.late, self.wins, self.starts = np.array(lateness), np.array(wins), np.array(starts)
        self.sizes = np.diff([*starts, len(wins)])

    def log_chances(self, weights: np.ndarray) -> np.ndarray:
        early, late = weights.reshape(2, -1)
        merits = (1 - self.late) * (self.counted @ early) + self.late * (self.counted @ late)
        merits -= np.repeat(np.maximum.reduceat(merits, self.starts), self.sizes)
        return merits - np.repeat(np.log(np.add.reduceat(np.exp(merits), self.starts)), self.sizes)

    def foresight(self, weights: np.ndarray) -> np.ndarray:
        """TD(λ): what the later positions of a game say of it has much less luck in it than how it ended."""
        chances, targets = np.exp(self.log_chances(weights)), self.wins.copy()
        for first, count, sides in self.spans:
            told, aimed = (rows[first : first + count * sides].reshape(count, sides) for rows in (chances, targets))
            for index in range(count - 2, -1, -1):
                aimed[index] = (1 - LAMBDA) * told[index + 1] + LAMBDA * aimed[index + 1]
        return targets

    def fit(self, targets: np.ndarray, guess: np.ndarray, signs: list[int]) -> np.ndarray:
        scale = np.tile(np.sqrt(self.counted.power(2).sum(axis=0) / 10 + SHRINKAGE), 2)

        def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
            weights = scaled / scale
            logs = self.log_chances(weights)
            errors = np.exp(logs) - targets
            slope = np.concatenate([self.counted.T @ (part * errors) for part in (1 - self.late, self.late)])
            return SHRINKAGE * weights @ weights / 2 - targets @ logs, (slope + SHRINKAGE * weights) / scale

        bounds = [(0 if sign > 0 else None, 0 if sign < 0 else None) for sign in signs * 2]
        return optimize.minimize(loss, guess * scale, jac=True, bounds=bounds, options={"maxiter": 80}).x / scale


def fitted(games: Iterator[Played], signs: list[int]) -> np.ndarray:
    """The early weights, then the late."""
    sample = Sample(games, len(signs))
    weights = sample.fit(sample.wins, np.zeros(2 * len(signs)), signs)
    for _ in range(PASSES):
        weights = sample.fit(sample.foresight(weights), weights, signs)
    loss = -sample.wins @ sample.log_chances(weights) / len(sample.starts)
    print(f"{len(sample.starts)} positions, log loss {loss:.4f}")
    return weights


def write(weights: Weights, values: np.ndarray, path: Path) -> None:
    early, late = values.round(3).reshape(2, -1).tolist()
    lines = [
        f"  {json.dumps(name)}: {json.dumps([early[kinds.start : kinds.stop], late[kinds.start : kinds.stop]])}"
        for name, kinds in weights._traits.items()
    ]
    path.write_text(re.sub(r"-0\.0\b", "0.0", "{\n" + ",\n".join(lines) + "\n}\n"), encoding="utf-8")


def report_calibration(games: Iterator[Played], playouts: int) -> None:
    seeds = itertools.count()
    pairs = [
        pair
        for positions, scores in games
        for state in positions
        for pair in zip(coach.chances(state, playouts=playouts, seed=next(seeds)), scores, strict=True)
    ]
    told, came = np.array(pairs).T
    bands = np.digitize(told, BANDS[1:-1])
    gap = 0.0
    for band in np.unique(bands):
        chosen = bands == band
        gap += abs(told[chosen].mean() - came[chosen].mean()) * chosen.mean()
        print(f"told {told[chosen].mean():6.1%}, came true {came[chosen].mean():6.1%} of {chosen.sum()}")
    print(f"mean gap {100 * gap:.1f} points")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=tablee.game_ids())
    parser.add_argument("games", type=positive)
    parser.add_argument("--fit", action="store_true", help="write the game's evaluation.json")
    parser.add_argument("--options", type=json.loads, help='one table to play, such as {"beans": true}')
    parser.add_argument("--playouts", type=positive, default=2, help="for each chance told")
    args = parser.parse_args()
    tables = [args.options] if args.options else TABLES.get(args.game, [{}])
    games = [tablee.load(args.game, **options) for options in tables]
    for game in games:
        game.prepare(math.inf)
    if args.fit:
        weights = evaluation_of(games[0]).WEIGHTS
        values = fitted(played(games, args.games, 1, STRAY), weights._signs)
        ours = Path(__file__).parents[1] / "src/tablee/games" / args.game / "bot/evaluation.json"
        write(weights, values, ours if ours.exists() else Path(str(weights._file)))
    else:
        report_calibration(played(games, args.games, 2, 0.0), args.playouts)


if __name__ == "__main__":
    main()
