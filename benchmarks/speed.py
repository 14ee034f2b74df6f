"""Uniformly random games on one core, beside OpenSpiel: make bench, or make bench ARGS="karts --rounds 9"

First decisions with their observations and masks, as a learner gets them. Then the bare engine's steps.
"""

import argparse
import json
import os
import platform
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import environments

import tablee

SOURCE = Path(__file__).resolve().parent.parent / "src"
MOMENTS = 200
COPY_LIMIT_US = 2.0


@dataclass(frozen=True)
class Target:
    """Ratios to OpenSpiel's game: `must` and `aim` of steps a second, and `observed` those of decisions a second."""

    players: int
    beside: str
    must: float
    aim: float
    observed: tuple[float, float]
    quick_copy: bool = False


TARGETS = {
    "karts": Target(4, "maedn(players=4)", 1, 2, (1, 3), quick_copy=True),
    "tactik": Target(4, "maedn(players=4)", 0.5, 1, (0.5, 2), quick_copy=True),
    "monkey": Target(4, "crazy_eights(players=4)", 0.6, 1, (0.5, 2), quick_copy=True),
    "formula": Target(4, "maedn(players=4)", 0.1, 0.3, (0.2, 0.5)),
    "crusade": Target(1, "maedn(players=4)", 0.02, 0.1, (0.05, 0.15)),
}

Playouts = Callable[[int, int], int]  # from a number of games and a seed, to the steps made


class Runner:
    """Plays games for a slice of processor time, in batches that grow until a call's own cost is lost in them."""

    def __init__(self, playouts: Playouts) -> None:
        self.playouts = playouts
        self.seeds = count()
        self.batch = 1
        self.steps = self.games = 0
        self.seconds = 0.0
        playouts(1, 0)

    def run(self, seconds: float) -> float:
        """The steps a second in this slice."""
        started, steps, spent = time.process_time(), 0, 0.0
        while spent < seconds:
            steps += self.playouts(self.batch, next(self.seeds))
            self.games += self.batch
            before, spent = spent, time.process_time() - started
            if spent - before < seconds / 10:
                self.batch *= 2
        self.steps += steps
        self.seconds += spent
        return steps / spent

    @property
    def rate(self) -> float:
        return self.steps / self.seconds


def open_spiel(name: str) -> Playouts:
    """Python only starts each game. C++ bots play it, and `move_number` counts chance steps as `playouts` does."""
    import pyspiel

    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    seeds = count()

    def playouts(games: int, _: int) -> int:
        steps = 0
        for _ in range(games):
            state = game.new_initial_state()
            pyspiel.evaluate_bots(state, bots, next(seeds))
            steps += state.move_number()
        return steps

    return playouts


def load(game_id: str) -> tablee.Game:
    return tablee.load(game_id, players=TARGETS[game_id].players)


def moments(game: tablee.Game) -> list[tablee.State]:
    """States with a seat to play, spread evenly over a few random games."""
    rng, states = tablee.Rng(1), []
    while len(states) < 10 * MOMENTS:
        state = game.start()
        while state.player != tablee.OVER:
            if state.player != tablee.CHANCE:
                states.append(state.copy())
            state.apply(state.random_action(rng))
    return states[:: len(states) // MOMENTS]


def microseconds(call: Callable[[list[tablee.State]], None], states: list[tablee.State], seconds: float) -> float:
    """For each state, called from Python, with the freeing of what is made."""
    started, calls = time.process_time(), 0
    while (spent := time.process_time() - started) < seconds:
        call(states)
        calls += len(states)
    return 1e6 * spent / calls


def copy_each(states: list[tablee.State]) -> None:
    for state in states:
        state.copy()


def sight_each(states: list[tablee.State]) -> None:
    for state in states:
        state.sight(state.player)


def peak_megabytes() -> float:
    """Linux counts the parent's memory in a child's `ru_maxrss`, but not in its VmHWM."""
    status = Path("/proc/self/status")
    if status.exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)


def report_alone(game_id: str, seconds: float) -> None:
    game = load(game_id)
    runner = Runner(game.playouts)
    runner.run(seconds)
    steps = [game.playouts(1, seed) for seed in range(5)]
    print(json.dumps({"compiled": tablee.COMPILED, "rate": runner.rate, "peak": peak_megabytes(), "steps": steps}))


def measure_alone(game_id: str, seconds: float, **environment: str) -> dict:
    """In a process that holds nothing but the one game."""
    command = [sys.executable, __file__, game_id, "--alone", "--seconds", str(seconds)]
    return json.loads(subprocess.check_output(command, env={**os.environ, **environment}))


def compare(
    game_id: str, unit: str, ours: Runner, theirs: Runner, goals: tuple[float, float], rounds: int, seconds: float
) -> dict[str, str]:
    """Run each in turn, and give the rows that both tables begin with. `goals` are the must and the aim."""
    ratios = [ours.run(seconds) / theirs.run(seconds) for _ in range(rounds)]
    ratio, (must, aim) = statistics.median(ratios), goals
    return {
        "": game_id,
        f"{unit} a second": f"{ours.rate:,.0f}",
        "OpenSpiel’s game": TARGETS[game_id].beside.partition("(")[0],
        f"its {unit} a second": f"{theirs.rate:,.0f}",
        "ratio, median": f"{ratio:.2f}×",
        "ratio, range": f"{min(ratios):.2f}–{max(ratios):.2f}",
        "must, aim": f"{must:g}×, {aim:g}×",
        "reached": "aim" if ratio >= aim else "must" if ratio >= must else "SHORT",
    }


def measure_observed(game_id: str, rounds: int, seconds: float) -> dict[str, str]:
    target = TARGETS[game_id]
    ours = Runner(environments.vector(game_id, target.players))
    theirs = Runner(environments.open_spiel(target.beside))
    rows = compare(game_id, "decisions", ours, theirs, target.observed, rounds, seconds)
    others = {
        "PettingZoo": environments.pettingzoo(game_id, target.players),
        "OpenSpiel": environments.open_spiel(f"tablee_{game_id}(players={target.players})"),
    }
    return rows | {f"ours through {name}": f"{Runner(loop).run(2 * seconds):,.0f}" for name, loop in others.items()}


def measure(game_id: str, rounds: int, seconds: float) -> dict[str, str]:
    game, target = load(game_id), TARGETS[game_id]
    ours, theirs = Runner(game.playouts), Runner(open_spiel(target.beside))
    rows = compare(game_id, "steps", ours, theirs, (target.must, target.aim), rounds, seconds)
    states = moments(game)
    copy = microseconds(copy_each, states, seconds)
    if target.quick_copy and copy >= COPY_LIMIT_US:
        rows["reached"] += ", SLOW COPY"
    alone, interpreted = measure_alone(game_id, seconds), measure_alone(game_id, seconds, PYTHONPATH=str(SOURCE))
    if interpreted["compiled"]:
        sys.exit(f"{SOURCE} holds compiled modules, so the interpreted build cannot be measured")
    if interpreted["steps"] != alone["steps"]:
        sys.exit(f"{game_id}: the same seeds give other games from {SOURCE} than from the installed build")
    return rows | {
        "games a second": f"{ours.games / ours.seconds:,.0f}",
        "steps a game": f"{ours.steps / ours.games:,.0f}",
        "copy(), µs": f"{copy:.2f}",
        "sight(), µs": f"{microseconds(sight_each, states, seconds):.2f}",
        "peak memory, MB": f"{alone['peak']:.0f}",
        "interpreted steps a second": f"{interpreted['rate']:,.0f}",
        "gain from compiling": f"{ours.rate / interpreted['rate']:.1f}×",
    }


def print_table(columns: list[dict[str, str]]) -> None:
    first = max(map(len, columns[0]))
    widths = [max(map(len, column.values())) + 2 for column in columns]
    for row in columns[0]:
        cells = (column[row].rjust(width) for column, width in zip(columns, widths, strict=True))
        print(row.ljust(first), *cells, sep="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"among {', '.join(TARGETS)}; all by default")
    parser.add_argument("--rounds", type=int, default=7, help="how many times each engine has the core")
    parser.add_argument("--seconds", type=float, default=0.4, help="processor time for each of those")
    parser.add_argument("--alone", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if unknown := [game for game in args.games if game not in TARGETS]:
        parser.error(f"there is no target for {', '.join(unknown)}; the games are {', '.join(TARGETS)}")
    if args.rounds < 1 or not 0 < args.seconds < float("inf"):
        parser.error("--rounds and --seconds must be above 0")
    if args.alone:
        return report_alone(args.games[0], args.seconds)

    build = "compiled" if tablee.COMPILED else "INTERPRETED"
    print(f"Python {platform.python_version()} on {platform.machine()}, {build} engine.")
    print(f"Each engine has one core for {args.seconds:g} s in turn, {args.rounds} times.")
    print("\nWith observations and masks. The vector environment counts only real choices.", flush=True)
    print_table([measure_observed(game, args.rounds, args.seconds) for game in args.games or TARGETS])
    print("\nThe engine alone, beside OpenSpiel wholly in C++. Chance steps are counted.", flush=True)
    print_table([measure(game, args.rounds, args.seconds) for game in args.games or TARGETS])


if __name__ == "__main__":
    main()
