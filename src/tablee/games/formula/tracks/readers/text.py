"""Text, in the encodings that editors and spreadsheets save."""

import codecs

from tablee.core.errors import InvalidOption
from tablee.core.texts import N_

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b", b"\xd0\xcf\x11\xe0")
SAMPLE = 200
OLD_END_OF_FILE = "\x1a"


def decode(content: bytes) -> str:
    """Never blank, and with plain line feeds."""
    if content.startswith(ARCHIVES):
        raise InvalidOption(N_("the file is an archive or a workbook: unpack it, or save it as CSV"))
    try:
        text = content.decode(_encoding(content))
    except UnicodeDecodeError:
        text = content.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    if "\0" in text:
        raise InvalidOption(N_("the file is not text: a track is read from TOML, GeoJSON, GPX or CSV"))
    text = text.lstrip("\ufeff").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.removesuffix(OLD_END_OF_FILE)
    if not text.strip():
        raise InvalidOption(N_("the file is empty"))
    return text


def _encoding(content: bytes) -> str:
    for mark, encoding in MARKS:
        if content.startswith(mark):
            return encoding
    for high_bytes, encoding in ((content[1:SAMPLE:2], "utf-16-le"), (content[:SAMPLE:2], "utf-16-be")):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return "utf-8"
