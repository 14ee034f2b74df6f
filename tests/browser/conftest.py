import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import DESKTOP, Visitor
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


@pytest.fixture
def visit(browser, server):
    """Makes visitors, each with a browser of their own. None may meet an error in the console."""
    visitors = []

    def new_visitor(viewport=DESKTOP, at=server, motion=False, **settings):
        reduced = "no-preference" if motion else "reduce"
        context = browser.new_context(base_url=at.url, viewport=viewport, reduced_motion=reduced, **settings)
        context.set_default_timeout(PATIENCE * 1000)
        if not motion:
            context.add_init_script(NO_PAUSES)
        visitors.append(Visitor(context.new_page()))
        return visitors[-1]

    yield new_visitor
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.leave()
    assert errors == []
