"""How well the `normal` bot drives: python benchmarks/formula.py [monaco | race-city | FILE]…

A sure finish in `par` rounds is worth as much to the plan as racing on, with the risk of never finishing. The plan
finds the least par there is, and the par that the bot really makes should agree with it.
"""

import argparse
import math
import statistics
import time

import tablee
from tablee.games.formula import heuristic
from tablee.games.formula.bot import plan

Z_95 = 1.96
ROUND = math.log(1 - 1 / plan.PATIENCE)


def race(game: tablee.Game, seed: int, planners: range) -> tablee.State:
    """The seats that do not plan play at random."""
    rng = tablee.Rng(seed)
    state = game.start()
    while state.player != tablee.OVER:
        state.apply(game.heuristic(state, rng) if state.player in planners else state.random_action(rng))
    return state


def promise(state: tablee.State) -> float:
    """The worth that the plan expects of a lone car, from any step of its first turn."""
    if state.player == tablee.CHANCE:
        total = 0.0
        for action, weight in state.chances():
            after = state.copy()
            after.apply(action)
            total += weight * promise(after)
        return total / sum(weight for _, weight in state.chances())
    if state.position()["stage"] == "gear":
        return heuristic.best_gear(state)[1] / plan.WIN * math.exp(ROUND * (state.position()["rounds"] + 1))
    after = state.copy()
    after.apply(heuristic.choose(state))
    return promise(after)


def share(hits: int, tries: int) -> str:
    rate = hits / tries
    return f"{rate:.1%} ± {Z_95 * math.sqrt(rate * (1 - rate) / tries):.1%} ({hits} of {tries})"


def alone(game: tablee.Game, races: int) -> None:
    started = time.process_time()
    plan.plan_for(game.circuit, game.street, game.laps, game.wear, game.cars)
    print(f"  plan: {time.process_time() - started:.2f} s of processor for {game.circuit.size} spaces")
    ends = [race(game, seed, range(1)).position() for seed in range(races)]
    rounds = [end["rounds"] for end in ends if end["finished"]]
    print(f"  alone: finishes {share(len(rounds), races)}")
    if len(rounds) > 1:
        par = math.log(sum(math.exp(ROUND * count) for count in rounds) / races) / ROUND
        margin = Z_95 * statistics.stdev(rounds) / math.sqrt(len(rounds))
        optimum = math.log(promise(game.start())) / ROUND
        print(f"  rounds: {statistics.mean(rounds):.2f} ± {margin:.2f}; par {par:.2f}, plan's optimum {optimum:.2f}")


def in_a_crowd(game: tablee.Game, races: int) -> None:
    finishers = sum(len(race(game, seed, range(game.players)).position()["finished"]) for seed in range(races))
    print(f"  ten cars: finish {share(finishers, races * game.players)}")


def against_random(game: tablee.Game, races: int) -> None:
    seats = [seed % game.players for seed in range(races)]
    wins = sum(race(game, seed, range(seat, seat + 1)).scores()[seat] == 1 for seed, seat in enumerate(seats))
    print(f"  against three random, seats rotated: wins {share(wins, races)}")


def random_speed(game: tablee.Game, races: int) -> None:
    started = time.process_time()
    steps = game.playouts(races, seed=1)
    print(f"  four random cars: {steps / (time.process_time() - started):,.0f} steps a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tracks", nargs="*", default=["monaco", "race-city"])
    parser.add_argument("--races", type=int, default=2000)
    parser.add_argument("--laps", type=int, default=1)
    args = parser.parse_args()
    if args.races < 10:
        parser.error("--races must be 10 or more")
    for track in args.tracks:
        try:
            solo, four, ten = (tablee.load("formula", track=track, laps=args.laps, players=n) for n in (1, 4, 10))
        except tablee.InvalidOption as error:
            parser.error(str(error))
        print(f"{solo.options['track']['name']}, {'compiled' if tablee.COMPILED else 'interpreted'}")
        alone(solo, args.races)
        in_a_crowd(ten, args.races // 10)
        against_random(four, args.races)
        random_speed(four, args.races * 5)


if __name__ == "__main__":
    main()
