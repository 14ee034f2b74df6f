"""The same track or mission often comes again, as with each record of a batch, so it is checked once and kept.

It is kept packed by `marshal`: that tells 1 from true, and unpacks quickly to a copy that its caller may change.
"""

import marshal
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar

from tablee.core.events import Json

KEPT = 16
# The last version of `marshal` whose output depends on values alone, and not on which objects are shared.
BY_VALUE = 2

T = TypeVar("T")


def packed(content: Any) -> bytes:
    return marshal.dumps(content, BY_VALUE)


def unpacked(content: bytes) -> Any:
    return marshal.loads(content)


def kept_by_value(make: Callable[[T], Json]) -> Callable[[T], Json]:
    """Like `lru_cache`, for a function of plain data. Each caller gets a copy of its own."""
    made = lru_cache(KEPT)(lambda key: marshal.dumps(make(unpacked(key))))

    @wraps(make)
    def copy_of(given: T) -> Json:
        try:
            key = packed(given)
        except ValueError:
            return make(given)
        copy: Json = unpacked(made(key))
        return copy

    return copy_of
