"""The attributes that make a drawn thing answer to a touch or a key. The browser code acts on them."""

import json
from collections.abc import Sequence

from markupsafe import Markup

from tablee.display.cues import Box
from tablee.display.markup import escaped, safe
from tablee.display.texts import Texts


def plays(moves: Sequence[str], label: str) -> Markup:
    """The attributes of a thing that makes these moves when touched. No chance may fall between them."""
    return _touchable("data-play", json.dumps(list(moves)), label)


def focus_on(focus: str, label: str, tab: bool = True) -> Markup:
    """The attributes of a thing that has the picture drawn again with this focus."""
    return _touchable("data-focus", focus, label, tab)


def explains(text: str, label: str = "", tab: bool = True) -> Markup:
    """The attributes of a thing that says something when touched. Without `tab`, only the arrow keys reach it."""
    return _touchable("data-explain", text, label or text, tab)


def worded(attributes: Markup) -> Markup:
    """For a thing that shows words of its own. They name it, as voice control needs, and the label describes it."""
    return safe(str.replace(attributes, ' aria-label="', ' aria-description="'))


def camera(world: Box, wanted: Box) -> Markup:
    """The attributes of an `svg` that can be panned and zoomed, and that glides to `wanted` whenever that changes."""
    whole, part = (" ".join(f"{side:.0f}" for side in box) for box in (world, wanted))
    return safe(f'id="map" viewBox="{part}" data-world="{whole}" data-camera="{part}"')


def zoom_buttons(texts: Texts) -> Markup:
    texts = texts.common
    buttons = [("in", texts("Zoom in"), "+"), ("out", texts("Zoom out"), "−"), ("all", texts("See it all"), "⤢")]
    button = '<button class="button" data-zoom="{}" aria-label="{}">{}</button>'
    row = "".join(button.format(zoom, escaped(label), sign) for zoom, label, sign in buttons)
    return safe(f'<div class="zoom">{row}</div>')


def _touchable(attribute: str, value: object, label: str, tab: bool = True) -> Markup:
    tab_index = 0 if tab else -1
    return safe(f'{attribute}="{escaped(value)}" role="button" tabindex="{tab_index}" aria-label="{escaped(label)}"')
