"""The built site on a plain static host, with the tests' ways to put a table on a device and to look at one."""

import asyncio
import functools
import json
import re
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx

from tablee.pocket.door import OWNER
from tablee.pocket.store import DeviceStore
from tablee.tables.model import opening
from tablee.tables.model.history import History
from tablee.tables.model.seats import holder_of
from tablee.web.api import shown
from tests.needs import lacking
from tests.servers import PATIENCE, Caller

BUILT = Path(__file__).parents[2] / "build" / "site"
PATH = "/any/path/"
IN_STORAGE = """async (entries) => {
  const done = (request) => new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  const opening = indexedDB.open("tablee", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("entries");
  await done(opening);
  const transaction = opening.result.transaction("entries", "readwrite");
  const store = transaction.objectStore("entries");
  if (!entries) store.clear();
  for (const [key, text] of Object.entries(entries ?? {})) store.put(text, key);
  const [keys, texts] = [store.getAllKeys(), store.getAll()];
  await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
  opening.result.close();
  return Object.fromEntries(keys.result.map((key, index) => [key, texts.result[index]]));
}"""


def built_site():
    return BUILT if BUILT.is_dir() else lacking("the site is not built: that takes `make site`, and Node.js")


class Host:
    """It serves `folder` under a path, and knows no type or header that Python's own server does not."""

    def __init__(self, folder):
        self.folder, self.missing, self.asked = folder, (), []
        self.gate = threading.Event()  # the large files wait for it
        self.gate.set()
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                host.asked.append(path)
                if path.endswith(".pack"):
                    host.gate.wait(PATIENCE)
                is_there = path.startswith(PATH) and not path.endswith(tuple(host.missing))
                self.directory = str(host.folder)
                return super().translate_path(path.removeprefix(PATH) if is_there else "nowhere")

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # a browser hangs up when it likes
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"

    def __enter__(self):
        threading.Thread(target=functools.partial(self._server.serve_forever, 0.05), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


def awaited(work):
    """Playwright has this thread's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


class Texts(dict):
    """What `DeviceStore` needs of a browser, to make a table's entries or to read them."""

    async def read(self, spans):
        found = [pair for first, last in json.loads(spans) for pair in sorted(self.items()) if first <= pair[0] <= last]
        return json.dumps({"found": found})

    async def write(self, edit):
        self.update(json.loads(edit)["put"])
        return json.dumps({"written": True})

    def tell(self, news):
        pass


class PocketDoor:
    """It stands for `Server` in the browser tests. Tables go to the device that next opens a page."""

    def __init__(self, host):
        self.url = host.url
        self.page = None
        self._planted = Texts()
        self.http = httpx.Client(base_url=host.url, transport=httpx.MockTransport(self._look))

    def create(self, seats=("me", "me"), game="karts", **options):
        return self._open(opening.new_game(game, options, len(seats)), seats)

    def plant(self, match, seats):
        return self._open(History.of(match.record()), seats)

    def go(self, page, path):
        """As a link would: with no new start, once the site is open."""
        self.page = page
        if not page.url.startswith(self.url):
            type(page).goto(page, self.url + ("licences.txt" if self._planted else f"#{path}"))
            if not self._planted:
                return page.wait_for_selector("main", state="attached")
        page.evaluate(IN_STORAGE, self._planted)
        self._planted = Texts()
        if page.url.endswith("licences.txt"):
            return self._leave(page, lambda: type(page).goto(page, f"{self.url}#{path}"))
        self._leave(page, lambda: page.evaluate(FOLLOW_LINK, path))

    def back(self, page):
        self._leave(page, lambda: page.evaluate("history.back()"))

    def reload(self, page):
        self._leave(page, lambda: type(page).reload(page))

    def _leave(self, page, leave):
        page.evaluate("document.body.dataset.left = ''")
        leave()
        page.wait_for_selector("body:not([data-left]) main", state="attached")

    def _open(self, history, seats):
        seated = opening.seats_chosen(seats, (), OWNER)
        table, record = awaited(opening.new_table(history, seated, holder_of(OWNER)))
        table = replace(table, id=secrets.token_hex(12), updated=time.time())
        awaited(DeviceStore(self._planted).add(table, record))
        return Caller(self, table.id, OWNER)

    def _look(self, request):
        """The API's two ways to look at a table, answered from what the device has stored."""
        assert request.method == "GET", "only a server takes changes from outside the page"
        table_id, route = re.search(r"/api/tables/(\w+)(/record)?", str(request.url)).groups()
        texts = Texts(self._planted | (self.page.evaluate(IN_STORAGE, {}) if self.page else {}))
        stored = awaited(DeviceStore(texts).read(table_id, None))
        if stored is None:
            return httpx.Response(404)
        history = History.of(json.loads(stored.opening), stored.changes)
        table = replace(awaited(history.replayed(table_id)), **stored.standing)
        seat = request.url.params.get("seat")
        token = OWNER if "authorization" in request.headers else None
        found = history.record(table.state, table.sitters) if route else shown(table, token, seat and int(seat))
        return httpx.Response(200, json=found)


FOLLOW_LINK = """(path) => {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href: path }));
  link.click();
}"""
