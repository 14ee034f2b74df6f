"""Every game as an environment: `vector`, `gymnasium`, `pettingzoo` and `openspiel`, each an optional extra."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tablee.adapters import gymnasium, openspiel, pettingzoo, vector

__all__ = ["gymnasium", "openspiel", "pettingzoo", "vector"]


def __getattr__(name: str) -> object:
    if name in __all__:
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
