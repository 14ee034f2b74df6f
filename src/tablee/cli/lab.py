"""`tablee lab`."""

from __future__ import annotations

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

from tablee.core.errors import InvalidOption, TableeError
from tablee.core.events import Json
from tablee.core.registry import game_named
from tablee.files.printable import for_terminal

if TYPE_CHECKING:
    from tablee.lab import Results


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    about = "play many games between bots, and measure their balance"
    parser = add_parser("lab", help=about, description=f"{about.capitalize()}. `tablee games GAME` lists the options.")
    add = parser.add_argument
    add("game", metavar="GAME")
    add("--players", type=int, metavar="N", help="how many seats (default: one a bot listed, or the game's usual)")
    add("--games", type=int, default=1000, metavar="N", help="how many to play, with each value (default: 1000)")
    add("--bots", default="normal", metavar="a,b,…", help="random, normal, strong or module:Class (default: normal)")
    add("--set", action="append", default=[], metavar="KEY=VALUE", help="set an option of the game; may be repeated")
    add("--preset", metavar="NAME", help="the same as --set preset=NAME")
    add("--compare", action="append", default=[], metavar="KEY=V1,V2", help="play each value on the same seeds")
    add("--variant", action="append", default=[], metavar="FILE.toml", help="measure a variant; several are compared")
    add("--seed", type=int, metavar="N", help="the same seed gives the same results (default: a new one, printed)")
    add("--playouts", type=int, default=100, metavar="N", help="what strong may spend on a move (default: 100)")
    add("--jobs", type=int, metavar="N", help="how many processes play (default: one a core)")
    add("--cluster", metavar="ADDRESS", help="play on the Dask cluster whose scheduler is there")
    add("--json", action="store_true", help="print JSON in place of the tables")
    add("--report", type=Path, metavar="FILE.html", help="also write a report, with charts and heat maps")
    add("--language", choices=("en", "fr"), default="en", help="of the results and the report (default: en)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from tablee import lab
    from tablee.lab.executors import WorkersLost

    wishes = _wishes(arguments)
    if arguments.report:
        _require_writable(arguments.report)
    try:
        with redirect_stdout(sys.stderr), _progress_bar(arguments.games) as progress:  # a user's bot may print
            results = lab.run(arguments.game, **wishes, progress=progress)
    except (lab.Interrupted, WorkersLost) as stop:
        if stop.results.games or isinstance(stop, lab.Interrupted):
            print(f"tablee: stopped after {stop.results.games:,} of {arguments.games:,} games", file=sys.stderr)
            _show(stop.results, arguments)
        raise
    _show(results, arguments)


def _wishes(arguments: argparse.Namespace) -> Json:
    from tablee.lab.option_texts import read_comparison, read_settings

    spec = game_named(arguments.game)
    shorthands = {"players": arguments.players, "preset": arguments.preset}
    settings = [f"{name}={value}" for name, value in shorthands.items() if value is not None]
    options = read_settings(spec, [*settings, *arguments.set])
    if len(arguments.compare) > 1:
        raise InvalidOption("--compare takes one option at a time")
    listed = len(arguments.bots.split(","))
    players = options.get("players", listed if listed > 1 else spec.players.default)
    return {
        "options": options,
        "compare": read_comparison(spec, arguments.compare[0], players) if arguments.compare else None,
        "variants": arguments.variant,
        "jobs": _cores() if arguments.jobs is None else arguments.jobs,
        **{name: getattr(arguments, name) for name in ("games", "bots", "seed", "playouts", "cluster")},
    }


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _require_writable(path: Path) -> None:
    """Before the games are played, and leaving the file as it was."""
    existed = os.path.lexists(path)
    try:
        path.open("a").close()
    except OSError as error:
        raise TableeError(f"cannot write the report to {path}: {error.strerror}") from None
    if not existed:
        path.unlink()


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], object]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.MofNCompleteColumn(), "games", progress.TimeRemainingColumn(), "left")
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=games)
        yield lambda done: bar.update(task, completed=done)


def _show(results: Results, arguments: argparse.Namespace) -> None:
    """Each of the two is given even if the other fails."""
    language = arguments.language
    try:
        shown = (
            json.dumps(results.json(language), indent=1)
            if arguments.json
            else results.text(sys.stdout.isatty(), language)
        )
        print(shown, flush=True)
    finally:
        if arguments.report and results.games:
            try:
                results.report(arguments.report, language)
            except OSError as error:
                raise TableeError(f"cannot write the report to {arguments.report}: {error.strerror}") from None
            print(f"The report is in {for_terminal(arguments.report)}", file=sys.stderr)
