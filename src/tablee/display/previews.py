"""How a game shows a document, such as a track or a mission, before it is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from tablee.core.errors import InvalidOption, TableeError
from tablee.core.events import Json
from tablee.core.messages import N_, quote
from tablee.display.cues import Box, Point
from tablee.display.picture import Picture


@dataclass(frozen=True)
class Pin:
    """A label that keeps its size at any zoom. It stands clear of the others, if it can on the side `toward`.

    Touching it leads to the element of the tools whose id is `tool`.
    """

    at: Point
    text: str
    badge: str = ""
    toward: Point | None = None
    tool: str = ""


@dataclass(frozen=True)
class PreviewMap:
    """The `box` of some SVG, with the HTML `tools` beside it. `options` are those of the game that it shows.

    Pins keep off the `spared` points if they can. For a faulty document, `places` has the place of each fault, or None.
    """

    art: Markup
    box: Box
    tools: Markup = field(default_factory=Markup)
    pins: Sequence[Pin] = ()
    spared: Sequence[Point] = ()
    places: Sequence[Point | None] = ()
    options: Json = field(default_factory=dict)


class Preview:
    """`picture` is that of a game with the document, or with the default one if the document is faulty."""

    start = N_("Play it")
    invitation = N_("Preview")

    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.texts = picture.texts

    def draw(self, view: Mapping[str, str]) -> PreviewMap:
        """`view` is the form's options, and what the tools have set. What makes no sense in it must be ignored."""
        raise NotImplementedError

    def draw_faulty(self, content: bytes, faults: Sequence[TableeError]) -> PreviewMap | None:
        """As much as can be drawn of a file that `parse` has refused for these faults."""
        return None

    def edit(self, name: str, value: str) -> Json:
        """The document after the edit that a tool asks for. It may be `Noted`. Raises InvalidOption."""
        raise InvalidOption(N_("there is no such edit as {edit}"), edit=quote(f"{name} {value}"))

    def write(self) -> str:
        """The text of a file that `parse` reads back as the document. It takes the first of the option's suffixes."""
        raise NotImplementedError
