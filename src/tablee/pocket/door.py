"""Answers the page's requests and sockets, which come as messages to the worker."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote, urlsplit

from tablee.core.errors import TableeError
from tablee.display.texts import Texts
from tablee.files.loading import LARGEST_FILE
from tablee.pages.rendering import draw_for_one_device
from tablee.pocket.backup import all_games
from tablee.pocket.pools import Pools, Thinker
from tablee.pocket.store import DeviceStore, Entries
from tablee.routes import ROUTES
from tablee.routes.errors import NOTHING_HERE, answer_to, in_words, refusal, refusal_page
from tablee.routes.live import follow_table
from tablee.routes.routing import Route
from tablee.routes.visit import Answer, Visit
from tablee.tables.model.refusals import FAILED
from tablee.tables.referee import Referee

OWNER = "whoever holds this device"  # the one token: stored tables name its hash, so it must never change
TABLES_KEPT = 2  # each holds its game, whose plan may take tens of megabytes

log = logging.getLogger(__name__)


@dataclass
class PocketVisit:
    referee: Referee
    language: str
    query: Mapping[str, str]
    body: bytes
    token: str = OWNER
    address: str = ""
    is_shared: bool = False

    def link(self, path: str) -> str:
        return path

    def qr(self, link: str) -> str:
        return ""

    def invite(self, path: str) -> None:
        pass

    async def json(self) -> bytes:
        return self.body

    async def chunks(self, largest: int, too_large: TableeError) -> AsyncIterator[bytes]:
        if len(self.body) > largest:
            raise too_large
        yield self.body


class PocketLine:
    """A socket. The worker gives it what the page says with `hear`, and calls `hang_up` when the page goes."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._heard: asyncio.Queue[str | None] = asyncio.Queue()

    def hear(self, text: str) -> None:
        self._heard.put_nowait(text)

    def hang_up(self) -> None:
        self._heard.put_nowait(None)

    async def send(self, text: str) -> None:
        self._say(text)

    async def receive(self) -> str | None:
        return await self._heard.get()


class Pocket:
    largest_body = LARGEST_FILE

    def __init__(self, entries: Entries, thinker: Thinker) -> None:
        draw_for_one_device()
        self.store = DeviceStore(entries)
        self.referee = Referee(self.store, Pools(thinker), TABLES_KEPT)
        self._routes = [*ROUTES, Route("GET", "/games.zip", self._backup)]

    async def answer(self, method: str, url: str, body: bytes, language: str, is_page: bool) -> Answer:
        address, table_id = urlsplit(url), None
        visit = PocketVisit(self.referee, language, dict(parse_qsl(address.query, True)), bytes(body))
        status, code, message = 404, "not_found", Texts(language)(NOTHING_HERE)
        try:
            for route in self._routes:
                if route.method == method and (parts := route.match(unquote(address.path))) is not None:
                    table_id = parts.get("table_id")
                    return await route.answer(visit, parts)
        except TableeError as error:
            (status, code), message = answer_to(error), in_words(error, language)
        except Exception:
            log.exception("%s %s failed", method, url)
            status, code, message = 500, "failed", Texts(language)(FAILED)
        return refusal_page(status, code, message, language, table_id) if is_page else refusal(status, code, message)

    def line(self, say: Callable[[str], None]) -> PocketLine:
        return PocketLine(say)

    async def follow(self, line: PocketLine, url: str, language: str) -> None:
        """Until the page hangs up, or is refused."""
        try:
            await follow_table(line, self.referee, urlsplit(url).path.split("/")[2], OWNER, language)
        except TableeError as error:
            await line.send(json.dumps({"code": answer_to(error)[1], "message": in_words(error, language)}))

    async def _backup(self, visit: Visit) -> Answer:
        return Answer(await all_games(self.referee, self.store, visit.token), "application/zip")
