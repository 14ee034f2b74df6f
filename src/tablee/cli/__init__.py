"""The `tablee` command. Each subcommand imports what it needs when it runs, so that the others start quickly."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import entry_points, version
from typing import NoReturn

from tablee.cli import games, lab, prune, replay, serve
from tablee.core.errors import TableeError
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
        parsed.run(parsed)
        sys.stdout.flush()
    except TableeError as error:
        print(f"tablee: {for_terminal(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again on its way out
        if not isinstance(error, BrokenPipeError):  # which only means that `head` has read enough
            print(f"tablee: {for_terminal(error)}", file=sys.stderr)
            return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    description = "An open table for board games. With no command, it serves the table and opens the browser."
    parser = Parser(prog="tablee", description=description)
    parser.add_argument("--version", action="version", version=f"tablee {version('tablee')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (serve, games, replay, lab, prune):
        command.add_to(commands.add_parser)
    for point in entry_points(group="tablee.commands"):  # a game's own, such as `tablee track`
        point.load()(commands.add_parser)
    return parser
