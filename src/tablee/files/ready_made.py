"""What is slow to make, and can be made beforehand. The pocket ships a folder of such things; a server has none."""

import hashlib
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

folder: Path | None = None


def found(key: str) -> Any:
    """None if it is not there."""
    return pickle.loads(_path(folder, key).read_bytes()) if folder and _path(folder, key).exists() else None


def ready_made(key: str, make: Callable[[], T]) -> T:
    """What is made is added to the folder, and that is how the site's build fills it."""
    made: T | None = found(key)
    if made is None:
        made = make()
        if folder:
            _path(folder, key).write_bytes(pickle.dumps(made))
    return made


def _path(place: Path, key: str) -> Path:
    return place / hashlib.sha256(key.encode()).hexdigest()[:32]
