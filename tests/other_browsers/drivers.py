"""Debian's Firefox and WebKit, each driven by its own W3C protocol.

Playwright drives only its own builds of them, and Selenium needs geckodriver, which Debian lacks.
"""

import base64
import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.needs import lacking
from tests.servers import PATIENCE, wait_until

FRAMES_A_SECOND = 10  # with no graphics card, drawing is most of the work
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}
# WebDriver cannot read the console, so each page keeps its errors, from the first script that is run in it.
NOTE_ERRORS = """if (location.protocol === "http:" && !window.takeErrors) {
  const noted = () => JSON.parse(sessionStorage.errors ?? "[]");
  const note = (error) => sessionStorage.setItem("errors", JSON.stringify([...noted(), String(error)]));
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
  window.takeErrors = () => [noted(), sessionStorage.removeItem("errors")][0];
}"""


def click_at(x, y):
    moves = [{"type": "pointerMove", "x": x, "y": y}, *({"type": t, "button": 0} for t in ("pointerDown", "pointerUp"))]
    return [{"type": "pointer", "id": "mouse", "actions": moves}]


class Firefox:
    """By WebDriver BiDi."""

    def __init__(self, line):
        self.line, self.sent, self.logged = line, 0, []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.sent += 1
        self.line.send(json.dumps({"id": self.sent, "method": method, "params": params}))
        while (answer := json.loads(self.line.recv(PATIENCE))).get("id") != self.sent:
            if answer["params"]["level"] == "error":
                self.logged.append(answer["params"]["text"])
        if answer["type"] == "error":
            raise Refused(f"{method}: {answer['message']}")
        return answer["result"]

    def goto(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def back(self):
        self.send("browsingContext.traverseHistory", context=self.tab, delta=-1)

    def reload(self):
        self.send("browsingContext.reload", context=self.tab, wait="complete")

    def resize(self, width, height):
        self.send("browsingContext.setViewport", context=self.tab, viewport={"width": width, "height": height})

    def click(self, x, y):
        self.send("input.performActions", context=self.tab, actions=click_at(x, y))

    def evaluate(self, script):
        script = f"(async () => JSON.stringify((await ({script})) ?? null))()"
        answer = self.send("script.evaluate", target={"context": self.tab}, expression=script, awaitPromise=True)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def screenshot(self):
        return base64.b64decode(self.send("browsingContext.captureScreenshot", context=self.tab)["data"])

    def take_errors(self):
        errors, self.logged = self.logged, []
        return errors


class WebKit:
    """By WebDriver."""

    def __init__(self, http, proxy):
        self.http, self.session = http, ""
        options = {"args": ["--automation"], "binary": mini_browser()}
        proxies = {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
        wanted = {"webkitgtk:browserOptions": options, "proxy": proxies}
        self.session = "/" + self.send("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def send(self, command, **params):
        answer = self.http.post(f"/session{self.session}{command}", json=params)
        if answer.is_error:
            raise Refused(f"{command}: {answer.text}")
        return answer.json()["value"]

    def goto(self, url):
        self.send("/url", url=url)

    def back(self):
        self.send("/back")

    def reload(self):
        self.send("/refresh")

    def resize(self, width, height):
        bars = self.evaluate("outerHeight - innerHeight")
        self.send("/window/rect", width=width, height=height + bars)

    def click(self, x, y):
        self.send("/actions", actions=click_at(x, y))

    def evaluate(self, script):
        return self.send("/execute/sync", script=f"{NOTE_ERRORS} return ({script})", args=[])

    def screenshot(self):
        return base64.b64decode(self.http.get(f"/session{self.session}/screenshot").json()["value"])

    def take_errors(self):
        return self.evaluate("window.takeErrors?.() ?? []")


class Refused(Exception):
    """By the browser, as when a page goes while a script runs in it."""


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or lacking("Firefox is not installed")
    with dead_end() as port, ExitStack() as stack:
        settings = QUIET_FIREFOX | {"network.proxy.type": 1, "network.proxy.failover_direct": False}
        settings |= {"network.proxy.allow_bypass": False, "layout.frame_rate": FRAMES_A_SECOND}
        for scheme in ("http", "ssl"):
            settings |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": port}
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items()]
        (folder / "user.js").write_text("".join(lines))
        command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
        log = stack.enter_context(running(command, folder, "firefox.log"))
        address = wait_until(lambda: re.search(r"BiDi listening on (ws://\S+)\n", log.read_text(errors="replace")))[1]
        yield Firefox(stack.enter_context(connect(f"{address}/session", proxy=None, max_size=None)))


@contextmanager
def webkit(folder):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb") and mini_browser()):
        lacking("WebKitWebDriver and Xvfb are not both installed")
    with dead_end() as proxy, ExitStack() as stack:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
        log = stack.enter_context(running(command, folder, "screen.log"))
        display = wait_until(lambda: re.search(r"^(\d+)\n", log.read_text(), re.MULTILINE))[1]
        with dead_end() as port:
            command = ["WebKitWebDriver", f"--port={port}"]
        settings = {"DISPLAY": f":{display}", "GDK_BACKEND": "x11", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
        settings["WEBKIT_DISPLAY_REFRESH_THROTTLE_FPS"] = str(FRAMES_A_SECOND)
        stack.enter_context(running(command, folder, "webkit.log", NO_AT_BRIDGE="1", **settings))
        http = stack.enter_context(httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE))
        wait_until(lambda: is_ready(http))
        yield WebKit(http, f"127.0.0.1:{proxy}")


def mini_browser():
    return next(map(str, Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")), None)


def is_ready(http):
    with suppress(httpx.ConnectError):
        return http.get("/status").is_success
    return False


@contextmanager
def dead_end():
    """A port of ours that refuses everyone. As a browser's proxy, it keeps the browser from the internet."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def running(command, home, log_name, **settings):
    """Yields the file that has the program's output. It ends with all that it has started."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    environment |= {"HOME": str(home), "LANG": "C.UTF-8", "MOZ_CRASHREPORTER_DISABLE": "1", **settings}
    with (home / log_name).open("w") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, env=environment, start_new_session=True)
    try:
        yield home / log_name
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)
