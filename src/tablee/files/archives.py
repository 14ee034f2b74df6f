"""Several files in one, as a ZIP archive."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath

from tablee.core.errors import InvalidRecord
from tablee.core.messages import N_

MOST_FILES = 2000
DAMAGED = N_("the archive is damaged, cut or locked")

Source = str | bytes  # an archive's path, or its content


def archived(files: Mapping[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def json_files_in(path: str) -> list[str]:
    names = names_in(path, ".json")
    if not names:
        raise InvalidRecord(N_("the archive holds no saved game"))
    if len(names) > MOST_FILES:
        raise InvalidRecord(N_("the archive holds over {most} games"), most=MOST_FILES)
    return names


def names_in(source: Source, suffix: str) -> list[str]:
    """Without the hidden ones, which macOS adds to an archive that it makes."""
    with _opened(source) as archive:
        names = dict.fromkeys(archive.namelist())
    return [name for name in names if name.lower().endswith(suffix) and not PurePosixPath(name).name.startswith(".")]


def unarchived(source: Source, name: str, largest: int) -> bytes:
    with _opened(source) as archive:
        # The other methods unpack without limit.
        if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise NotImplementedError
        with archive.open(name) as file:
            content = file.read(largest + 1)
    if len(content) > largest:
        raise InvalidRecord(N_("the file is over {size} MB"), size=largest // 1_000_000)
    return content


@contextmanager
def _opened(source: Source) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError):
        raise InvalidRecord(DAMAGED) from None
