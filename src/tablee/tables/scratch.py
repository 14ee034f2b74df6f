"""Temporary files that a worker writes for the server. If the server is killed, the worker removes them."""

import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

PREFIX = "tablee-"

_written: list[str] = []


def written(content: bytes) -> str:
    """The path of a new file, which the server is to remove."""
    descriptor, path = tempfile.mkstemp(prefix=PREFIX)
    _written[:] = [*(earlier for earlier in _written if Path(earlier).exists()), path]
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(content)
    except OSError:
        remove([path])
        raise
    return path


def remove(paths: Iterable[str]) -> None:
    for path in paths:
        with suppress(OSError):  # Windows keeps a file while it is mapped
            Path(path).unlink()


def remove_all() -> None:
    remove(_written)
