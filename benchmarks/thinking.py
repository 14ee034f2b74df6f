"""How closely `strong` keeps to its time, and how long the coach takes over a game: python benchmarks/thinking.py

The first choice in each game is timed with its tables still to be made.
"""

import argparse
import statistics
import time

from bots import positive

import tablee
from tablee.bots import coach


def positions(game: tablee.Game) -> list[tuple[tablee.State, str]]:
    """Each choice of a game between `normal` bots, with the move made."""
    rng, state, found = tablee.Rng(1), game.start(), []
    while state.player != tablee.OVER:
        action = state.random_action(rng) if state.player == tablee.CHANCE else game.heuristic(state, rng)
        if state.player != tablee.CHANCE and len(state.actions()) > 1:
            found.append((state.copy(), state.name(action)))
        state.apply(action)
    return found


def time_of_choice(state: tablee.State, think: float) -> float:
    """As a share of `think`."""
    sight = state.sight(state.player)
    started = time.perf_counter()
    tablee.bot("strong", think=think).choose(sight)
    return (time.perf_counter() - started) / think


def first_choice(game: tablee.Game) -> tablee.State:
    rng, state = tablee.Rng(1), game.start()
    while state.player == tablee.CHANCE or len(state.actions()) == 1:
        state.apply(state.random_action(rng))
    return state


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--think", type=float, default=0.5)
    parser.add_argument("--choices", type=positive, default=20, help="timed in each game")
    parser.add_argument("--no-coach", action="store_true")
    args = parser.parse_args()
    print(f"think {args.think} s, {'compiled' if tablee.COMPILED else 'interpreted'}")
    for name, options in [*((name, {}) for name in tablee.game_ids()), ("formula", {"track": "race-city", "laps": 2})]:
        game = tablee.load(name, **options)
        first = time_of_choice(first_choice(game), args.think)
        played = positions(game)
        shares = [time_of_choice(state, args.think) for state, _ in played[:: max(1, len(played) // args.choices)]]
        print(f"{name} {options}: first {first:.0%}, median {statistics.median(shares):.0%}, slowest {max(shares):.0%}")
        if not args.no_coach:
            started, mistakes = time.perf_counter(), 0
            for state, move in played:
                coach.chances(state)
                mistakes += coach.regret(state.sight(state.player), move) is not None
            print(f"  coach: {len(played)} choices, {mistakes} mistakes, {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    main()
