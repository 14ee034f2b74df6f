"""A server under load, on loopback: how long a move takes to reach the other seat, and how much memory that needs.

Each table has two people, each with a socket. Moves are due at random times whatever the server's speed, and a
move's delay counts from when it was due, so a server that falls behind cannot hide it.
"""

import argparse
import asyncio
import gc
import html
import json
import multiprocessing
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any

import psutil
import worst_cases
from websockets.asyncio.client import connect

import tablee

Json = dict[str, Any]
WARM_UP_SECONDS = 3
LONG_GAME = 10_000
SAMPLE = 300
PLAYS = re.compile(r'data-play="([^"]*)"')


class Client:
    """HTTP with kept connections, and far lighter than a real client, since it shares the cores with the server."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[float, asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def call(self, path: str, body: Json | None = None, token: str = "") -> bytes:
        while self._idle and time.monotonic() - self._idle[-1][0] > 2:
            self._idle.pop()[2].close()
        reader, writer = self._idle.pop()[1:] if self._idle else await asyncio.open_connection("127.0.0.1", self.port)
        content = "" if body is None else json.dumps(body)
        lines = [
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1",
            "Host: localhost",
            f"Authorization: Bearer {token}" if path.startswith("/api") else f"Cookie: tablee_visitor={token}",
            "Accept-Encoding: identity" if path.startswith("/api") else "Accept-Encoding: gzip",
            "Content-Type: application/json",
            f"Content-Length: {len(content)}",
        ]
        writer.write("\r\n".join([*lines, "", content]).encode())
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
        self._idle.append((time.monotonic(), reader, writer))
        if head[9:10] != b"2":
            raise RuntimeError(f"{path} was refused: {answer!r}")
        return answer


class Pair:
    """Two programs at a table, which move at random through the API."""

    def __init__(self, client: Client, game_id: str, options: Json | None = None) -> None:
        self.client, self.game_id, self.options = client, game_id, options or {}
        self.views: list[Json] = [{}, {}]
        self.arrived = asyncio.Condition()
        self.listeners: list[asyncio.Task[None]] = []

    async def open(self) -> None:
        for listener in self.listeners:
            listener.cancel()
        table = {"game": self.game_id, "options": self.options, "seats": ["me", "open"]}
        made = json.loads(await self.client.call("/api/tables", table))
        self.id, self.views = made["id"], [{}, {}]
        guest = json.loads(await self.client.call(f"/api/tables/{self.id}/seats/1", {"name": "Guest"}))
        self.tokens = [made["token"], guest["token"]]
        self.listeners = [asyncio.create_task(self._listen(seat)) for seat in (0, 1)]
        await self._reach(1, (0, 1))

    async def move(self, choose: Callable[[list[str]], str] = random.choice) -> float:
        """When the other seat had it."""
        seat, seq = 0 if self.views[0]["moves"] else 1, self.views[0]["seq"]
        answer = asyncio.create_task(self._send(seat, seq, choose(self.views[seat]["moves"])))
        async with asyncio.timeout(60):
            await self._reach(seq + 1, (1 - seat,))
        arrived = time.monotonic()
        await answer
        await self._reach(seq + 1, (seat,))
        if self.views[0]["over"]:
            await self.open()
        return arrived

    async def _send(self, seat: int, seq: int, move: str) -> None:
        await self.client.call(f"/api/tables/{self.id}/moves", {"seq": seq, "move": move}, self.tokens[seat])

    async def _show(self, seat: int, view: Json) -> None:
        self.views[seat] = view
        async with self.arrived:
            self.arrived.notify_all()

    async def _reach(self, seq: int, seats: tuple[int, ...]) -> None:
        async with self.arrived:
            await self.arrived.wait_for(lambda: all(self.views[seat].get("seq") == seq for seat in seats))

    async def _listen(self, seat: int) -> None:
        address = f"ws://127.0.0.1:{self.client.port}/api/tables/{self.id}/live"
        async with connect(address, proxy=None, ping_interval=None, compression=None) as socket:
            await socket.send(json.dumps({"token": self.tokens[seat]}))
            async for frame in socket:
                await self._show(seat, json.loads(frame))


class PairOfPages(Pair):
    """Two browsers, each sent the drawing of every change. They choose from "Moves as a list", which adds to it."""

    async def _send(self, seat: int, seq: int, move: str) -> None:
        await self.client.call(f"/t/{self.id}/moves", {"seq": seq, "moves": [move]}, self.tokens[seat])

    async def _listen(self, seat: int) -> None:
        address = f"ws://127.0.0.1:{self.client.port}/t/{self.id}/live"
        cookie, listed = {"Cookie": f"tablee_visitor={self.tokens[seat]}"}, [""]
        async with connect(address, proxy=None, ping_interval=None, additional_headers=cookie) as socket:
            wish = {"number": 0, "latest": 0, "position": 0, "lists": True}
            await socket.send(json.dumps(wish))
            async for news in socket:
                if not (frame := json.loads(news)["frame"]):
                    continue
                if "moves" in frame["changes"]:
                    listed = [listed[line] if isinstance(line, int) else line for line in frame["changes"]["moves"]]
                await socket.send(
                    json.dumps({**wish, "position": frame["position"], "after": frame["seq"], "waits": True})
                )
                moves = [json.loads(html.unescape(plan))[0] for plan in PLAYS.findall("".join(listed))]
                await self._show(seat, {"seq": frame["seq"], "over": frame["over"], "moves": moves})


async def delays_at(pairs: list[Pair], rate: float, seconds: float) -> list[float]:
    free: asyncio.Queue[Pair] = asyncio.Queue()
    for pair in pairs:
        free.put_nowait(pair)

    async def one_move(due: float) -> float:
        pair = await free.get()
        arrived = await pair.move()
        free.put_nowait(pair)
        return arrived - due

    due, moves = time.monotonic(), []
    for _ in range(round(rate * seconds)):
        due += random.expovariate(rate)
        await asyncio.sleep(due - time.monotonic())
        moves.append(asyncio.create_task(one_move(due)))
    return await asyncio.gather(*moves)


async def early_and_late(client: Client) -> None:
    """In turn, at a new table and at an old one. Two who always choose the last move never finish Hungry Monkey."""
    new, old = (Pair(client, "monkey", {"max_rounds": 1_000_000, "beans": True}) for _ in range(2))
    times: dict[Pair, list[float]] = {new: [], old: []}
    await new.open()
    await old.open()
    while old.views[0]["seq"] < LONG_GAME:
        await old.move(lambda moves: moves[-1])
    for _ in range(SAMPLE):
        for pair, taken in times.items():
            began = time.monotonic()
            taken.append(await pair.move(lambda moves: moves[-1]) - began)
    first, last = (1000 * statistics.median(taken) for taken in times.values())
    print(f"A move takes {first:.2f} ms among the first {SAMPLE}, {last:.2f} ms after {LONG_GAME}: {last / first:.2f}×")


async def measure(port: int, server: psutil.Process, wanted: argparse.Namespace, kind: type[Pair]) -> list[float]:
    """The server's processor time for a move, at each rate."""
    client, games = Client(port), wanted.games.split(",")
    pairs = [kind(client, games[number % len(games)]) for number in range(wanted.tables)]
    for pair in pairs:
        await pair.open()
    gc.collect()
    gc.disable()  # a pause here would be blamed on the server
    cases = [*worst_cases.CASES * wanted.worst, *[worst_cases.full_lab] * wanted.lab]
    with worst_cases_running(port, cases) if cases else nullcontext():
        costs = await measure_rates(pairs, server, wanted)
    if wanted.long_game:
        await early_and_late(client)
    return costs


async def measure_rates(pairs: list[Pair], server: psutil.Process, wanted: argparse.Namespace) -> list[float]:
    games, costs = wanted.games.split(","), []
    await delays_at(pairs, wanted.rates[0], WARM_UP_SECONDS)
    door = "pages" if isinstance(pairs[0], PairOfPages) else "the API"
    print(
        f"{len(pairs)} tables of {', '.join(games)}, by {door}; {2 * len(pairs)} sockets; compiled: {tablee.COMPILED}"
    )
    print("moves/s asked    made   median      p99    worst   server's core    a move   memory")
    for rate in wanted.rates:
        began, used = time.monotonic(), sum(server.cpu_times()[:2])
        delays = await delays_at(pairs, rate, wanted.seconds)
        took, used = time.monotonic() - began, sum(server.cpu_times()[:2]) - used
        median, high, worst = statistics.median(delays), statistics.quantiles(delays, n=100)[-1], max(delays)
        memory = sum(each.memory_info().rss for each in (server, *server.children(recursive=True)))
        times = "".join(f"{1000 * delay:6.0f} ms" for delay in (median, high, worst))
        costs.append(used / len(delays))
        load = f"{used / took:15.0%} {1000 * costs[-1]:6.2f} ms {memory / 1e6:5.0f} MB"
        print(f"{rate:13} {len(delays) / took:7.0f}{times} {load}", flush=True)
        if high > 2:
            break
    return costs


@contextmanager
def worst_cases_running(port: int, cases: list[worst_cases.Case]) -> Iterator[None]:
    """In a process of their own, so that sending their files delays none of the moves that are timed."""
    context = multiprocessing.get_context("spawn")
    stop = context.Event()
    process = context.Process(target=worst_cases.run_until, args=(f"http://127.0.0.1:{port}", stop, cases), daemon=True)
    process.start()
    yield
    stop.set()
    process.join()
    if process.exitcode:
        sys.exit("a worst case stopped early, so these figures do not count")


@contextmanager
def running_server() -> Iterator[tuple[int, psutil.Process]]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tablee", "serve", "--no-browser", "--port", "0", "--database", f"{folder}/db"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
            try:
                port = re.search(r":(\d+)/", process.stdout.readline() if process.stdout else "")
                yield int(port[1]) if port else sys.exit("the server did not start"), psutil.Process(process.pid)
            finally:
                process.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--rates", type=int, nargs="+", default=[200, 400, 600, 800, 1000], help="moves a second")
    parser.add_argument("--seconds", type=float, default=20, help="at each rate")
    parser.add_argument("--games", default=",".join(tablee.game_ids()))
    parser.add_argument("--pages", action="store_true", help="then do the same with pages, and compare")
    parser.add_argument("--worst", action="store_true", help="beside all the cases of worst_cases.py")
    parser.add_argument("--lab", action="store_true", help="beside a full lab")
    parser.add_argument("--long-game", action="store_true", help="then compare early moves with late ones")
    wanted = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (8 * wanted.tables + 1024, most))
    costs = []
    for kind in (Pair, PairOfPages) if wanted.pages else (Pair,):
        with running_server() as (port, server):
            costs.append(asyncio.run(measure(port, server, wanted, kind)))
    for rate, api, pages in zip(wanted.rates, *costs, strict=False) if wanted.pages else ():
        print(f"At {rate} moves a second, a move costs {pages / api:.2f} times as much with pages")


if __name__ == "__main__":
    main()
