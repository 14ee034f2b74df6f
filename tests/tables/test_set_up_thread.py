"""Chores give way to tables in play, and only then."""

import asyncio
from contextlib import closing
from types import SimpleNamespace

import pytest

from tablee.tables.live import slow_work as set_up_thread
from tablee.tables.live.slow_work import SetUpThread


@pytest.mark.parametrize(("sockets", "rest"), [(0, 0), (10, 1), (1000, 6)])
def test_the_rest_after_a_chore_grows_with_its_cost_and_with_the_company(monkeypatch, sockets, rest):
    worked, rests = [], []
    clock = SimpleNamespace(monotonic=lambda: 100.0, thread_time=lambda: sum(worked), sleep=rests.append)
    monkeypatch.setattr(set_up_thread, "time", clock)

    async def chores():
        with closing(SetUpThread(lambda: sockets)) as thread:
            await asyncio.gather(thread.run(worked.append, 2), thread.run(worked.append, 1))

    asyncio.run(chores())
    assert rests == [0, rest]
