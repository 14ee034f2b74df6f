"""The `tablee` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import entry_points, version
from pathlib import Path
from typing import NoReturn

from tablee.cli import games, lab, new, prune, replay, serve
from tablee.core.errors import TableeError
from tablee.core.registry import UnknownGame
from tablee.files.game_folders import use_folder
from tablee.files.printable import for_terminal

INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """The message may repeat an argument, which the shell may have made of a file's name."""
        super().error(for_terminal(message))


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    parsed = _parser().parse_args(words)
    try:
        for folder in parsed.folders:
            use_folder(folder)
        parsed.run(parsed)
        sys.stdout.flush()
    except TableeError as error:
        hint = _hint(getattr(parsed, "game", None)) if isinstance(error, UnknownGame) else ""
        print(f"tablee: {for_terminal(f'{error}{hint}')}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again on its way out
        if not isinstance(error, BrokenPipeError):  # which only means that `head` has read enough
            print(f"tablee: {for_terminal(error)}", file=sys.stderr)
            return 1
    return 0


def _hint(game_id: str | None) -> str:
    """For a game that seems to be in a folder at hand. Nothing there is read unasked."""
    folder = "." if game_id == Path.cwd().name else game_id
    is_at_hand = folder and os.path.isfile(Path(folder, "pyproject.toml"))  # noqa: PTH113 - it raises on no name
    return f". To use the one in its folder, add: --with {folder}" if is_at_hand else ""


def _parser() -> argparse.ArgumentParser:
    description = "An open table for board games. With no command, it serves the table and opens the browser."
    parser = Parser(prog="tablee", description=description)
    parser.add_argument("--version", action="version", version=f"tablee {version('tablee')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (serve, games, replay, lab, new, prune):
        command.add_to(commands.add_parser)
    parser.set_defaults(folders=[])
    about = "also use the game in this folder, with no install; may be repeated"
    for name in ("serve", "games", "replay", "lab"):
        add = commands.choices[name].add_argument
        add("--with", dest="folders", action="append", default=[], metavar="FOLDER", help=about)
    for point in entry_points(group="tablee.commands"):  # a game's own, such as `tablee track`
        point.load()(commands.add_parser)
    return parser
