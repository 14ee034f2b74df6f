"""The pool on a mock of Windows, where Python refuses more than 61 workers."""

from concurrent.futures import ProcessPoolExecutor, process
from types import SimpleNamespace

import pytest

from tablee import lab
from tablee.processes import pool


def test_64_jobs_play_the_same_games_as_one(monkeypatch):
    for module in (process, pool):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(ValueError, match="61"):
        ProcessPoolExecutor(64)
    # Starting them all would take long, and two play every batch as well.
    spawn = ProcessPoolExecutor._spawn_process
    monkeypatch.setattr(ProcessPoolExecutor, "_spawn_process", lambda self: len(self._processes) < 2 and spawn(self))
    one, many = (lab.run("karts", games=70, options={"max_rounds": 2}, seed=1, jobs=jobs).json() for jobs in (1, 64))
    assert many == one
