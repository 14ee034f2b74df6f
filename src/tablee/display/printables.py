"""What a game can list for printing. Lengths on paper are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from tablee.display.cues import Box


@dataclass(frozen=True)
class CutOut:
    """A card or a piece. `face` and `back` are SVG in millimetres, from its top left corner."""

    face: Markup
    back: Markup | None = None
    width: float = 63
    height: float = 88


@dataclass(frozen=True)
class Printable:
    """A part that can be left out. `key` names it in an address, and `note` says what to do with it."""

    key: str
    title: str
    note: str


@dataclass(frozen=True)
class PrintedCutOuts(Printable):
    cut_outs: Sequence[CutOut]


@dataclass(frozen=True)
class PrintedBoard(Printable):
    """The `box` of this SVG, at `scale` millimetres a unit, on as many sheets as it takes.

    If `played_on` lists boxes, a sheet that shows none of them is left out. But a board that `has_scenery`
    is printed whole in full colour, if that takes few more sheets.
    """

    art: Markup
    box: Box
    scale: float
    played_on: Sequence[Box] = ()
    has_scenery: bool = False


@dataclass(frozen=True)
class PrintedPage(Printable):
    """HTML like that of a guide, set as large as fits on one page."""

    text: Markup
