"""Temporary files, by which the server and its workers share what is too large to send."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PREFIX = "tablee-"

_written: list[str] = []


def written(content: bytes) -> str:
    """The path of a new file, which the server is to remove. If the server is killed, the worker that wrote it does."""
    descriptor, path = tempfile.mkstemp(prefix=PREFIX)
    _written[:] = [*(earlier for earlier in _written if Path(earlier).exists()), path]
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
    except OSError:
        remove([path])
        raise
    return path


@contextmanager
def empty_file() -> Iterator[Path]:
    descriptor, path = tempfile.mkstemp(prefix=PREFIX)
    os.close(descriptor)
    try:
        yield Path(path)
    finally:
        remove([path])


def remove(paths: Iterable[str]) -> None:
    for path in paths:
        with suppress(OSError):  # Windows keeps a file while it is mapped
            Path(path).unlink()


def remove_all() -> None:
    remove(_written)
