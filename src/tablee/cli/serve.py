"""`tablee serve`."""

import argparse
import contextlib
import logging
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable

LAST_PORT = 65535


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("serve", help="serve the table, and open it in the browser")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this machine only)")
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes any free port")
    parser.add_argument("--database", metavar="URL", help="an SQLite URL or file (default: in your data folder)")
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from tablee.tables.database import default_database
    from tablee.web.server import serve

    def on_ready(url: str) -> None:
        print(f"Tablée is at {url} (Ctrl-C stops it; games in progress are kept)", flush=True)
        if not arguments.no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    logging.basicConfig(level=logging.WARNING, format="tablee: %(message)s")
    with contextlib.suppress(KeyboardInterrupt):
        serve(arguments.host, arguments.port, arguments.database or default_database(), on_ready)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it is over: one more Ctrl-C could only interrupt Python's exit


def _has_screen() -> bool:
    """With none, `webbrowser` would start a text browser over the server's terminal."""
    return sys.platform != "linux" or any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > LAST_PORT:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to {LAST_PORT}, not {text!r}")
    return int(text)
