"""The pocket in Chromium, on loopback: its download, its start, its redraws and its memory. `make site` comes first.

The host compresses text with gzip, as most do.
"""

import argparse
import gzip
import os
import shutil
import statistics
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

import tablee

SITE = Path("build/site")
PHONE = {"width": 390, "height": 844}
MY_TURN = "#table:not([aria-busy]) .yours"
# From the click to the end of the frame that follows the first change of the drawing, or the first line of its story.
TOUCH = """(thing) => new Promise((resolve) => {
  const [table, began] = [document.getElementById("table"), performance.now()];
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
  });
  watcher.observe(table, { attributeFilter: ["data-drawings", "class"] });
  thing.dispatchEvent(new MouseEvent("click", { bubbles: true }));
})"""

sent: list[int] = []


class Host(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        path = SITE / (self.path.strip("/") or "index.html")
        content, is_text = path.read_bytes(), path.suffix not in (".pack", ".png")
        content = gzip.compress(content, 6) if is_text else content
        sent.append(len(content))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        if is_text:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_: object) -> None:
        pass


def start(page: Page, url: str, game_id: str) -> tuple[float, float]:
    """Seconds until the lobby takes a touch, and until the game that it starts can be played."""
    began = time.perf_counter()
    page.goto(url, wait_until="commit")
    button = page.wait_for_selector(f"#game-{game_id} .primary")
    shown = time.perf_counter() - began
    assert button
    button.dispatch_event("click")
    page.wait_for_selector(MY_TURN)
    return shown, time.perf_counter() - began


def redraws(page: Page, touches: int) -> list[float]:
    """Milliseconds, for touches on what the table suggests."""
    delays = []
    for _ in range(touches):
        page.wait_for_selector(f"{MY_TURN}, .ended")
        things = [page.locator(each).first for each in ("[data-primary]", "#board [data-play]", "#tray [data-focus]")]
        if thing := next((each for each in things if each.count() and not page.locator(".ended").count()), None):
            delays.append(thing.evaluate(TOUCH))
    return delays


def memory() -> float:
    """Megabytes of the tab's process and its workers, with a fair share of what it shares."""
    tabs = [each for each in psutil.Process().children(True) if "--type=renderer" in " ".join(each.cmdline())]
    return max(each.memory_full_info().pss for each in tabs) / 1e6


def measure(browser: Browser, url: str, game_id: str, touches: int) -> None:
    context = browser.new_context(viewport=PHONE, reduced_motion="reduce")  # type: ignore[arg-type]
    context.add_init_script("localStorage.setItem('tablee.pace', 20)")
    context.on("dialog", lambda dialog: dialog.accept())
    sent.clear()
    page = context.new_page()
    lobby, first = start(page, url, game_id)
    page.wait_for_selector("html[data-offline]")
    downloaded = sum(sent) / 1e6
    page.close()
    page = context.new_page()
    _, later = start(page, url, game_id)
    delays = redraws(page, touches)
    playing = memory()
    page.wait_for_selector(MY_TURN)
    page.click("#hint")
    page.wait_for_selector("#hints li")
    print(
        f"{game_id:8} lobby {lobby:.2f} s, {downloaded:.1f} MB, first move {first:.1f} s and later {later:.1f} s, "
        f"redraw {statistics.median(delays):.0f} ms, {playing:.0f} MB and {memory():.0f} MB after a hint"
    )
    context.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=tablee.game_ids())
    parser.add_argument("--touches", type=int, default=15)
    arguments = parser.parse_args()
    program = os.environ.get("TABLEE_BROWSER") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with ThreadingHTTPServer(("127.0.0.1", 0), Host) as host, sync_playwright() as playwright:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=program)
        for game_id in arguments.games:
            measure(browser, f"http://127.0.0.1:{host.server_port}/", game_id, arguments.touches)
        host.shutdown()


if __name__ == "__main__":
    main()
