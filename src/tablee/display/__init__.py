"""What every picture is made of: drawings, controls, cues, lessons and texts. These names are public."""

from tablee.core.messages import N_
from tablee.core.suggestion import suggested
from tablee.display.controls import explains, focus_on, plays
from tablee.display.cues import (
    Box,
    Cue,
    Point,
    appear,
    burst,
    hit,
    look,
    meanwhile,
    pause,
    pose,
    sprite,
    square_around,
    toss,
    trace,
    travel,
    tumble,
    vanish,
)
from tablee.display.markup import filled, only
from tablee.display.picture import Drawing, Lesson, Picture, Throw, tried, with_icon
from tablee.display.previews import Pin, Preview, PreviewMap
from tablee.display.printables import CutOut, Printable, PrintedBoard, PrintedCutOuts, PrintedPage
from tablee.display.texts import Texts

__all__ = [
    "N_",
    "Box",
    "Cue",
    "CutOut",
    "Drawing",
    "Lesson",
    "Picture",
    "Pin",
    "Point",
    "Preview",
    "PreviewMap",
    "Printable",
    "PrintedBoard",
    "PrintedCutOuts",
    "PrintedPage",
    "Texts",
    "Throw",
    "appear",
    "burst",
    "explains",
    "filled",
    "focus_on",
    "hit",
    "look",
    "meanwhile",
    "only",
    "pause",
    "plays",
    "pose",
    "sprite",
    "square_around",
    "suggested",
    "toss",
    "trace",
    "travel",
    "tried",
    "tumble",
    "vanish",
    "with_icon",
]
