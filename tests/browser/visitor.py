"""Someone at a browser."""

from contextlib import contextmanager

from tests.games.main_button import MOST_TOUCHES
from tests.pocket.site import IN_STORAGE

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
MAIN_BUTTON = "[data-primary]"


@contextmanager
def redrawn(page):
    drawings = page.get_attribute("#table", "data-drawings") or ""
    yield
    page.wait_for_selector(f"#table[data-drawings]:not([aria-busy], [data-drawings='{drawings}'])")


class Visitor:
    def __init__(self, page):
        self.page = page
        self.errors = []
        self._listeners = {
            "pageerror": lambda error: self.errors.append(str(error)),
            "console": lambda message: message.type == "error" and self.errors.append(message.text),
        }
        for event, listener in self._listeners.items():
            page.on(event, listener)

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

    def choose_as_suggested(self):
        """Until the main button is a move. By the luck of the dice it may first only select, such as an item to aim."""
        for _ in range(MOST_TOUCHES):
            if self.page.get_attribute(f"#table:not([aria-busy]) {MAIN_BUTTON}", "data-focus") is None:
                return
            self.select(MAIN_BUTTON)
        raise AssertionError("the main button never makes a move")

    def move_as_suggested(self):
        self.choose_as_suggested()
        self.move(MAIN_BUTTON)

    def overflows(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def forgive(self, cause):
        """Errors that the test provoked."""
        self.errors = [error for error in self.errors if cause not in error]


class PocketVisitor(Visitor):
    """Their page goes by a server's addresses, and waits for the next page as it would there."""

    def __init__(self, page, door, offer_page):
        super().__init__(page)
        self._door, self._offer_page, self._is_altered = door, offer_page, False
        page.goto = lambda path, **_: door.go(page, path.removeprefix(f"{door.url}#"))
        page.go_back = lambda: door.back(page)
        page.reload = lambda: door.reload(page)
        for name in ("add_init_script", "emulate_media", "on", "route"):
            setattr(page, name, self._altering(getattr(type(page), name)))

    def sit_at(self, caller):
        self.page.goto(f"/t/{caller.id}")
        return self.page

    def leave(self):
        page = self.page
        if self._is_altered or not page.url.startswith(self._door.url) or not self._offer_page():
            return super().leave()
        page.goto("/nowhere")
        page.evaluate(IN_STORAGE, None)
        page.evaluate("[localStorage, sessionStorage].forEach((place) => place.clear())")
        for event, listener in self._listeners.items():
            page.remove_listener(event, listener)
        del page.on

    def _altering(self, method):
        def altered(*arguments, **named):
            self._is_altered = True
            if method.__name__ == "add_init_script":  # it runs only in a new document
                type(self.page).goto(self.page, "about:blank")
            return method(self.page, *arguments, **named)

        return altered
