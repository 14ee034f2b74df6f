"""Text, in the encodings that editors and spreadsheets save. It is decoded a piece at a time, to spare memory."""

import codecs
from collections.abc import Iterator

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0")
SAMPLE = 200
PIECE = 1 << 16
LONGEST_LINE = 100_000
OLD_END_OF_FILE = "\x1a"


class Text:
    """Never blank. `opening` is its first character that is not a space."""

    def __init__(self, content: bytes) -> None:
        if content.startswith(ARCHIVES):
            raise InvalidOption(N_("the file is an archive or a workbook: unpack it, or save it as CSV"))
        self._content, self._encoding, self._errors = memoryview(content), _encoding(content), "strict"
        try:
            has_nulls = sum("\0" in piece for piece in self.pieces())
        except UnicodeDecodeError:
            self._content = self._content[len(codecs.BOM_UTF8) if content.startswith(codecs.BOM_UTF8) else 0 :]
            self._encoding, self._errors, has_nulls = "cp1252", "replace", b"\0" in content
        if has_nulls:
            raise InvalidOption(N_("the file is not text: a track is read from TOML, GeoJSON, GPX or CSV"))
        self.opening = next(filter(None, map(str.lstrip, self.pieces())), "")[:1]
        if not self.opening:
            raise InvalidOption(N_("the file is empty"))

    def pieces(self) -> Iterator[str]:
        """From the start, with plain line feeds."""
        starts = range(0, len(self._content), PIECE)
        decoded = codecs.iterdecode(
            (bytes(self._content[at : at + PIECE]) for at in starts), self._encoding, self._errors
        )
        held = ""  # an ending that the next piece may continue
        for number, more in enumerate(decoded):
            piece = held + more if number else more.lstrip("\ufeff")
            held = next((end for end in ("\r\r", "\r", OLD_END_OF_FILE) if piece.endswith(end)), "")
            yield piece.removesuffix(held).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        yield "\n" * held.count("\r")

    def lines(self) -> Iterator[str]:
        begun, number = "", 1
        for piece in self.pieces():
            *whole, begun = (begun + piece).split("\n")
            yield from whole
            number += len(whole)
            if len(begun) > LONGEST_LINE:
                raise InvalidOption(N_("line {line} is too long: each point needs a line of its own"), line=number)
        yield begun

    def start(self, length: int) -> str:
        text = ""
        for piece in self.pieces():
            text += piece
            if len(text) >= length:
                break
        return text[:length]


def _encoding(content: bytes) -> str:
    for mark, encoding in MARKS:
        if content.startswith(mark):
            return encoding
    for high_bytes, encoding in ((content[1:SAMPLE:2], "utf-16-le"), (content[:SAMPLE:2], "utf-16-be")):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return "utf-8"
