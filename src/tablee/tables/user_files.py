"""Users' tracks, missions and records are read and checked in workers of their own, which give way to all else."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from tablee.core.errors import InvalidOption, TableeError
from tablee.core.messages import N_, quote
from tablee.core.options import Document
from tablee.core.registry import spec_of
from tablee.core.spec import implied_by
from tablee.display.texts import LANGUAGES, Texts, notes_in_words
from tablee.files.archives import unarchived
from tablee.files.parsing import parse_record
from tablee.tables.bots.workers import PoolMaker, Workers
from tablee.tables.live.slow_work import SetUpThread
from tablee.tables.model import limits
from tablee.tables.model.refusals import TooMany
from tablee.tables.model.saved_games import SavedGame, saved_games

LARGEST_RECORD = 4_000_000
SMALL_FILE = 250_000
LONGEST_READING = 120.0
BUSY = N_("the server is busy reading other files: try again in a moment")

T = TypeVar("T")


class FileReaders:
    """One large file is read at a time, and beside it one small one."""

    def __init__(self, set_up: SetUpThread, new_pool: PoolMaker) -> None:
        self._set_up = set_up
        self._for_small = Workers(new_pool, 1, 5, LONGEST_READING)
        self._for_large = Workers(new_pool, 1, 15, LONGEST_READING)
        self._bytes_held = 0

    async def read(self, size: int, call: Callable[..., T], *arguments: object) -> T:
        workers = self._for_small if size <= SMALL_FILE else self._for_large
        if workers.busy >= limits.MOST_FILES_WAITING:
            raise TooMany(BUSY)
        try:
            return await workers.run(call, *arguments)
        except (BrokenExecutor, TimeoutError):
            raise TableeError(N_("the file took too long or too much memory to read")) from None

    async def set_up(self, values: Iterable[object], call: Callable[..., T], *arguments: object) -> T:
        """A call that checks these options' values. That is slow only if one is a file's content."""
        if any(isinstance(value, Mapping) for value in values):
            return await self.read(0, call, *arguments)
        return await self._set_up.run(call, *arguments)

    @contextmanager
    def holding(self) -> Iterator[Callable[[int], None]]:
        """Gives the function that counts an upload's bytes as they arrive, and refuses those past the limit."""
        held = 0

        def hold(size: int) -> None:
            nonlocal held
            if self._bytes_held + size > limits.MOST_BYTES_WAITING:
                raise TooMany(BUSY)
            held += size
            self._bytes_held += size

        try:
            yield hold
        finally:
            self._bytes_held -= held

    def close(self) -> None:
        self._for_small.close()
        self._for_large.close()


def checked_document(path: str, game_id: str, option_name: str, file_name: str, language: str) -> str:
    """As JSON: the `document` in a file, the options that it `implies`, and its reader's `notes`.

    The tab keeps these, and may change its language, so `notes_in` has the notes in each.
    """
    spec = spec_of(game_id)
    option = next((option for option in spec.options if option.name == option_name), None)
    if not isinstance(option, Document):
        raise InvalidOption(N_("{game} takes no file as {name}"), game=spec.id, name=quote(option_name))
    document = option.parse(file_name, Path(path).read_bytes())
    said = {each: notes_in_words(Texts(each, spec.package), document) for each in LANGUAGES}
    implies = implied_by(spec, {option_name: document})
    return json.dumps({"document": document, "implies": implies, "notes": said[language], "notes_in": said})


def checked_record(path: str) -> list[SavedGame]:
    """The game in a file, or each game of a series. Raises InvalidRecord."""
    return saved_games(parse_record(Path(path).read_bytes()))


def checked_record_in(path: str, name: str) -> list[SavedGame]:
    """The same, for one file of an archive."""
    return saved_games(parse_record(unarchived(path, name, LARGEST_RECORD)))
