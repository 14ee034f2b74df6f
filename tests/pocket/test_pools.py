"""The pocket's one thinker, with a stand-in for its worker."""

import asyncio
from concurrent.futures import BrokenExecutor
from types import SimpleNamespace

import pytest

from tablee.pocket import pools


class Thinker:
    """It answers when it is let, and nothing if it is stopped first."""

    def __init__(self):
        self.stops, self.is_let, self._answer = 0, True, None

    def run(self, parcel):
        self._answer = asyncio.get_running_loop().create_future()
        if self.is_let:
            answer = pools.think(parcel)
            self._answer.set_result(SimpleNamespace(to_bytes=lambda: answer))
        return self._answer

    def stop(self):
        self.stops, self.is_let = self.stops + 1, True
        if not self._answer.done():
            self._answer.set_result(None)


@pytest.fixture(autouse=True)
def own_scratch(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


def test_a_review_gives_way_to_a_search_and_errors_come_back():
    async def work():
        thinker = Thinker()
        new_pool, thinker.is_let = pools.Pools(thinker), False
        review = new_pool(1, pools.GIVES_WAY).submit(abs, -1)
        assert (await new_pool(1, 0).submit(abs, -2), thinker.stops) == (2, 0)
        assert (await new_pool(1, 10).submit(abs, -3), thinker.stops) == (3, 1)
        with pytest.raises(BrokenExecutor):
            await review
        with pytest.raises(ValueError, match="three"):
            await new_pool(1, 10).submit(int, "three")

    asyncio.run(work())


def test_a_thinker_is_stopped_once_it_is_idle_and_never_at_work(monkeypatch):
    async def work():
        thinker = Thinker()
        pool = pools.Pools(thinker)(1, 10)
        await pool.submit(abs, -1)
        thinker.is_let = False
        waiting = pool.submit(abs, -1)
        await asyncio.sleep(5 * pools.IDLE_SECONDS)
        assert (waiting.done(), thinker.stops) == (False, 0)
        thinker._answer.set_result(None)
        await asyncio.wait([waiting])
        await asyncio.sleep(5 * pools.IDLE_SECONDS)
        assert (type(waiting.exception()), thinker.stops) == (BrokenExecutor, 1)

    monkeypatch.setattr(pools, "IDLE_SECONDS", 0.05)
    asyncio.run(work())
