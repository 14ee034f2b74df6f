"""The costliest things that one visitor can ask of a server. Each function keeps one going until it is cancelled.

`python benchmarks/load.py --worst` runs `CASES` beside its ordinary tables, and `--lab` runs `full_lab`.
Each counts its rounds in `done`.
"""

import asyncio
import json
import math
import os
import random
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import count, product
from multiprocessing.synchronize import Event
from pathlib import Path
from typing import Any

import httpx

Json = dict[str, Any]
MANY_TRADES = Path(__file__).parents[1] / "tests" / "games" / "monkey" / "many_trades.json"
LARGEST_FILE = 20_000_000
SECONDS_A_TURN = 2.0  # of the person in each race
PAUSE = 1.0  # between rounds, which keeps within the server's rates


class Visitor(httpx.AsyncClient):
    def __init__(self, url: str) -> None:
        token = secrets.token_urlsafe(24)
        headers = {"Cookie": f"tablee_visitor={token}", "Authorization": f"Bearer {token}"}
        super().__init__(base_url=url, headers=headers, timeout=None, trust_env=False)

    async def ask(self, path: str, body: Json | None = None, status: int | None = None, **more: Any) -> httpx.Response:
        answer = await self.request("GET" if body is None and not more else "POST", path, json=body, **more)
        if answer.status_code != status if status else answer.is_error:
            raise RuntimeError(f"{path} gave {answer.status_code}: {answer.text[:300]}")
        return answer

    async def open_table(self, game: str, options: Json, seats: list[str]) -> str:
        table = {"game": game, "options": options, "seats": seats, "names": [""] * len(seats)}
        return (await self.ask("/tables", table)).json()["url"].split("/")[2]

    async def play_a_turn(self, table_id: str) -> bool:
        """Look at the page, and move if it is time to. Says whether the game goes on."""
        await self.ask(f"/t/{table_id}/scene")
        table = (await self.ask(f"/api/tables/{table_id}")).json()
        if table["moves"]:
            await self.ask(f"/api/tables/{table_id}/moves", {"seq": table["seq"], "move": table["moves"][0]})
        return not table["over"]

    async def close_table(self, table_id: str) -> None:
        await self.ask(f"/t/{table_id}/delete", {})


async def many_trades(url: str, done: Counter[str]) -> None:
    """A Hungry Monkey record of hardly anything but trades is opened, viewed, and played on by `normal`."""
    record = json.loads(MANY_TRADES.read_bytes())
    record["seats"] = [{"name": "Trader"}] + [{"bot": "normal"}] * (record["options"]["players"] - 1)
    async with Visitor(url) as visitor:
        while True:
            table_id = (await visitor.ask("/uploads/record", record)).json()["url"].split("/")[2]
            await visitor.ask(f"/t/{table_id}")
            for _ in range(5):
                await visitor.play_a_turn(table_id)
                await asyncio.sleep(PAUSE / 2)
            await visitor.close_table(table_id)
            done["Monkey records"] += 1


async def many_races(url: str, done: Counter[str]) -> None:
    """Fifty kinds of Formula D race at once, each with a person, who fetches its page, and three bots."""

    async def race(track: str | Json, street: bool, laps: int) -> None:
        await asyncio.sleep(random.uniform(0, SECONDS_A_TURN))
        while True:
            options = {"track": track, "street": street, "laps": laps}
            table_id = await visitor.open_table("formula", options, ["me", "normal", "normal", "normal"])
            while await visitor.play_a_turn(table_id):
                done["turns of races"] += 1
                await asyncio.sleep(SECONDS_A_TURN)
            await visitor.close_table(table_id)

    tracks = ["monaco", "race-city", *(round_track(spaces) for spaces in (120, 140, 160))]
    kinds = product(tracks, (False, True), range(1, 6))
    async with Visitor(url) as visitor:
        await asyncio.gather(*(race(*kind) for kind in kinds))


async def large_uploads(url: str, done: Counter[str]) -> None:
    """Six GPX files of 20 MB at once."""
    content = await asyncio.to_thread(dense_gpx)

    async def upload() -> None:
        while True:
            await visitor.ask("/uploads/formula/track?name=lap.gpx", content=content)
            done["GPX files"] += 1

    async with Visitor(url) as visitor:
        await asyncio.gather(*(upload() for _ in range(6)))


async def nested_xml(url: str, done: Counter[str]) -> None:
    """20 MB of tags that never close."""
    content = b"<gpx>" + b"<a>" * (LARGEST_FILE // 3 - 2)
    async with Visitor(url) as visitor:
        while True:
            await visitor.ask("/uploads/formula/track?name=nested.gpx", status=422, content=content)
            done["nested files"] += 1
            await asyncio.sleep(PAUSE)


async def first_pages(url: str, done: Counter[str]) -> None:
    """The first page of a race on the largest track there can be, and each time a different one."""
    async with Visitor(url) as visitor:
        for number in count():
            track = round_track(500, 19_900 - number % 1000) | {"theme": "city"}
            table_id = await visitor.open_table("formula", {"track": track}, ["me", "normal"])
            await visitor.ask(f"/t/{table_id}")
            await visitor.close_table(table_id)
            done["first pages"] += 1


async def full_lab(url: str, done: Counter[str]) -> None:
    """As many runs as the lab takes, each followed as its page would."""

    async def follow(game: str, options: Json) -> None:
        async with Visitor(url) as visitor:
            for seed in count():
                wish = {"variants": [{"options": {}}, {"options": options}], "games": 100_000, "seed": seed}
                run = (await visitor.ask(f"/lab/{game}", wish)).json()["id"]
                while not (await visitor.ask(f"/lab-runs/{run}")).json()["is_over"]:
                    done["reports of the lab"] += 1

    variants = {
        "karts": {"laps": 2},
        "tactik": {"teams": True},
        "formula": {"advanced": True},
        "crusade": {"boards": 1},
    }
    await asyncio.gather(*(follow(*variant) for variant in variants.items()))


Case = Callable[[str, Counter[str]], Awaitable[None]]
CASES: tuple[Case, ...] = (
    many_trades,
    many_races,
    large_uploads,
    nested_xml,
    first_pages,
)


def run_until(url: str, stop: Event, chosen: Sequence[Case]) -> None:
    """All of them at once. If one fails, so does this."""

    async def run() -> None:
        cases = asyncio.gather(*(case(url, done) for case in chosen))
        while not stop.is_set() and not cases.done():
            await asyncio.wait([cases], timeout=0.2)
        cases.cancel()
        with suppress(asyncio.CancelledError):
            await cases

    os.nice(10)  # a visitor's own work would be done on their machine
    done: Counter[str] = Counter()
    asyncio.run(run())
    print("Meanwhile:", ", ".join(f"{rounds} {what}" for what, rounds in done.items()), flush=True)


def dense_gpx() -> bytes:
    point = '<trkpt lat="{:.7f}" lon="{:.7f}"/>'
    points = (LARGEST_FILE - 100) // len(point.format(1, 1))
    turns = (math.tau * number / points for number in range(points))
    lap = "".join(point.format(1 + math.sin(at) / 100, 1 + math.cos(at) / 60) for at in turns)
    return f"<gpx><trk><trkseg>{lap}</trkseg></trk></gpx>".encode()


def round_track(rows: int, length: float | None = None) -> Json:
    """Three lanes of so many spaces, with a corner in every twenty rows."""
    length = length or 36.0 * rows
    radius, size, points = length / math.tau, (length - 0.3) / rows, 10 * rows
    line = [[round(radius * wave(math.tau * at / points), 2) for wave in (math.cos, math.sin)] for at in range(points)]
    spaces = [
        {"id": f"{lane}-{row}", "lane": lane, "from": row * size, "to": (row + 1) * size}
        | {"next": [f"{side}-{(row + 1) % rows}" for side in range(3) if abs(side - lane) < 2]}
        for lane, row in product(range(3), range(rows))
    ]
    corners = [
        {"name": f"T{row // 20 + 1}", "stops": 1, "inside": 2}
        | {"spaces": [f"{lane}-{row + step}" for lane, step in product(range(3), range(5))]}
        for row in range(10, rows - 20, 20)
    ]
    grid = [f"{place % 2 * 2}-{rows - 1 - place}" for place in range(10)]
    return {"name": "Round", "line": line, "spaces": spaces, "corners": corners, "grid": grid}
