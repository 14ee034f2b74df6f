"""`tablee mission`."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from tablee.core.errors import InvalidOption
from tablee.core.messages import listing
from tablee.files.loading import read_file
from tablee.games.crusade.missions import CAMPAIGN, CHOICES, DEFAULT, board_counts, parse


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("mission", help="start or check a Space Crusade mission")
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    showing = actions.add_parser("show", help="print one of our missions with its boards, as a start for your own")
    showing.add_argument("name", nargs="?", choices=[*CHOICES, *CAMPAIGN], default=DEFAULT)
    showing.set_defaults(run=run_show)
    checking = actions.add_parser("check", help="name each fault of a mission, and where it is")
    checking.add_argument("file", type=Path, metavar="MISSION.toml")
    checking.set_defaults(run=run_check)


def run_show(arguments: argparse.Namespace) -> None:
    from tablee.games.crusade.missions.files import mission_with_boards

    # TOML is UTF-8, whatever the console's encoding.
    sys.stdout.buffer.write(mission_with_boards(arguments.name).encode())


def run_check(arguments: argparse.Namespace) -> None:
    path = arguments.file
    content = read_file(path)
    try:
        mission = parse(path.name, content)
    except InvalidOption as error:
        lines = str(error).split("\n")
        raise InvalidOption(f"{path}: {error}" if len(lines) == 1 else "\n  ".join([f"{path}:", *lines])) from None
    objectives = f"{mission['primary']['kind']}, then {mission['secondary']['kind']}"
    print(f"No fault found. {mission['name']}: {objectives}; boards: {listing(board_counts(mission))}.")
