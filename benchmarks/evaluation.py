"""Checks that a game's chances of winning come true, or fits its evaluation: python benchmarks/evaluation.py karts 2000

The check plays the heuristic at every seat. In a fit, one seat follows the instinct, as in a search, and some moves are
taken at random among the candidates, so that the evaluation also learns of the positions that a search will ask about.
"""

import argparse
import importlib
import itertools
import json
import math
from collections.abc import Iterator
from types import ModuleType

import numpy as np
from bots import positive
from network import Batch, Network

import tablee
from tablee.bots import coach
from tablee.evaluation import Tally

Played = tuple[list[tablee.State], list[float]]

STRAY = 0.04
LAMBDA = 0.6
GAMES_A_BATCH = 64
STEPS = 3000
RATE = 0.02
HELD_OUT = 20  # one batch in so many
BANDS = (0.0, 0.05, 0.15, 0.25, 0.4, 0.6, 0.8, 0.95, 1.0)
MISSIONS = ("cold-heart", "warlord", "black-box", "long-walk")
TABLES = {
    "karts": [{"players": players} for players in (4, 4, 4, 4, 4, 4, 4, 4, 3, 2)]
    + [{"players": players, "laps": laps} for players, laps in ((4, 2), (4, 3), (2, 3), (3, 5))],
    "tactik": [{"players": players} for players in (4, 4, 4, 4, 4, 4, 3, 2)] + [{"players": 4, "teams": True}],
    "monkey": [{"players": players} for players in (4, 4, 4, 4, 3, 2, 6)],
    "formula": [
        {"players": players, "track": track}
        for players in (4, 4, 4, 6, 2)
        for track in ("monaco", "monaco", "race-city")
    ],
    "crusade": [
        {"mission": mission, "players": players, "boards": boards}
        for mission in MISSIONS
        for players, boards in [(1, 2)] * 13 + [(1, 1), (1, 3), (2, 3)]
    ],
}
# Beside those at which a playout would stop, about one position in so many choices is kept.
SPACING = {"karts": 60, "tactik": 80, "monkey": 15, "formula": 40, "crusade": 50}


def played(games: list[tablee.Game], count: int, seed: int, fitting: bool) -> Iterator[Played]:
    """Some positions of each game, and its scores."""
    rng = tablee.Rng(seed)
    for game in itertools.islice(itertools.cycle(games), count):
        state, kept, keen = game.start(), [], rng.below(game.players)
        start, mover, turns, spacing = state.copy(), 0, 0, SPACING.get(game.id, 25)
        while (player := state.player) != tablee.OVER:
            if player not in (tablee.CHANCE, mover):
                mover, turns = player, turns + 1
            if game.far_enough(start, state, turns):
                start, turns = state.copy(), 0
                kept.append(start)
            elif player != tablee.CHANCE and rng.below(spacing) == 0:
                kept.append(state.copy())
            if player == tablee.CHANCE:
                state.apply(state.random_action(rng))
            elif rng.below(1000) < 1000 * STRAY and fitting:
                state.apply(rng.pick(game.candidates(state) or state.actions()))
            else:
                state.apply((game.instinct if player == keen and fitting else game.heuristic)(state, rng))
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
    if sum(scores) != 1 or (game.id == "formula" and (state.finished or state.is_drawing_grid)):
        return None
    tally = Tally(module.WEIGHTS, len(scores), [])
    module.weigh(
        *((state, game.driver.forecast(False), game.driver.forecast(True)) if game.id == "formula" else (state,)), tally
    )
    return tally, scores


class Sample:
    """Some games' positions. `later` gives each row that of the same side in the game's next position, or else -1."""

    def __init__(self, games: list[Played], traits: int) -> None:
        tallies, wins, later = [], [], []
        for positions, scores in games:
            weighed = list(filter(None, (tally_of(state, scores) for state in positions)))
            for number, (tally, won) in enumerate(weighed, 1):
                tallies.append(tally)
                wins += won
                later += range(len(wins), len(wins) + len(won)) if number < len(weighed) else [-1] * len(won)
        self.batch, self.wins, self.later = Batch(tallies, traits), np.array(wins), np.array(later)

    def foresight(self, chances: np.ndarray, weight: float) -> np.ndarray:
        """TD(λ): what the later positions of a game say of it has much less luck in it than how it ended."""
        last = self.later < 0
        targets = np.where(last, self.wins, (1 - weight) * chances[self.later])
        rest, later = np.where(last, 0, weight), self.later
        while rest.any():
            targets, rest, later = targets + rest * targets[later], rest * rest[later], later[later]
        return targets


def fit(games: Iterator[Played], network: Network) -> None:
    """λ starts at 1, since the first chances know nothing."""
    groups = iter(lambda: list(itertools.islice(games, GAMES_A_BATCH)), [])
    samples = [Sample(group, len(network.values)) for group in groups]
    spared = len(samples) // HELD_OUT
    rng = tablee.Rng(1)
    for step in range(STEPS):
        sample, left = samples[spared + rng.below(len(samples) - spared)], 1 - step / STEPS
        chances, slopes = network.chances(sample.batch)
        targets = sample.foresight(chances, max(LAMBDA, 1 - 4 * (1 - left)))
        network.learn(sample.batch, slopes, targets - chances, RATE * left)
    for name, part in (("fitted", samples[spared:]), ("held out", samples[:spared])):
        if positions := sum(len(sample.batch.sizes) for sample in part):
            loss = -sum(sample.wins @ np.log(network.chances(sample.batch)[0] + 1e-9) for sample in part) / positions
            print(f"{positions} positions {name}, log loss {loss:.4f}")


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
        network = Network(evaluation_of(games[0]).WEIGHTS)
        fit(played(games, args.games, 1, fitting=True), network)
        network.write(args.game)
    else:
        report_calibration(played(games, args.games, 2, fitting=False), args.playouts)


if __name__ == "__main__":
    main()
