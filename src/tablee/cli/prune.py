"""`tablee prune`."""

import argparse
import time
from collections.abc import Callable
from contextlib import closing

from tablee.cli.serve import add_database_flag

DAY = 24 * 3600
PAUSE_SECONDS = 0.1  # a server that waits for SQLite's lock asks for it this often


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("prune", help="delete old tables for good")
    parser.add_argument("--days", type=_days, required=True, help="how long a table must have gone unchanged")
    parser.add_argument("--unfinished", action="store_true", help="delete games in progress too")
    add_database_flag(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from tablee.tables.model.refusals import StorageFailure
    from tablee.tables.storage.database import default_database, open_database
    from tablee.tables.storage.store import Store

    before, count = time.time() - arguments.days * DAY, 0
    with closing(Store(open_database(arguments.database or default_database(), must_exist=True))) as store:
        try:
            while deleted := store.prune_some(before, arguments.unfinished):
                count += deleted
                time.sleep(PAUSE_SECONDS)
        except StorageFailure as error:
            raise StorageFailure(f"stopped after deleting {_tables(count)}: {error.facts['cause']}") from None
    print(f"Deleted {_tables(count)}.")


def _tables(count: int) -> str:
    return f"{count} table{'' if count == 1 else 's'}"


def _days(text: str) -> int:
    if not text.isdecimal() or len(text) > 6:
        raise argparse.ArgumentTypeError(f"it must be a whole number of days, not {text!r}")
    return int(text)
