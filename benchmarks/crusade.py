"""How often bots win each Space Crusade mission, and how long the aliens take: python benchmarks/crusade.py 1000"""

import argparse
import math
import random
import statistics
import time

from bots import Z_95, positive, wilson_interval

import tablee
from tablee.games.crusade.missions import CHOICES, ship_for
from tablee.games.crusade.rules.cards import CHAPTERS, MOST_SQUADS
from tablee.games.crusade.rules.figures import KINDS
from tablee.games.crusade.rules.ship.blueprint import MOST_BOARDS
from tablee.games.crusade.rules.ship.line_of_sight import sees
from tablee.games.crusade.rules.turn import ALIENS


def wins(game: tablee.Game, bot: str, playouts: int, seed: int) -> bool:
    dice = tablee.Rng(seed)
    player = tablee.bot(bot, seed=int(dice.word()), playouts=playouts)
    state = game.start()
    while (seat := state.player) != tablee.OVER:
        state.apply(state.random_action(dice) if seat == tablee.CHANCE else player.choose(state.sight(seat)))
    return state.scores()[0] > 0


def report_wins(args: argparse.Namespace) -> None:
    for mission in args.mission or CHOICES:
        game = tablee.load("crusade", mission=mission, players=args.players, boards=args.boards)
        for bot in args.bot or ("normal", "easy", "random"):
            won = sum(wins(game, bot, args.playouts, args.seed << 32 | number) for number in range(args.games))
            low, high = wilson_interval(won, args.games)
            print(f"{mission}, {bot}: wins {won / args.games:.1%} (95% interval {low:.1%} to {high:.1%})", flush=True)


def crowded_position(game: tablee.Game, rng: random.Random, revealed: float) -> dict[str, object]:
    """Three whole squads and all 32 blips, strewn over the ship, with about half of the doors open."""
    ship = ship_for(game.options["mission"], MOST_BOARDS)
    clear_of_doors = [square for square in ship.floor if ship.big_fits[square] and not ship.big_doors[square]]
    corner = rng.choice(clear_of_doors)
    free = [square for square in ship.floor if square not in ship.covered(corner)]
    rng.shuffle(free)
    figures: list[dict[str, object]] = []
    for seat, squad in enumerate(chapter.ready_made for chapter in CHAPTERS):
        figures += [{"kind": kind, "seat": seat, "square": ship.names[free.pop()]} for kind in squad["figures"]]
    doors = [door for door in range(ship.door_count) if rng.random() < 0.5]
    posts, opened = [ship.squares[str(marine["square"])] for marine in figures], sum(1 << door for door in doors)
    for kind in KINDS:
        for square in [corner if kind.big else free.pop() for _ in range(kind.blips)]:
            seen = any(sees(ship, post, square, opened) for post in posts)
            status = "aboard" if seen or rng.random() < revealed else "blip"
            figures.append({"kind": kind.name, "square": ship.names[square], "status": status})
    return {"figures": figures, "doors": [ship.door_names[door] for door in doors], "turn": {"seat": MOST_SQUADS - 1}}


def time_of_phase(state: tablee.State, dice: tablee.Rng) -> float:
    """In milliseconds of processor time, from the last `end` to the next round, with events told as at a table."""
    state._events = []
    started = time.process_time()
    state.play("end")
    while state.player != tablee.OVER and state.stage is ALIENS:
        state.apply(state.random_action(dice))
    return 1000 * (time.process_time() - started)


def report_phases(phases: int, seed: int) -> None:
    game = tablee.load("crusade", mission="long-walk", players=MOST_SQUADS, boards=MOST_BOARDS)
    rng, dice = random.Random(seed), tablee.Rng(seed)
    times = [time_of_phase(game.start(crowded_position(game, rng, number % 2)), dice) for number in range(phases)]
    mean, margin = statistics.mean(times), Z_95 * statistics.stdev(times) / math.sqrt(phases)
    print(f"alien phase on four full boards, {phases} phases: mean {mean:.2f} ms (95% interval ± {margin:.2f})")
    print(f"the first, with the aliens' tables still empty, {times[0]:.1f} ms; the slowest {max(times):.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=positive)
    parser.add_argument("--mission", action="append", help="one of ours, or a file (default: all of ours)")
    parser.add_argument("--bot", action="append", help="default: normal, easy and random")
    parser.add_argument("--playouts", type=positive, default=24, help="a move, for the strong bot")
    parser.add_argument("--players", type=positive, default=1)
    parser.add_argument("--boards", type=positive, default=2)
    parser.add_argument("--phases", type=int, default=200, help="alien phases to time")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(f"{args.games} games each, players {args.players}, boards {args.boards}", end=", ")
    print("compiled" if tablee.COMPILED else "interpreted")
    if args.phases > 1:
        report_phases(args.phases, args.seed)
    try:
        report_wins(args)
    except tablee.InvalidOption as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
