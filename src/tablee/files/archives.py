"""Several files in one, as a ZIP archive."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from tablee.core.errors import InvalidRecord
from tablee.core.messages import N_

MOST_FILES = 2000
VISIBLE_JSON = re.compile(r"(?:^|/)[^./][^/]*\.json$", re.IGNORECASE)


def archived(files: Mapping[str, str]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def json_files_in(path: str) -> list[str]:
    """Without the hidden ones, which macOS adds to an archive that it makes."""
    with _opened(path) as archive:
        names = [name for name in dict.fromkeys(archive.namelist()) if VISIBLE_JSON.search(name)]
    if not names:
        raise InvalidRecord(N_("the archive holds no saved game"))
    if len(names) > MOST_FILES:
        raise InvalidRecord(N_("the archive holds over {most} games"), most=MOST_FILES)
    return names


def unarchived(path: str, name: str, largest: int) -> bytes:
    with _opened(path) as archive:
        # The other methods unpack without limit.
        if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise NotImplementedError
        with archive.open(name) as file:
            content = file.read(largest + 1)
    if len(content) > largest:
        raise InvalidRecord(N_("the file is over {size} MB"), size=largest // 1_000_000)
    return content


@contextmanager
def _opened(path: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError):
        raise InvalidRecord(N_("the archive is damaged, cut or locked")) from None
