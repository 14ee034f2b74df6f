import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import DESKTOP, PocketVisitor, Visitor
from tests.pocket.site import PocketDoor
from tests.servers import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# Even with no motion, a page pauses between events so that they can be read. A test needs no time to read.
NO_PAUSES = "{ const later = setTimeout; window.setTimeout = (call, ms) => later(call, ms <= 200 ? 0 : ms); }"


@pytest.fixture(scope="module")
def browser():
    """For one module only: while Playwright runs, no other test in the process can start an event loop."""
    installed = filter(None, map(shutil.which, BROWSERS))
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=os.environ.get("TABLEE_BROWSER") or next(installed, None))
        yield launched
        launched.close()


def pytest_generate_tests(metafunc):
    """A test runs at both doors, unless it needs a server."""
    if "visit" in metafunc.fixturenames:
        marks = {mark.name for mark in metafunc.definition.iter_markers()}
        is_left_out = "slow_in_the_pocket" in marks and not os.environ.get("TABLEE_EVERY_DOOR")
        needs_server = "server_only" in marks or "own_server" in metafunc.fixturenames
        metafunc.parametrize(
            "server", ["server"] if needs_server or is_left_out else ["server", "pocket"], indirect=True
        )


@pytest.fixture
def server(request):
    is_pocket = getattr(request, "param", None) == "pocket"
    return PocketDoor(request.getfixturevalue("host")) if is_pocket else request.getfixturevalue("shared_server")


@pytest.fixture(scope="module")
def open_pockets(browser):
    """Python takes seconds to start, so a page on which it has is emptied and kept for the next test."""
    return {}


@pytest.fixture
def visit(browser, server, open_pockets):
    """Makes visitors, each with a browser of their own. None may meet an error in the console."""
    visitors = []

    def new_page(at, viewport, motion, **settings):
        reduced = "no-preference" if motion else "reduce"
        context = browser.new_context(base_url=at.url, viewport=viewport, reduced_motion=reduced, **settings)
        context.set_default_timeout(PATIENCE * 1000)
        if not motion:
            context.add_init_script(NO_PAUSES)
        return context.new_page()

    def new_visitor(viewport=DESKTOP, at=server, motion=False, **settings):
        if isinstance(at, PocketDoor):
            kind = repr([motion, settings])
            page = open_pockets.pop(kind, None) or new_page(at, viewport, motion, service_workers="block", **settings)
            page.set_viewport_size(viewport)
            visitors.append(PocketVisitor(page, at, lambda: open_pockets.setdefault(kind, page) is page))
        else:
            visitors.append(Visitor(new_page(at, viewport, motion, **settings)))
        return visitors[-1]

    yield new_visitor
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.leave()
    assert errors == []
