"""Every game as an environment of the research libraries: `pettingzoo` and `openspiel`, each an optional extra."""

import importlib
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tablee.adapters import openspiel, pettingzoo

__all__ = ["openspiel", "pettingzoo"]


def __getattr__(name: str) -> object:
    if name in __all__:
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        advice = f'tablee.adapters.{extra} needs the extra {extra}: pip install "tablee[{extra}]"'
        raise ModuleNotFoundError(advice, name=module)
