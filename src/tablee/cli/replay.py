"""`tablee replay`."""

import argparse
from collections.abc import Callable
from pathlib import Path

from tablee.core import records
from tablee.core.errors import InvalidRecord
from tablee.core.state import OVER
from tablee.display.texts import LANGUAGES
from tablee.files.parsing import parse_record
from tablee.tables.model.authors import Chronicle, Credits, sitters_of

LARGEST_FILE = 64 * 1024 * 1024


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("replay", help="check a record and print its log")
    parser.add_argument("record", type=Path, metavar="RECORD.json")
    parser.add_argument("--language", choices=LANGUAGES, default="en", help="of the log (default: en)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from tablee.display.picture import picture_of
    from tablee.pages.narration import Narrator

    try:
        record = parse_record(_read(arguments.record))
        game, start, steps = records.read(record)
        transcript = Chronicle(game, start, Credits.read(record))
        transcript.replay(steps)
        records.verify(record, transcript.state)
    except InvalidRecord as error:
        raise InvalidRecord(f"{arguments.record}: {error}") from None
    sitters = sitters_of(record, game.players)
    picture = picture_of(game, arguments.language, sitters)
    texts = picture.texts
    print(f"{texts(transcript.game.spec.title)}: {', '.join(picture.names)}")
    for line in Narrator(game, arguments.language, sitters, whole=True).log(transcript.entries):
        print(line.striptags())
    if transcript.state.player != OVER:
        print(texts.common("The game is not finished."))
    elif ending := picture.ending(transcript.state.outcome()["reason"]):
        print(ending)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InvalidRecord(f"cannot read the file: {error.strerror}") from None
    if len(content) > LARGEST_FILE:
        raise InvalidRecord(f"the file is over {LARGEST_FILE >> 20} MB, far too large for a record")
    return content
