"""A real Dask scheduler and two real workers, on the loopback."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

import tablee
from tablee import lab
from tablee.lab import cluster
from tests.lab import guests
from tests.servers import PATIENCE, TABLEE

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def dask(tmp_path):
    """Starts a scheduler, and a worker for each set of variables. They run in a folder that has none of our bots."""
    folder = tmp_path / "cluster"
    folder.mkdir()

    def launch(program, *arguments, **variables):
        log = stack.enter_context((folder / f"{program}.log").open("a"))
        words = [sys.executable, "-m", f"distributed.cli.dask_{program}", "--scheduler-file", "at.json", *LOOPBACK]
        environment = os.environ | variables | {"DASK_TEMPORARY_DIRECTORY": str(folder)}
        process = subprocess.Popen([*words, *arguments], cwd=folder, env=environment, stdout=log, stderr=log)
        stack.callback(process.wait)
        stack.callback(process.kill)
        return process

    def start(*workers):
        launch("scheduler", "--port", "0")
        started = [launch("worker", "--no-nanny", "--nthreads", "2", **variables) for variables in workers]
        deadline = time.monotonic() + 3 * PATIENCE
        while (folder / "worker.log").read_text().count("Registered to") < len(workers):
            assert time.monotonic() < deadline, (folder / "scheduler.log").read_text()
            time.sleep(0.1)
        return json.loads((folder / "at.json").read_text())["address"], started

    with ExitStack() as stack:
        yield start


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGKILL")
def test_a_worker_killed_in_mid_run_changes_nothing_and_losing_all_keeps_what_was_played(dask, tmp_path, monkeypatch):
    address, (doomed, survivor) = dask({"DOOMED": "1"}, {})
    shutil.copy(guests.__file__, tmp_path / "my_module.py")
    command = [*TABLEE, "lab", "karts", "--games", "150", "--seed", "3", "--bots", "my_module:Mortal,normal", "--json"]
    there, here = (
        subprocess.run([*command, *where], cwd=tmp_path, stdout=subprocess.PIPE, text=True, check=True).stdout
        for where in (["--cluster", address], ["--jobs", "1"])
    )
    assert (doomed.poll(), survivor.poll()) == (-signal.SIGKILL, None)
    assert json.loads(there)["games"] == 150
    assert there == here

    monkeypatch.setattr(cluster, "SECONDS_WITHOUT_WORKERS", 1)
    with pytest.raises(tablee.TableeError, match="has had no worker") as lost:
        lab.run("karts", games=10**6, seed=3, cluster=address, progress=lambda games: survivor.kill())
    results = lost.value.results
    assert results.rows() == lab.run("karts", games=results.games, seed=3).rows()


def test_an_address_with_no_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "SECONDS_TO_CONNECT", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(tablee.TableeError, match=f"no Dask scheduler answers at {address}"):
            lab.run("karts", cluster=address)


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(tablee.TableeError, match=r"tablee\[cluster\]"):
        lab.run("karts", cluster="unused")
