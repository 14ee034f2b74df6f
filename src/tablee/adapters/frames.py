"""What `render` gives. The pictures are HTML, SVG and CSS, so for pixels a browser with no window draws them."""

import io
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.adapters.extras import require
from tablee.core.errors import InvalidOption, TableeError
from tablee.core.events import Json
from tablee.core.messages import listing, quote
from tablee.core.state import Sight

RGB_ARRAY = "rgb_array"
LIBRARIES = ("playwright", "PIL")
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
WIDTH, HEIGHT = 960, 608


def with_rgb_array(modes: list[str]) -> list[str]:
    """Only where its extra is installed, since the libraries' own tests try every mode that is listed."""
    return [*modes, RGB_ARRAY] if all(map(find_spec, LIBRARIES)) else modes.copy()


def check_render_mode(mode: str | None, modes: list[str]) -> None:
    if mode == RGB_ARRAY:
        for library in LIBRARIES:
            require(library, extra="render", needed_by=f"render_mode {RGB_ARRAY}")
    elif mode is not None and mode not in modes:
        raise InvalidOption(f"render_mode must be None or one of {listing([*modes, RGB_ARRAY])}, not {quote(mode)}")


def as_text(view: Json) -> str:
    """A key a line."""
    return "\n".join(f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in view.items())


def frame(sight: Sight, events: list[Json]) -> NDArray[np.uint8]:
    """HEIGHT rows of WIDTH pixels, each red, green and blue."""
    from PIL import Image

    from tablee.display.snapshot import snapshot_page

    png = _thread(os.getpid()).submit(_screenshot, snapshot_page(sight, events=events)).result()
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"))


@cache
def _thread(process: int) -> ThreadPoolExecutor:
    """Playwright keeps to one thread, which must have no event loop, as a notebook's has. A fork needs its own."""
    return ThreadPoolExecutor(1, "tablee-frames")


def _screenshot(html: str) -> bytes:
    page = _page(os.getpid())
    page.set_content(html)
    return bytes(page.screenshot(animations="disabled"))


@cache
def _page(process: int) -> Any:
    """One for all environments. The browser ends with the process."""
    from playwright.sync_api import Error, sync_playwright

    playwright = sync_playwright().start()
    path = os.environ.get("TABLEE_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    try:
        return playwright.chromium.launch(executable_path=path).new_page(viewport={"width": WIDTH, "height": HEIGHT})
    except Error as error:
        playwright.stop()
        cause = error.message.splitlines()[0]
        advice = "run `playwright install chromium`, or name one in TABLEE_BROWSER"
        raise TableeError(f"{RGB_ARRAY} needs Chromium: {advice} ({cause})") from None
