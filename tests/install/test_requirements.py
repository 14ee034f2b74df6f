import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]


@pytest.mark.parametrize(
    ("system", "machine", "extras"),
    [("win32", "ARM64", set()), ("win32", "AMD64", {"binary"}), ("darwin", "arm64", {"binary"})],
)
def test_the_postgresql_driver_is_binary_only_where_there_is_one(system, machine, extras):
    where = {"sys_platform": system, "platform_machine": machine}
    drivers = [each for each in map(Requirement, PROJECT["dependencies"]) if each.name == "psycopg"]
    needed = [each for each in drivers if not each.marker or each.marker.evaluate(where)]
    assert needed
    assert {extra for each in needed for extra in each.extras} == extras
