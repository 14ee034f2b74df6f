"""`tablee replay`."""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tablee.core.errors import InvalidRecord
from tablee.core.match import Match
from tablee.core.state import OVER
from tablee.core.texts import LANGUAGES
from tablee.tables.seats import is_printable

LARGEST_FILE = 64 * 1024 * 1024


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("replay", help="check a record and print its log")
    parser.add_argument("record", type=Path, metavar="RECORD.json")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the log (default: en)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from tablee.core.picture import picture_of

    try:
        record = _read_json(arguments.record)
        match = Match.as_recorded(record)
    except InvalidRecord as error:
        raise InvalidRecord(f"{arguments.record}: {error}") from None
    picture = picture_of(match.game, arguments.language, _seats(record))
    texts = picture.texts
    print(f"{texts(match.game.spec.title)}: {', '.join(picture.names)}")
    for event in match.history:
        if line := picture.narrate(event.whole()):
            print(line.striptags())
    if match.state.player != OVER:
        print(texts("The game is not finished."))
    elif ending := picture.ending(match.state.outcome()["reason"]):
        print(ending)


def _read_json(path: Path) -> Any:
    """From bytes, `json` finds the encoding by itself, byte-order marks and UTF-16 included."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
        if len(content) > LARGEST_FILE:
            raise InvalidRecord(f"the file is over {LARGEST_FILE >> 20} MB, far too large for a record")
        return json.loads(content)
    except OSError as error:
        raise InvalidRecord(f"cannot read the file: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InvalidRecord("the file is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        raise InvalidRecord(f"the file is not valid JSON, and may have been cut: {error}") from None
    except InvalidRecord:
        raise
    except (RecursionError, ValueError):
        raise InvalidRecord("the file holds JSON that is too deep or too large for a record") from None


def _seats(record: Any) -> list[tuple[str | None, str | None]]:
    """A table's record says who sat where. That is no part of the game, so what is not usable is passed over."""
    seats = record.get("seats")
    if not isinstance(seats, list) or not all(isinstance(seat, dict) for seat in seats):
        return []
    return [(_printable(seat.get("name")), _printable(seat.get("bot"))) for seat in seats]


def _printable(value: object) -> str | None:
    return "".join(filter(is_printable, value)) if isinstance(value, str) else None
