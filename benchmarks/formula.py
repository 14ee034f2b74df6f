"""How well the bots and the table's advice drive: python benchmarks/formula.py [monaco | race-city | FILE]…

With --advanced, the advanced game: alone under each sky, in a crowd, and `strong` against three `normal`.

A sure finish in `par` rounds is worth as much to the strategy as racing on, with the risk of never finishing. The
strategy finds the least par there is, and the par that the bot really makes should agree with it.
"""

import argparse
import html
import json
import math
import re
import statistics
import time
import zlib
from collections import Counter

import tablee
from tablee.display.picture import Picture, picture_of
from tablee.games.formula.bot import heuristic, strategies
from tablee.games.formula.bot.strategy import WIN

MAIN_BUTTON = re.compile(r'data-(play|focus)="([^"]*)"[^>]* data-primary')
PARTS = ("normal", "easy", "defaults", "strong")
PIT_WORK = ("quick_stop", "long_stop", "spun", "marked")
Z_95 = 1.96
ROUND = math.log(1 - 1 / strategies.PATIENCE)


def race(game: tablee.Game, seed: int, bots: range) -> tablee.State:
    """The seats not among `bots` play at random."""
    rng = tablee.Rng(seed)
    state = game.start()
    while state.player != tablee.OVER:
        state.apply(game.heuristic(state, rng) if state.player in bots else state.random_action(rng))
    return state


def promise(state: tablee.State) -> float:
    """The value that the strategy expects of a lone car, from any step of its first turn."""
    if state.player == tablee.CHANCE:
        total = 0.0
        for action, weight in state.chances():
            after = state.copy()
            after.apply(action)
            total += weight * promise(after)
        return total / sum(weight for _, weight in state.chances())
    if state.position()["stage"] == "gear":
        _, value = heuristic.best_gear(state, state.game.strategies)
        return value / WIN * math.exp(ROUND * (state.position()["rounds"] + 1))
    after = state.copy()
    after.apply(heuristic.choose(state, state.game.strategies))
    return promise(after)


def share(hits: int, tries: int) -> str:
    rate = hits / tries
    return f"{rate:.1%} ± {Z_95 * math.sqrt(rate * (1 - rate) / tries):.1%} ({hits} of {tries})"


def alone(game: tablee.Game, races: int) -> None:
    started = time.process_time()
    game.prepare_heuristic(math.inf)
    print(f"  strategy: {time.process_time() - started:.2f} s of processor for {game.settings.circuit.size} spaces")
    ends = [race(game, seed, range(1)).position() for seed in range(races)]
    rounds = [end["rounds"] for end in ends if end["finished"]]
    print(f"  alone: finishes {share(len(rounds), races)}")
    if len(rounds) > 1:
        par = math.log(sum(math.exp(ROUND * count) for count in rounds) / races) / ROUND
        margin = Z_95 * statistics.stdev(rounds) / math.sqrt(len(rounds))
        optimum = math.log(promise(game.start())) / ROUND
        print(f"  rounds: {statistics.mean(rounds):.2f} ± {margin:.2f}; par {par:.2f}, optimum {optimum:.2f}")


def in_a_crowd(game: tablee.Game, races: int) -> None:
    finishers = sum(len(race(game, seed, range(game.players)).position()["finished"]) for seed in range(races))
    print(f"  ten cars: finish {share(finishers, races * game.players)}")


def against_random(game: tablee.Game, races: int) -> None:
    seats = [seed % game.players for seed in range(races)]
    wins = sum(race(game, seed, range(seat, seat + 1)).scores()[seat] == 1 for seed, seat in enumerate(seats))
    print(f"  against three random, seats rotated: wins {share(wins, races)}")


def by_default(picture: Picture, state: tablee.State) -> list[str]:
    """The moves made by touching the drawing's main button until it makes some."""
    focus = ""
    while True:
        [(kind, value)] = MAIN_BUTTON.findall(picture.draw(state.sight(state.player), True, focus).tray)
        if kind == "play":
            return json.loads(html.unescape(value))
        focus = html.unescape(value)


def wrecks_after(state: tablee.State, *moves: str) -> int:
    after = state.copy()
    for move in moves:
        after.play(move)
    return state.game.wrecks(after, state.player)


def taking_defaults(game: tablee.Game, races: int) -> None:
    """The first seat takes every default, among `normal` bots."""
    picture, finishes, misled = picture_of(game, "en"), 0, 0
    for seed in range(races):
        rng, state = tablee.Rng(seed), game.start()
        while state.player != tablee.OVER:
            if state.player != 0:
                state.apply(state.random_action(rng) if state.player == tablee.CHANCE else game.heuristic(state, rng))
                continue
            moves = by_default(picture, state)
            misled += wrecks_after(state, *moves) and not all(wrecks_after(state, move) for move in state.moves())
            for move in moves:
                state.play(move)
        finishes += 0 in state.position()["finished"]
    print(f"  defaults, field of {game.settings.cars}: finishes {share(finishes, races)}; needless wrecks: {misled}")


def easy_against(rivals: str, game: tablee.Game, races: int) -> None:
    wins = finishes = 0
    for seed in range(races):
        rng, state, seat = tablee.Rng(seed), game.start(), seed % game.players
        while state.player != tablee.OVER:
            if state.player == seat:
                state.apply(game.novice(state, rng))
            elif state.player == tablee.CHANCE or rivals == "random":
                state.apply(state.random_action(rng))
            else:
                state.apply(game.heuristic(state, rng))
        wins += state.scores()[seat] == 1
        finishes += seat in state.position()["finished"]
    print(f"  easy against three {rivals}, seats rotated: wins {share(wins, races)}, finishes {share(finishes, races)}")


def random_speed(game: tablee.Game, races: int) -> None:
    started = time.process_time()
    steps = game.playouts(races, seed=1)
    print(f"  four random cars: {steps / (time.process_time() - started):,.0f} steps a second")


def advanced_races(game: tablee.Game, races: int, sky: str | None = None) -> str:
    """Under the sky given, or as the dice set it."""
    chart, told, rounds = game.settings.chart, Counter(), []
    face = {"rain": 1, "changeable": chart["rain"] + 1, "fine": 20}.get(sky)
    for seed in range(races):
        rng, state = tablee.Rng(seed), game.start()
        state._events = []
        while state.player != tablee.OVER:
            if face and state.stage.name == "sky":
                state.play(f"die {face}")
            else:
                state.apply(state.random_action(rng) if state.player == tablee.CHANCE else game.heuristic(state, rng))
        told.update(event.kind for event in state._events if event.kind in PIT_WORK)
        told["slipstream"] += sum(bool(event.facts.get("slipstream")) for event in state._events)
        rounds += [event.facts["round"] for event in state._events if event.kind == "finished"]
    cars = races * game.players
    each = ", ".join(f"{kind} {count / cars:.2f}" for kind, count in sorted(told.items()))
    return f"finish {share(len(rounds), cars)} in {statistics.mean(rounds):.2f} rounds; a car: {each}"


def planning(game: tablee.Game) -> None:
    for who, prepare in (("normal", game.prepare_heuristic), ("strong as well", game.prepare)):
        started = time.process_time()
        prepare(math.inf)
        spent, tables = time.process_time() - started, game.export_tables()
        sizes = f"{len(tables) / 1e6:.1f} MB in all, {len(zlib.compress(tables)) / 1e6:.1f} MB compressed"
        print(f"  plans for {who}: {spent:.2f} s of processor, {sizes}")


def strong_against_normal(game: tablee.Game, races: int, playouts: int) -> None:
    wins = 0
    for seed in range(races):
        rng, state, seat = tablee.Rng(seed), game.start(), seed % game.players
        strong = tablee.bot("strong", seed=seed, playouts=playouts)
        while state.player != tablee.OVER:
            if state.player == seat:
                state.apply(strong.choose(state.sight(seat)))
            else:
                state.apply(state.random_action(rng) if state.player == tablee.CHANCE else game.heuristic(state, rng))
        wins += state.scores()[seat] == 1
    print(f"  strong with {playouts} playouts against three normal, seats rotated: wins {share(wins, races)}")


def advanced(track: str, args: argparse.Namespace) -> None:
    def game(players: int, **options: bool) -> tablee.Game:
        return tablee.load("formula", track=track, laps=args.laps or 2, players=players, advanced=True, **options)

    everything = {"weather": True, "build": True}
    planning(game(1, weather=True))
    if args.only in (None, "normal"):
        print(f"  alone, no weather: {advanced_races(game(1), args.races)}")
        for sky in ("fine", "changeable", "rain"):
            print(f"  alone, {sky}: {advanced_races(game(1, weather=True), args.races, sky)}")
        print(f"  ten cars, no weather: {advanced_races(game(10), args.races // 10)}")
        print(f"  ten cars, weather and building: {advanced_races(game(10, **everything), args.races // 10)}")
    if args.only in (None, "easy"):
        easy_against("normal", game(4, **everything), args.races // 2)
    if args.only in (None, "defaults"):
        taking_defaults(game(4, **everything), args.drawn)
    if args.only == "strong":
        strong_against_normal(game(4, **everything), args.races, args.playouts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tracks", nargs="*", default=["monaco", "race-city"])
    parser.add_argument("--races", type=int, default=2000)
    parser.add_argument("--laps", type=int)
    parser.add_argument("--advanced", action="store_true")
    parser.add_argument("--playouts", type=int, default=60, help="for each move of strong")
    parser.add_argument("--drawn", type=int, default=300, help="races in which the table's defaults are followed")
    parser.add_argument("--only", choices=PARTS)
    args = parser.parse_args()
    if min(args.races, args.drawn) < 10:
        parser.error("--races and --drawn must be 10 or more")
    for track in args.tracks:
        try:
            solo, four, ten = (tablee.load("formula", track=track, laps=args.laps or 1, players=n) for n in (1, 4, 10))
        except tablee.InvalidOption as error:
            parser.error(str(error))
        print(f"{solo.options['track']['name']}, {'compiled' if tablee.COMPILED else 'interpreted'}")
        if args.advanced:
            advanced(track, args)
            continue
        if args.only == "strong":
            strong_against_normal(four, args.races, args.playouts)
        if args.only in (None, "normal"):
            alone(solo, args.races)
            in_a_crowd(ten, args.races // 10)
            against_random(four, args.races)
            random_speed(four, args.races * 5)
        if args.only in (None, "easy"):
            easy_against("normal", four, args.races)
            easy_against("random", four, args.races // 4)
        if args.only in (None, "defaults"):
            for game in (solo, four, ten):
                taking_defaults(game, args.drawn)


if __name__ == "__main__":
    main()
