"""Where the pocket's work is done: a quick bot's move on the spot, and all that takes time in a second worker.

Each worker has a disk of its own, so the scratch files that a server's processes share travel with the calls.
"""

import asyncio
import pickle
import tempfile
from collections.abc import Awaitable, Callable, Collection
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import Any, Protocol, TypeVar

from tablee.processes import scratch

GIVES_WAY = (
    15  # work of this niceness is dropped for any other: nobody waits for the review of a game that they have left
)

IDLE_SECONDS = 30  # WebAssembly never gives memory back, so an idle thinker is stopped

T = TypeVar("T")


class Thinker(Protocol):
    """The second worker, which starts when it is needed. It calls `think`, and answers nothing if it is stopped."""

    def run(self, parcel: bytes) -> Awaitable[Any]: ...

    def stop(self) -> None: ...


class Pools:
    """Makes the referee's pools. They all share the one thinker, and take turns."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._turn = asyncio.Lock()
        self._at_work: SharedPool | None = None
        self._has: set[str] = set()
        self._idle: asyncio.TimerHandle | None = None

    def __call__(self, count: int, niceness: int) -> "SharedPool":
        return SharedPool(self, niceness)

    async def run(self, pool: "SharedPool", call: Callable[..., T], arguments: tuple[object, ...]) -> T:
        if pool.niceness == 0:
            return call(*arguments)
        if self._at_work and pool.niceness < GIVES_WAY <= self._at_work.niceness:
            self._stop()
        async with self._turn:
            self._at_work = pool
            if self._idle:
                self._idle.cancel()
            try:
                return await self._think(call, arguments)
            except asyncio.CancelledError:
                self._stop()
                raise
            finally:
                self._at_work = None
                self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._stop)

    async def _think(self, call: Callable[..., T], arguments: tuple[object, ...]) -> T:
        ours = _scratch_files()
        parcel = pickle.dumps((_contents(ours - self._has), self._has - ours, pickle.dumps((call, arguments))))
        self._has = ours
        answer = await self._thinker.run(parcel)
        if not answer:
            self._has = set()
            raise BrokenExecutor
        made, error, result = pickle.loads(answer.to_bytes())
        _write(made)
        self._has |= made.keys()
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    def _stop(self) -> None:
        self._has = set()
        self._thinker.stop()


class SharedPool:
    def __init__(self, pools: Pools, niceness: int) -> None:
        self._pools, self.niceness = pools, niceness

    def submit(self, call: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        return asyncio.ensure_future(self._pools.run(self, call, arguments))

    def kill(self) -> None:
        """A call that is given up has stopped the thinker already."""


def think(parcel: bytes) -> bytes:
    """In the thinker."""
    new, gone, work = pickle.loads(parcel)
    _write(new)
    scratch.remove(gone)
    before, error, result = _scratch_files(), None, None
    try:
        call, arguments = pickle.loads(work)
        result = call(*arguments)
    except Exception as raised:  # noqa: BLE001 - it is raised where the call was made
        error = raised
    return pickle.dumps((_contents(_scratch_files() - before), error, result))


def _scratch_files() -> set[str]:
    return set(map(str, Path(tempfile.gettempdir()).glob(f"{scratch.PREFIX}*")))


def _contents(paths: Collection[str]) -> dict[str, bytes]:
    return {path: Path(path).read_bytes() for path in paths}


def _write(files: dict[str, bytes]) -> None:
    for path, content in files.items():
        Path(path).write_bytes(content)
