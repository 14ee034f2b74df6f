"""Compiles the engine with mypyc when building a wheel on a machine with a C compiler."""

import sys
from pathlib import Path

from setuptools import setup

HOT = ["core/rng.py", "core/events.py", "core/state.py", "core/game.py", "bots/simple.py", "games/*/[a-z]*.py"]


def extensions():
    if "bdist_wheel" not in sys.argv:
        return []
    from mypyc.build import mypycify

    return mypycify([str(path) for pattern in HOT for path in sorted(Path("src/tablee").glob(pattern))])


setup(ext_modules=extensions())
