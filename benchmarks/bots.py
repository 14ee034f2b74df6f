"""How often one bot wins against a table of another: python benchmarks/bots.py karts 20000

The bot for children is held to two tables: python benchmarks/bots.py karts 20000 --bot easy --against normal random
Two bots play the same seeds: python benchmarks/bots.py crusade 200 --bot strong instinct --luck

`strong` thinks by the processor's clock, so its time means on a busy machine what it would on a free core.
"""

import argparse
import json
import math
import time
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np
from luck import Luck, drawn, without_luck

import tablee
from tablee.bots import BOTS

Z_95 = 1.96
CHUNKS = 400


class Result(NamedTuple):
    """The bot's share of the win and its luck, whether the round limit ended it, and the time of each choice."""

    share: float
    luck: np.ndarray
    limited: bool
    seconds: list[float]


class InstinctBot(tablee.Bot):
    """`strong` with no search."""

    def choose(self, sight: tablee.Sight) -> int:
        return sight.game.instinct(sight.sample(int(self.rng.word())), self.rng)


def make_bot(name: str, seed: int, args: argparse.Namespace) -> tablee.Bot:
    if name == "instinct":
        return InstinctBot(seed)
    bot = tablee.bot(name, seed=seed, think=args.think, playouts=args.playouts)
    bot._clock = time.process_time
    return bot


def play(game: tablee.Game, args: argparse.Namespace, name: str, rival: str, number: int) -> Result:
    """The bot's seat goes round."""
    if name == "strong":
        game.prepare(math.inf)
    seat = number % game.players
    dice = tablee.Rng(args.seed << 32 | number)
    bots = [make_bot(name if other == seat else rival, int(dice.word()), args) for other in range(game.players)]
    state, luck, seconds = game.start(), Luck(seat, number), []
    draw = luck.draw if args.luck else drawn
    while (player := state.player) != tablee.OVER:
        if player == tablee.CHANCE:
            draw(state, dice)
        elif player == seat and len(state.actions()) > 1:
            started = time.process_time()
            state.apply(bots[player].choose(state.sight(player)))
            seconds.append(time.process_time() - started)
        else:
            state.apply(bots[player].choose(state.sight(player)))
    scores = state.scores()
    shared = scores[seat] / sum(scores) if scores[seat] and not args.together else scores[seat]
    return Result(shared, luck.sums, state.outcome()["reason"] == "max_rounds", seconds)


def play_each(game: tablee.Game, args: argparse.Namespace, rival: str, number: int) -> list[Result]:
    return [play(game, args, name, rival, number) for name in args.bot]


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
    parser.add_argument("--bot", choices=[*BOTS, "instinct"], nargs="+", default=["normal"])
    parser.add_argument("--against", choices=BOTS, nargs="+", default=["random"], help="a table of each")
    parser.add_argument("--players", type=positive)
    parser.add_argument("--options", type=json.loads, default={}, help='such as {"teams": true}')
    parser.add_argument("--together", action="store_true", help="a win shared with partners counts in full")
    parser.add_argument("--think", type=float, default=0.5, help="seconds a move, for the strong bot")
    parser.add_argument("--playouts", type=positive, help="in place of --think: the same result on any machine")
    parser.add_argument("--luck", action="store_true", help="also give the wins with luck taken out: see luck.py")
    parser.add_argument("--minutes", type=float, default=math.inf, help="stop then, with the games played so far")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=positive, default=1)
    args = parser.parse_args()
    try:
        game = tablee.load(args.game, **args.options | ({"players": args.players} if args.players else {}))
        tablee.bot("strong", think=args.think, playouts=args.playouts)
    except tablee.InvalidOption as error:
        parser.error(str(error))
    for rival in args.against:
        measure(game, args, rival)


def measure(game: tablee.Game, args: argparse.Namespace, rival: str) -> None:
    started, games = time.perf_counter(), []
    with Pool(args.jobs) as pool:
        chunk = 1 if "strong" in args.bot else math.ceil(args.games / CHUNKS)
        for results in pool.imap(partial(play_each, game, args, rival), range(args.games), chunk):
            games.append(results)
            if time.perf_counter() - started > 60 * args.minutes:
                break
    table = f"against {game.players - 1} {rival}, seats rotated" if game.players > 1 else "alone"
    by_bot = list(zip(*games, strict=True))
    for name, results in zip(args.bot, by_bot, strict=True):
        print(f"{game.id}: {name} {table}, {len(games)} games")
        report(results, args.luck)
    for name, results in zip(args.bot[1:], by_bot[1:], strict=True):
        print(f"{args.bot[0]} less {name}, seed by seed")
        report_lead(by_bot[0], results, args.luck)
    seconds = time.perf_counter() - started
    print(f"time: {seconds:.1f} s, {args.jobs} at a time, {'compiled' if tablee.COMPILED else 'interpreted'}")


def report(results: tuple[Result, ...], with_luck: bool) -> None:
    shares = [result.share for result in results]
    low, high = wilson_interval(sum(shares), len(shares))
    print(f"  wins: {np.mean(shares):.1%} (95% interval {low:.1%} to {high:.1%})")
    if with_luck:
        print("  without luck:", with_interval(*without_luck(shares, [result.luck for result in results])))
    print(f"  ended by max_rounds: {np.mean([result.limited for result in results]):.2%}")
    if times := [1000 * seconds for result in results for seconds in result.seconds]:
        print(f"  {len(times) / len(results):.0f} choices a game, in ms of processor:", end=" ")
        print(f"mean {np.mean(times):.2f}, median {np.median(times):.2f}, slowest {max(times):.0f}")


def report_lead(results: tuple[Result, ...], others: tuple[Result, ...], with_luck: bool) -> None:
    pairs = list(zip(results, others, strict=True))
    leads = [own.share - other.share for own, other in pairs]
    print("  wins:", with_interval(np.mean(leads), np.std(leads, ddof=1) / math.sqrt(len(leads))))
    if with_luck:
        print("  without luck:", with_interval(*without_luck(leads, [own.luck - other.luck for own, other in pairs])))


def with_interval(mean: float, error: float) -> str:
    return f"{mean:.1%} (95% interval {mean - Z_95 * error:.1%} to {mean + Z_95 * error:.1%})"


if __name__ == "__main__":
    main()
