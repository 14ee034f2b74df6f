"""`tablee prune`."""

import argparse
import time
from collections.abc import Callable
from contextlib import closing

from tablee.cli.serve import add_database_flag

DAY = 24 * 3600


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("prune", help="delete old tables for good")
    parser.add_argument("--days", type=_days, required=True, help="how long a table must have gone unchanged")
    parser.add_argument("--unfinished", action="store_true", help="delete games in progress too")
    add_database_flag(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from tablee.tables.database import default_database, open_database
    from tablee.tables.store import Store

    with closing(Store(open_database(arguments.database or default_database(), must_exist=True))) as store:
        count = store.prune(time.time() - arguments.days * DAY, arguments.unfinished)
    print(f"Deleted {count} table{'' if count == 1 else 's'}.")


def _days(text: str) -> int:
    if not text.isdecimal() or len(text) > 6:
        raise argparse.ArgumentTypeError(f"it must be a whole number of days, not {text!r}")
    return int(text)
