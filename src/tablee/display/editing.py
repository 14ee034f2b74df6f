"""For the author of a game that is not packaged yet: which of its files were edited, and where an error lies."""

import traceback
from collections.abc import Iterable
from pathlib import Path

from jinja2 import TemplateSyntaxError

from tablee.core.errors import TableeError
from tablee.core.messages import N_
from tablee.core.registry import unpackaged


class GameFault(TableeError):
    """An unpackaged game's own template or code has raised an error."""


class Watcher:
    """Notices the files of some folders being edited, added or removed. `edition` rises each time."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self._folders = list(folders)
        self._stamps = self._read()
        self.edition = 0

    def edited(self) -> set[Path]:
        """Since it was last asked."""
        before, self._stamps = self._stamps, self._read()
        paths = {path for path, _, _ in before ^ self._stamps}
        self.edition += bool(paths)
        return paths

    def _read(self) -> set[tuple[Path, int, int]]:
        stamps = set()
        for path in (path for folder in self._folders for path in folder.rglob("*")):
            try:
                found = path.stat()
            except OSError:  # an editor's passing file, or its lock
                continue
            stamps.add((path, found.st_mtime_ns, found.st_size))
        return stamps


def places_of(error: BaseException) -> list[tuple[Path, int]]:
    """Each file and line on the way to an error, the nearest first. A template's are those of its source."""
    places = []
    for frame, line in traceback.walk_tb(error.__traceback__):
        template = frame.f_globals.get("__jinja_template__")  # Jinja corrects the lines of a page, but not of a macro
        places.append((Path(frame.f_code.co_filename), template.get_corresponding_lineno(line) if template else line))
    if isinstance(error, TemplateSyntaxError):  # that of an open comment has its file for a name
        places.append((Path(error.filename or error.name or ""), error.lineno))
    return places[::-1]


def described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error.message if isinstance(error, TemplateSyntaxError) else error}"


def fault_behind(error: BaseException) -> GameFault | None:
    """The error as its author should read it, if it arose in an unpackaged game."""
    for path, line in places_of(error):
        for _, folder in unpackaged().values():
            if path.is_relative_to(folder):
                wording = N_("the game has a fault in {file}, line {line} ({fault})")
                return GameFault(wording, file=path.relative_to(folder).as_posix(), line=line, fault=described(error))
    return None
