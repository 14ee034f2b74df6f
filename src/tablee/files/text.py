"""A file's bytes as text, in the encodings that editors and spreadsheets save."""

import codecs
import io
import re
from collections.abc import Iterator

from charset_normalizer import from_bytes

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_

# Of those that fit, the lowest is taken: UTF-8 fits only on purpose, but nearly any bytes fit the others.
ENCODINGS = {
    "ascii": 0,
    "utf_8": 0,
    "utf_16": 0,
    "utf_32": 0,
    "cp1252": 1,
    "mac_roman": 2,
    "utf_16_le": 3,
    "utf_16_be": 3,
}
MOST_NOISE = 3.0  # the library's default is for prose, and refuses columns of degrees and minutes
ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0")
OLD_END_OF_FILE = "\x1a"
PIECE = 1 << 16
FENCE = b"```"


class Text:
    """Never blank, and read a piece at a time to spare memory. `opening` is its first character that is not a space."""

    def __init__(self, content: bytes) -> None:
        if content.startswith(ARCHIVES):
            raise InvalidOption(N_("the file is an archive or a workbook: unpack it, or save it as CSV"))
        self._content = _unfenced(content.removeprefix(codecs.BOM_UTF8))
        fitting = from_bytes(self._content, threshold=MOST_NOISE, cp_isolation=[*ENCODINGS], preemptive_behaviour=False)
        self._encoding = min((each.encoding for each in fitting), key=ENCODINGS.__getitem__, default=None)
        if self._encoding is None or any("\0" in piece for piece in self.pieces()):
            raise InvalidOption(N_("the file is not text"))
        self.opening = next(filter(None, map(str.lstrip, self.pieces())), "")[:1]
        if not self.opening:
            raise InvalidOption(N_("the file is empty"))

    def pieces(self) -> Iterator[str]:
        """From the start, with plain line feeds."""
        file = io.TextIOWrapper(io.BytesIO(self._content), self._encoding)
        return (piece.lstrip("\ufeff").removesuffix(OLD_END_OF_FILE) for piece in iter(lambda: file.read(PIECE), ""))

    def start(self, length: int) -> str:
        """Here a line that a program has ended twice, as happens on Windows, leaves no blank line."""
        text = io.TextIOWrapper(io.BytesIO(self._content), self._encoding, newline="").read(2 * length)
        return re.sub(r"\r{0,2}\n|\r", "\n", text.lstrip("\ufeff").removesuffix(OLD_END_OF_FILE))[:length]


def _unfenced(content: bytes) -> bytes:
    """What is copied from a forum or a chat may keep its Markdown fence. Lines keep their numbers."""
    if not content.startswith(FENCE):
        return content
    return b"\n" + content.partition(b"\n")[2].rstrip().removesuffix(FENCE)
