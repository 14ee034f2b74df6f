"""How often one bot wins against a table of another: python benchmarks/bots.py karts 20000

The bot for children is held to two tables: python benchmarks/bots.py karts 20000 --bot easy --against normal random
"""

import argparse
import json
import math
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import tablee
from tablee.bots import BOTS

Z_95 = 1.96


class Result(NamedTuple):
    """The bot's share of the win, whether the round limit ended it, and the choices that it had and their time."""

    share: float
    limited: bool
    choices: int
    seconds: float


def play(game: tablee.Game, args: argparse.Namespace, rival: str, number: int) -> Result:
    """The bot's seat goes round."""
    seat = number % game.players
    dice = tablee.Rng(args.seed << 32 | number)
    names = [args.bot if other == seat else rival for other in range(game.players)]
    bots = [tablee.bot(name, seed=int(dice.word()), think=args.think, playouts=args.playouts) for name in names]
    state = game.start()
    choices, seconds = 0, 0.0
    while (player := state.player) != tablee.OVER:
        if player == tablee.CHANCE:
            state.apply(state.random_action(dice))
        elif player == seat and len(state.actions()) > 1:
            started = time.process_time()
            state.apply(bots[player].choose(state.sight(player)))
            choices, seconds = choices + 1, seconds + time.process_time() - started
        else:
            state.apply(bots[player].choose(state.sight(player)))
    scores = state.scores()
    shared = scores[seat] / sum(scores) if scores[seat] and not args.together else scores[seat]
    return Result(shared, state.outcome()["reason"] == "max_rounds", choices, seconds)


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    centre = wins + Z_95**2 / 2
    margin = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return (centre - margin) / (games + Z_95**2), (centre + margin) / (games + Z_95**2)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be 1 or more, not {text}")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=tablee.game_ids())
    parser.add_argument("games", type=positive)
    parser.add_argument("--bot", choices=BOTS, default="normal")
    parser.add_argument("--against", choices=BOTS, nargs="+", default=["random"], help="a table of each")
    parser.add_argument("--players", type=positive)
    parser.add_argument("--options", type=json.loads, default={}, help='such as {"teams": true}')
    parser.add_argument("--together", action="store_true", help="a win shared with partners counts in full")
    parser.add_argument("--think", type=float, default=0.5, help="seconds a move, for the strong bot")
    parser.add_argument("--playouts", type=positive, help="in place of --think: the same result on any machine")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=positive, default=1)
    args = parser.parse_args()
    try:
        game = tablee.load(args.game, **args.options | ({"players": args.players} if args.players else {}))
        tablee.bot(args.bot, think=args.think, playouts=args.playouts)
    except tablee.InvalidOption as error:
        parser.error(str(error))
    for rival in args.against:
        measure(game, args, rival)


def measure(game: tablee.Game, args: argparse.Namespace, rival: str) -> None:
    started = time.perf_counter()
    with ProcessPoolExecutor(args.jobs) as pool:
        one_game = partial(play, game, args, rival)
        results = list(pool.map(one_game, range(args.games), chunksize=math.ceil(args.games / args.jobs)))
    seconds = time.perf_counter() - started

    wins = sum(result.share for result in results)
    low, high = wilson_interval(wins, args.games)
    table = f"against {game.players - 1} {rival}, seats rotated" if game.players > 1 else "alone"
    print(f"{game.id}: {args.bot} {table}, {args.games} games")
    print(f"wins: {wins / args.games:.1%} (95% interval {low:.1%} to {high:.1%})")
    print(f"ended by max_rounds: {sum(result.limited for result in results) / args.games:.2%}")
    choices = sum(result.choices for result in results)
    thought = 1000 * sum(result.seconds for result in results) / max(1, choices)
    print(f"{args.bot}: {choices / args.games:.0f} choices a game, {thought:.2f} ms of processor each")
    print(f"time: {seconds:.1f} s, {args.jobs} at a time, {'compiled' if tablee.COMPILED else 'interpreted'}")


if __name__ == "__main__":
    main()
