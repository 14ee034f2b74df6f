"""Cards and pieces in rows on sheets, edge to edge so that one cut serves two, and their backs in the mirror."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablee.core.errors import TableeError
from tablee.core.messages import N_
from tablee.display.printables import CutOut

MARK = 2.5  # the room for a cut mark


@dataclass(frozen=True)
class Placed:
    """`turn` is 0, or a quarter turn in degrees."""

    cut_out: CutOut
    left: float
    top: float
    turn: int

    @property
    def width(self) -> float:
        return self.cut_out.height if self.turn else self.cut_out.width

    @property
    def height(self) -> float:
        return self.cut_out.width if self.turn else self.cut_out.height

    @property
    def transform(self) -> str:
        middle = f"{self.left + self.width / 2:g} {self.top + self.height / 2:g}"
        return (
            f"translate({middle}) rotate({self.turn}) translate({-self.cut_out.width / 2} {-self.cut_out.height / 2})"
        )


def sheets_of(cut_outs: Sequence[CutOut], room: tuple[float, float]) -> list[list[Placed]]:
    """Upright, unless they take fewer sheets on their sides."""
    width, height = (side - 2 * MARK for side in room)
    ways = []
    for turn in (0, 90):
        unplaced = [Placed(each, 0, 0, turn) for each in cut_outs]
        if all(each.width <= width and each.height <= height for each in unplaced):
            ways.append(_in_rows(unplaced, width, height))
    if not ways:
        wording = N_("a card or a piece is too large for this paper, which takes {width} by {height} mm")
        raise TableeError(wording, width=int(width), height=int(height))
    return [_centred(sheet, room[0]) for sheet in min(ways, key=len)]


def backs_of(sheet: Sequence[Placed], room: tuple[float, float]) -> list[Placed]:
    """Where each lies once the sheet is turned over on its long edge."""
    return [
        replace(each, left=room[0] - each.left - each.width, turn=-each.turn) for each in sheet if each.cut_out.back
    ]


def cut_marks(sheet: Sequence[Placed]) -> str:
    """An SVG path: a stroke outside the block at each end of each cut."""
    left, right = min(each.left for each in sheet), max(each.left + each.width for each in sheet)
    top, bottom = sheet[0].top, max(each.top + each.height for each in sheet)
    length, marks = MARK - 0.6, []
    for each in sheet:
        for y in (each.top, each.top + each.height):
            marks += [f"M{left - MARK:g} {y:g}h{length:g}", f"M{right + MARK:g} {y:g}h{-length:g}"]
        for x in (each.left, each.left + each.width):
            marks += [f"M{x:g} {top - MARK:g}v{length:g}"] if each.top == top else []
            marks += [f"M{x:g} {bottom + MARK:g}v{-length:g}"] if each.top == sheet[-1].top else []
    return "".join(dict.fromkeys(marks))


def _in_rows(unplaced: Sequence[Placed], width: float, height: float) -> list[list[Placed]]:
    """A row holds one height only, so that the cut under it runs straight across."""
    sheets: list[list[Placed]] = []
    for each in unplaced:
        last = sheets[-1][-1] if sheets else None
        if last and last.height == each.height and last.left + last.width + each.width <= width:
            sheets[-1].append(replace(each, left=last.left + last.width, top=last.top))
        elif last and last.top + last.height + each.height <= height:
            sheets[-1].append(replace(each, top=last.top + last.height))
        else:
            sheets.append([each])
    return sheets


def _centred(sheet: Sequence[Placed], width: float) -> list[Placed]:
    shift = (width - max(each.left + each.width for each in sheet)) / 2
    return [replace(each, left=each.left + shift, top=each.top + MARK) for each in sheet]
