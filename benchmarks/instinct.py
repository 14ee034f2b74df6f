"""Learns a game's instinct, by policy gradient against the heuristic: python benchmarks/instinct.py monkey 40000

At each choice of the learning seat, every candidate is played out in the same world and scored by the evaluation.
"""

import argparse
import importlib
import itertools
import math
from collections import deque
from collections.abc import Iterator
from types import ModuleType

import numpy as np
from bots import positive
from evaluation import TABLES
from network import Batch, Network

import tablee
from tablee.bots.search.budget import Budget
from tablee.bots.search.playout import Playouts
from tablee.evaluation import Tally

GAMES_A_BATCH = 40
BATCHES_KEPT = 150
STEPS_A_BATCH = 6
RATE = 0.02
CURIOSITY = 0.01  # the chance of winning that is given up for a nat of entropy, at first
STRAYS_ONCE_IN = 30
WORLDS = 2

Choice = tuple[Tally, list[float]]


def merits_of(state: tablee.State, actions: list[int], rng: tablee.Rng) -> list[float]:
    playouts, budget = Playouts(state, rng, state.player), Budget(0, WORLDS * len(actions))
    merits = [0.0] * len(actions)
    for _ in range(WORLDS):
        playouts.enter_world(state)
        for side, action in enumerate(actions):
            playouts.play(action, budget)
            merits[side] += playouts.chances[state.player] / WORLDS
    return merits


def choices_in(game: tablee.Game, module: ModuleType, rng: tablee.Rng) -> Iterator[Choice]:
    state, seat = game.start(), rng.below(game.players)
    while (player := state.player) != tablee.OVER:
        if player != seat:
            state.apply(state.random_action(rng) if player == tablee.CHANCE else game.heuristic(state, rng))
            continue
        actions = module.moves_to_weigh(state)
        if len(actions) > 1:
            tally = Tally(module.WEIGHTS, len(actions), [])
            module.weigh(state, actions, tally)
            yield tally, merits_of(state, actions, rng)
        strays = len(actions) > 1 and rng.below(STRAYS_ONCE_IN) == 0
        state.apply(rng.pick(actions) if strays else game.instinct(state, rng))


def learn(network: Network, batch: Batch, merits: np.ndarray, left: float) -> None:
    odds, slopes = network.chances(batch)
    worth = merits - CURIOSITY * (0.2 + 0.8 * left) * np.log(odds + 1e-9)
    network.learn(batch, slopes, odds * (worth - batch.totals(odds * worth)), RATE * left)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=tablee.game_ids())
    parser.add_argument("games", type=positive)
    args = parser.parse_args()
    games = itertools.cycle([tablee.load(args.game, **options) for options in TABLES.get(args.game, [{}])])
    module = importlib.import_module(f"{next(games).spec.package}.bot.instinct")
    network, rng = Network(module.WEIGHTS), tablee.Rng(1)
    network.values[module.USUAL, :2] = 2
    recent: deque[tuple[Batch, np.ndarray]] = deque(maxlen=BATCHES_KEPT)
    batches = math.ceil(args.games / GAMES_A_BATCH)
    for number in range(batches):
        module.WEIGHTS._replace(network.values.tolist())
        choices = [each for game in itertools.islice(games, GAMES_A_BATCH) for each in choices_in(game, module, rng)]
        batch = Batch([tally for tally, _ in choices], len(network.values))
        recent.append((batch, np.array([merit for _, merits in choices for merit in merits])))
        for _ in range(min(STEPS_A_BATCH, len(recent))):
            learn(network, *recent[rng.below(len(recent))], 1 - number / batches)
    network.write(args.game)


if __name__ == "__main__":
    main()
