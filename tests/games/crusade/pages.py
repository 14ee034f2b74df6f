"""A drawing, read as a browser would."""

import json
import re
from html.parser import HTMLParser

from tablee.display.picture import picture_of


class Page(HTMLParser):
    """The attributes of each element that has an id."""

    def __init__(self, state, focus="", language="en"):
        super().__init__()
        self.drawing = picture_of(state.game, language).draw(state.sight(state.player), True, focus)
        self.html = str(self.drawing.board + self.drawing.tray)
        self.elements = {}
        self.urged = []
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        if "id" in (found := dict(attributes)):
            self.elements[found["id"]] = found
        if "data-primary" in found:
            self.urged.append(found["id"])

    def plan(self, element):
        return json.loads(self.elements[element].get("data-play", "null"))

    def focus(self, element):
        return self.elements[element].get("data-focus")

    def green(self):
        return [name for name, element in self.elements.items() if "primary" in element.get("class", "").split()]

    def tags(self):
        return re.findall(r'class="c-odds( friend)?".*?<text y="4">(.*?)<', self.html)
