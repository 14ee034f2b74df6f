"""What can be touched in a drawing, read from its markup as a browser would."""

import json
from html.parser import HTMLParser

from tablee.display.picture import Drawing


class Touchables(HTMLParser):
    """`plans` has the moves of each thing that plays, and `foci` the focus of each that selects."""

    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self.plans: list[list[str]] = []
        self.foci: list[str] = []
        self.ids: list[str] = []
        self.classes: set[str] = set()
        self.styled_inline: list[str] = []
        self.feed("".join([drawing.board, drawing.tray, *drawing.badges]))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = {name: value or "" for name, value in attrs}
        self.ids += [found["id"]] if "id" in found else []
        self.classes |= set(found.get("class", "").split())
        self.styled_inline += [tag] if "style" in found or tag == "style" else []
        if tag == "button" and "disabled" in found:
            return
        self.plans += [json.loads(found["data-play"])] if "data-play" in found else []
        self.foci += [found["data-focus"]] if "data-focus" in found else []
