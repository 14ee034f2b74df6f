"""`tablee serve`."""

import argparse
import contextlib
import gc
import logging
import os
import re
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable

from tablee.bots import BOTS
from tablee.bots.entrants import entrant
from tablee.core.errors import InvalidOption
from tablee.core.state import Sight
from tablee.files.printable import for_terminal

LAST_PORT = 65535
LONGEST_BOT_NAME = 40
KINDS_OF_SEAT = ("me", "beside", "open")  # in the set-up form, where bots are listed with them
NO_FULL_COLLECTIONS = (2000, 10, 2**30)  # the server chooses their moments itself
THREAD_TURN_SECONDS = 0.0005  # a commit needs a dozen turns from a busy event loop, and Python makes each wait 5 ms


class TerminalFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return for_terminal(super().format(record))


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("serve", help="serve the table, and open it in the browser")
    parser.add_argument("--host", help="the address to listen on (default: this machine only)")
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000; 0 takes any free port")
    add_database_flag(parser)
    parser.add_argument("--share", action="store_true", help="let friends on your network join, by link or QR code")
    parser.add_argument("--url", type=_public_url, help="the server's address behind a reverse proxy")
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
    offer = "a bot of your own, offered for any seat under that name; may be repeated"
    parser.add_argument("--bot", type=_named_bot, action="append", default=[], metavar="NAME=module:Class", help=offer)
    parser.set_defaults(run=run)


def add_database_flag(parser: argparse.ArgumentParser) -> None:
    where = "an SQLite file, or an SQLite or PostgreSQL URL (default: $TABLEE_DATABASE, or a file in your data folder)"
    parser.add_argument("--database", metavar="URL", default=os.environ.get("TABLEE_DATABASE"), help=where)


def run(arguments: argparse.Namespace) -> None:
    guests = _guests(arguments.bot)
    gc.disable()  # what the imports make is never garbage, and looking through it slows the start and every later sweep
    from tablee.tables.storage.database import default_database
    from tablee.web.server import serve
    from tablee.web.sharing import EVERYWHERE, Site, print_qr

    def on_ready(site: Site) -> None:
        gc.freeze()
        gc.set_threshold(*NO_FULL_COLLECTIONS)
        gc.enable()
        sys.setswitchinterval(THREAD_TURN_SECONDS)
        url = site.public or site.local
        print(f"Tablée is at {site.local} (Ctrl-C stops it; games in progress are kept)", flush=True)
        if arguments.share and (links := site.shared):
            print(f"Friends on your network can open {' or '.join(links)}")
            print_qr(links[0])
            print("To seat them, choose “With friends”: each table has a link and a code of its own.", flush=True)
        elif arguments.share and site.host not in EVERYWHERE:
            print(f"No other device can reach {site.host}: to share, leave out --host.", flush=True)
        elif arguments.share:
            print("This machine is on no network just now, so no other device can reach it.", flush=True)
        if not arguments.no_browser and _has_screen():
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    to_terminal = logging.StreamHandler()
    to_terminal.setFormatter(TerminalFormatter("tablee: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[to_terminal])
    with contextlib.suppress(KeyboardInterrupt):
        host = arguments.host or ("0.0.0.0" if arguments.share else "127.0.0.1")
        serve(host, arguments.port, arguments.database or default_database(), arguments.url, on_ready, guests)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it is over: one more Ctrl-C could only interrupt Python's exit


def _guests(named: list[tuple[str, str]]) -> dict[str, Callable[[Sight], int]]:
    """Each class is imported now, so that a mistake stops the server before it starts."""
    guests: dict[str, Callable[[Sight], int]] = {}
    for name, reference in named:
        if name in (*BOTS, *KINDS_OF_SEAT, *guests):
            raise InvalidOption(f"--bot cannot take the name {name}, which is in use")
        guests[name] = entrant(reference).choose
    return guests


def _named_bot(text: str) -> tuple[str, str]:
    found = re.fullmatch(rf"(\w[\w.-]{{0,{LONGEST_BOT_NAME - 1}}})=(.+:.+)", text)
    if not found:
        name = f"a NAME of at most {LONGEST_BOT_NAME} letters, digits, dots and hyphens"
        raise argparse.ArgumentTypeError(f"it must be NAME=module:Class, with {name}, not {text!r}")
    return found[1], found[2]


def _has_screen() -> bool:
    """With none, `webbrowser` would start a text browser over the server's terminal."""
    return sys.platform != "linux" or any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))


def _public_url(text: str) -> str:
    if not re.fullmatch(r"https?://([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?/?", text, re.ASCII | re.IGNORECASE):
        raise argparse.ArgumentTypeError(f"it must be like https://games.example.org, with no path, not {text!r}")
    return text.removesuffix("/") + "/"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > LAST_PORT:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to {LAST_PORT}, not {text!r}")
    return int(text)
