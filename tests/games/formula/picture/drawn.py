"""Short ways to draw a race, and to read what was drawn."""

import json
import re
from html.parser import HTMLParser

import tablee
from tablee.display.picture import picture_of


class Elements(HTMLParser):
    """Each element that has an id: its attributes, with the text inside it as `text`."""

    def __init__(self, markup):
        super().__init__()
        self.by_id, self.tags, self._open = {}, [], []
        self.feed(markup)

    def __getitem__(self, name):
        return self.by_id[name]

    def __contains__(self, name):
        return name in self.by_id

    def handle_starttag(self, tag, attributes):
        element = {**dict(attributes), "text": ""}
        self.tags.append(tag)
        self._open.append(element)
        if "id" in element:
            self.by_id[element["id"]] = element

    def handle_endtag(self, tag):
        self._open.pop()

    def handle_data(self, data):
        for element in self._open:
            element["text"] = f"{element['text']} {data.strip()}".strip()


def race(cars, track="monaco", options=None, **position):
    game = tablee.load("formula", **{"players": len(cars), "track": track, **(options or {})})
    return game.start({"cars": cars, "rounds": 1, **position})


def drawn(state, focus="", picture=None):
    playing = state.player >= 0
    drawing = (picture or picture_of(state.game, "en")).draw(
        state.sight(state.player if playing else None), playing, focus
    )
    return Elements(f"{drawing.board}{drawing.tray}{''.join(drawing.badges)}<p id='ask'>{drawing.ask}</p>")


def plan(element):
    return json.loads(element.get("data-play", "null"))


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def lane_before(track, corner, count, lane=1):
    """The space that lies `count` steps before a corner's first, in one lane."""
    names = [space["id"] for space in track["spaces"] if space["lane"] == lane]
    return names[min(names.index(name) for name in track["corners"][corner]["spaces"] if name in names) - count]


def main_button(page):
    [main] = [element for element in page.by_id.values() if "data-primary" in element]
    return main


def by_default(state, focus="", picture=None):
    """The moves that touching the main button comes to, in a few touches at most."""
    for _ in range(3):
        main = main_button(drawn(state, focus, picture))
        if plan(main):
            return plan(main)
        focus = main["data-focus"]
    raise AssertionError("the main button never makes a move")
