"""Some tests need a program that `make test` can install on Debian only."""

import os

import pytest


def lacking(what):
    """Elsewhere they are skipped, and say so. In CI nothing may be."""
    (pytest.fail if os.environ.get("TABLEE_EVERY_TEST") else pytest.skip)(what)
