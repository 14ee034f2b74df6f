"""Checks of what every environment is given."""

import operator
from typing import Any

from tablee.core.errors import InvalidOption
from tablee.core.messages import quote


def whole_number(name: str, value: Any) -> int:
    """NumPy's integers and PyTorch's will do."""
    try:
        if not isinstance(value, bool):
            return operator.index(value)
    except TypeError:
        pass
    raise InvalidOption(f"{name} must be a whole number, not {quote(value)}")


def checked_seed(seed: object) -> int | None:
    return None if seed is None else whole_number("seed", seed)
