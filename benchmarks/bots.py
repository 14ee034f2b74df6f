"""How often one bot wins against a table of another: python benchmarks/bots.py karts 20000"""

import argparse
import math
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import tablee

Z_95 = 1.96


def play(game: tablee.Game, bot: str, against: str, seed: int, number: int) -> tuple[float, bool]:
    """The bot's share of the win in one game, and whether the round limit ended it. Its seat goes round."""
    seat = number % game.players
    dice = tablee.Rng(seed << 32 | number)
    bots = [tablee.bot(bot if other == seat else against, seed=int(dice.word())) for other in range(game.players)]
    state = game.start()
    while (player := state.player) != tablee.OVER:
        chance = player == tablee.CHANCE
        state.apply(state.random_action(dice) if chance else bots[player].choose(state.sight(player)))
    scores = state.scores()
    share = scores[seat] / sum(scores) if scores[seat] else 0.0
    return share, state.outcome()["reason"] == "max_rounds"


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    centre = wins + Z_95**2 / 2
    margin = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return (centre - margin) / (games + Z_95**2), (centre + margin) / (games + Z_95**2)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be 1 or more, not {text}")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=tablee.game_ids())
    parser.add_argument("games", type=positive)
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--against", default="random")
    parser.add_argument("--players", type=positive)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=positive, default=1)
    args = parser.parse_args()
    try:
        game = tablee.load(args.game, **({"players": args.players} if args.players else {}))
        for name in (args.bot, args.against):
            tablee.bot(name)
    except tablee.InvalidOption as error:
        parser.error(str(error))

    started = time.perf_counter()
    with ProcessPoolExecutor(args.jobs) as pool:
        one_game = partial(play, game, args.bot, args.against, args.seed)
        results = list(pool.map(one_game, range(args.games), chunksize=math.ceil(args.games / args.jobs)))
    seconds = time.perf_counter() - started

    wins = sum(share for share, _ in results)
    low, high = wilson_interval(wins, args.games)
    print(f"{game.id}: {args.bot} against {game.players - 1} {args.against}, {args.games} games, seats rotated")
    print(f"wins: {wins / args.games:.1%} (95% interval {low:.1%} to {high:.1%}; even share {1 / game.players:.1%})")
    print(f"ended by max_rounds: {sum(limited for _, limited in results) / args.games:.2%}")
    print(f"time: {seconds:.1f} s, {args.jobs} at a time, {'compiled' if tablee.COMPILED else 'interpreted'}")


if __name__ == "__main__":
    main()
