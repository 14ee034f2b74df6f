"""Loads a game whose options may name files, such as a track."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeGuard

from tablee.core.errors import InvalidOption
from tablee.core.events import Json
from tablee.core.game import Game
from tablee.core.messages import N_
from tablee.core.options import Document, Option
from tablee.core.registry import game_named

LARGEST_FILE = 20_000_000

FilePath = str | os.PathLike[str]


def load(game_id: str, /, **options: object) -> Game:
    """A game under these options, or under `preset="…"`. A track or mission may be a path. Raises InvalidOption."""
    spec = game_named(game_id)
    return spec.build(with_files_read(spec.options, options))


def with_files_read(options: Sequence[Option], given: Mapping[str, object], folder: Path | None = None) -> Json:
    """What is given, with a file's content wherever a document is named by its path. Never for a client's options."""
    read = dict(given)
    for option in options:
        if isinstance(option, Document) and _names_a_file(path := given.get(option.name), option):
            read[option.name] = option.parse(Path(path).name, read_file(folder / path if folder else path))
    return read


def _names_a_file(value: object, option: Document) -> TypeGuard[FilePath]:
    if isinstance(value, str):
        return value not in option.choices and ("." in value or os.sep in value)
    return isinstance(value, os.PathLike)


def read_file(path: FilePath) -> bytes:
    try:
        with Path(path).open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InvalidOption(f"cannot read {os.fspath(path)}: {cause}") from None
    if len(content) > LARGEST_FILE:
        raise too_large()
    return content


def too_large() -> InvalidOption:
    return InvalidOption(N_("the file is over {size} MB"), size=LARGEST_FILE // 1_000_000)
