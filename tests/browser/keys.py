"""Playing with no pointer."""

from tests.browser.visitor import redrawn

MOST_TABS = 60


def press(page, *targets):
    """Tab to each thing in turn, press Enter on it, and wait for the drawing that follows."""
    for target in targets:
        for _ in range(MOST_TABS):
            if page.evaluate("(target) => document.activeElement.matches(target)", target):
                break
            page.keyboard.press("Tab")
        else:
            raise AssertionError(f"Tab never reaches {target}")
        with redrawn(page):
            page.keyboard.press("Enter")
