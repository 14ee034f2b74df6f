"""The lab's speed, scaling and memory, on Karts between `normal` bots: python benchmarks/lab.py"""

import argparse
import os
import subprocess
import sys
import time
from dataclasses import dataclass

import tablee

BYTES_IN_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Run:
    results: bytes
    seconds: float
    megabytes: float


def timed(games: int, jobs: int) -> Run:
    """The whole command, start-up included. Memory is the peak of the largest of its processes."""
    flags = f"--games {games} --jobs {jobs} --seed 1 --json".split()
    started = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "tablee", "lab", "karts", *flags], stdout=subprocess.PIPE) as lab:
        assert lab.stdout is not None
        results = lab.stdout.read()
        _, status, usage = os.wait4(lab.pid, 0)
    if status:
        sys.exit("the lab failed")
    run = Run(results, time.perf_counter() - started, usage.ru_maxrss * BYTES_IN_RSS_UNIT / 1e6)
    processor = usage.ru_utime + usage.ru_stime
    print(f"{games:>9,} {jobs:>5} {run.seconds:>8.1f} s {processor:>8.1f} s {run.megabytes:>7.1f} MB", flush=True)
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=100_000)
    games = parser.parse_args().games
    print(f"The engine is {'compiled' if tablee.COMPILED else 'interpreted'}.")
    print(f"{'games':>9} {'jobs':>5} {'clock':>10} {'processor':>10} {'memory':>10}")
    short, two, one = timed(games // 10, 2), timed(games, 2), timed(games, 1)
    print(f"Two jobs are {one.seconds / two.seconds:.2f} times as fast as one.")
    print(f"Ten times the games take {two.megabytes / short.megabytes:.2f} times the memory.")
    if one.results != two.results:
        sys.exit("One job and two gave different results.")


if __name__ == "__main__":
    main()
