"""What a printed PDF holds, in millimetres from the top left of each page."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pypdfium2 as pdfium

MM = 25.4 / 72


@dataclass(frozen=True)
class Shape:
    left: float
    top: float
    width: float
    height: float

    @property
    def middle(self):
        return self.left + self.width / 2, self.top + self.height / 2

    def holds(self, x, y):
        return 0 < x - self.left < self.width and 0 < y - self.top < self.height

    def measures(self, width, height, within=0.1):
        """Upright or on its side."""
        pairs = zip(sorted((self.width, self.height)), sorted((width, height)), strict=True)
        return all(abs(found - wanted) <= within for found, wanted in pairs)


class Sheet:
    def __init__(self, page):
        self._page = page
        self.width, self.height = (side * MM for side in page.get_size())

    def says(self, words):
        return "".join(words.split()) in self.text()

    def text(self, within=None):
        """With no spaces: a PDF has none, and its reader's guesses are unsure."""
        return "".join(letter for letter, at in self._letters if within is None or within.holds(*at))

    @cached_property
    def _letters(self):
        """In the order in which they were drawn, each with its place."""
        text = self._page.get_textpage()
        letters = ((chr(pdfium.raw.FPDFText_GetUnicode(text, index)), index) for index in range(text.count_chars()))
        boxes = ((letter, text.get_charbox(index)) for letter, index in letters if not letter.isspace())
        return [(letter, (box[0] * MM, self.height - box[1] * MM)) for letter, box in boxes]

    def shapes(self, width, height):
        """The paths of that size, by their points and not by their strokes, each once and in reading order."""
        paths = self._page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH], max_depth=1)
        found = {shape for shape in map(self._shape, paths) if shape.measures(width, height)}
        return sorted(found, key=lambda shape: (round(shape.top), shape.left))

    def _shape(self, path):
        x, y, matrix, points = pdfium.raw.c_float(), pdfium.raw.c_float(), path.get_matrix(), []
        for index in range(pdfium.raw.FPDFPath_CountSegments(path)):
            pdfium.raw.FPDFPathSegment_GetPoint(pdfium.raw.FPDFPath_GetPathSegment(path, index), x, y)
            points.append(matrix.on_point(x.value, y.value))
        (left, bottom), (right, top) = np.min(points, axis=0) * MM, np.max(points, axis=0) * MM
        return Shape(*(round(float(each), 2) for each in (left, self.height - top, right - left, top - bottom)))

    def ink(self, dots=2):
        """From 0 to 1, at so many dots a millimetre."""
        return 1 - self._page.render(scale=dots * MM, grayscale=True).to_numpy().squeeze() / 255

    def margin(self):
        """The narrowest of the four."""
        inked = self.ink() > 0.02
        rows, columns = (np.flatnonzero(inked.any(axis=axis)) / 2 for axis in (1, 0))
        return min(rows[0], columns[0], self.height - rows[-1], self.width - columns[-1])


def printed(page):
    """As the browser's dialog does by default: the page's own size, and no backgrounds."""
    page.wait_for_selector("#printing:not([aria-busy]) #total")
    sheets = [Sheet(each) for each in pdfium.PdfDocument(page.pdf(prefer_css_page_size=True))]
    assert int(page.inner_text("#total").split()[0]) == len(sheets)
    return sheets
