"""Someone at a browser."""

from contextlib import contextmanager

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}


@contextmanager
def redrawn(page):
    drawings = page.get_attribute("#table", "data-drawings") or ""
    yield
    page.wait_for_selector(f"#table[data-drawings]:not([aria-busy], [data-drawings='{drawings}'])")


class Visitor:
    def __init__(self, page):
        self.page = page
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))

    def sit_at(self, caller):
        self.page.context.add_cookies([{"name": "tablee_visitor", "value": caller.token, "url": caller.server.url}])
        self.page.goto(f"/t/{caller.id}")
        return self.page

    def leave(self):
        """Never by `page.close()`: Chromium drops a close that meets a navigation, and Playwright then waits for ever.

        That is Playwright's bug 42366. Closing the context is free of it.
        """
        self.page.context.close()

    def await_turn(self):
        """True at the visitor's turn, False at the end of the game."""
        self.page.wait_for_selector("#table:not([aria-busy]) :is(.yours, .ended, #cover)")
        return self.page.locator(".ended").count() == 0

    def move(self, target):
        """Touch a thing that makes a move, and wait until the page shows it."""
        seq = self.page.get_attribute("#table:not([aria-busy])", "data-seq")
        (self.page.locator(target).first if isinstance(target, str) else target).click()
        self.page.wait_for_selector(f"#table:not([data-seq='{seq}'])")

    def select(self, target):
        """Touch a thing that only changes what is shown, and wait for that."""
        with redrawn(self.page):
            (self.page.locator(target).first if isinstance(target, str) else target).click()

    def overflows(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def forgive(self, cause):
        """Errors that the test provoked."""
        self.errors = [error for error in self.errors if cause not in error]
