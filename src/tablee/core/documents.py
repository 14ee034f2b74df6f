"""Options that hold a whole document, such as a track, so that a record stands alone."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeGuard

from tablee.core.errors import InvalidOption, listing
from tablee.core.events import Json
from tablee.core.options import Option
from tablee.core.texts import N_

LARGEST_FILE = 20_000_000

FilePath = str | os.PathLike[str]


class Note:
    """Something that a reader had to decide for the user. Like an error, it keeps its wording and its facts apart."""

    def __init__(self, wording: str, /, **facts: object) -> None:
        self.wording = wording
        self.facts = facts

    def __str__(self) -> str:
        return self.wording.format(**self.facts)


class Noted(Json):
    """Content that comes with notes, to be shown to whoever opened the file."""

    def __init__(self, content: Json, notes: Sequence[Note]) -> None:
        super().__init__(content)
        self.notes = list(notes)


@dataclass(frozen=True, kw_only=True)
class Document(Option):
    """One of the game's own, named in `choices`, or a user's. Either way it settles to its content.

    `built_in` gives one by name, `parse` reads a file from its name and bytes, and `vet` returns a clean copy of
    content from anywhere. The last two raise InvalidOption. Content has a `name`, which is the user's text.
    What `parse` gives may be `Noted`.
    """

    kind = "document"
    default: str
    choices: Mapping[str, str]
    suffixes: tuple[str, ...]
    built_in: Callable[[str], Json]
    parse: Callable[[str, bytes], Json]
    vet: Callable[[Mapping[str, object]], Json]

    def check(self, value: object, settled: Json) -> Json:
        """Never opens a path: the value may come from a client or a record."""
        if isinstance(value, Mapping):
            return self.vet(value)
        if not isinstance(value, str) or value not in self.choices:
            wording = N_("option {option} must be one of {choices}, or the content of a file, not {value}")
            self._refuse(wording, value, choices=listing(self.choices))
        return self.built_in(value)

    def values(self) -> str:
        return f"{listing(self.choices)}, or a file"


def with_files_read(options: Sequence[Option], given: Mapping[str, object]) -> Json:
    """What is given, with a file's content wherever a document is named by its path. Never for a client's options."""
    read = dict(given)
    for option in options:
        if isinstance(option, Document) and _names_a_file(path := given.get(option.name), option):
            read[option.name] = option.parse(Path(path).name, read_file(path))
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
