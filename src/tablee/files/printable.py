"""What counts as printable in anything that users type: names, chat, and the texts and names of their files."""

import re
import unicodedata

# Control characters, halves of surrogate pairs, line breaks, and marks that turn the text after them round.
# Joiners and tags pass, since emoji, flags and some scripts are spelled with them.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
# Hangul's fillers, the empty braille cell and their like count as letters or symbols, yet draw nothing.
BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\ufffe\uffff\U0001d159]")
# Code points that no later version of Unicode will give a shape.
NEVER_DRAWN = re.compile(
    "[\u2065\ufdd0-\ufdef\ufff0-\ufff8\U0001fffe\U0001ffff\U0002fffe\U0002ffff\U0003fffe-\U0010ffff]"
)
REPLACEMENT = "\ufffd"


def is_printable(text: str) -> bool:
    """Unlike `str.isprintable`, the answer is the same on every version of Python."""
    return not UNPRINTABLE.search(text)


def is_visible(text: str) -> bool:
    """Whether anything is drawn. A character that Python's tables lack is taken for a new one, such as an emoji."""
    kinds = map(unicodedata.category, NEVER_DRAWN.sub("", trimmed(text)))
    return any(kind[0] in "LNPS" or kind == "Cn" for kind in kinds)


def trimmed(text: str) -> str:
    """With a plain space for each blank, and none at either end."""
    return BLANKS.sub(" ", text).strip()


def cleaned(text: str) -> str:
    """One printable line, for a text that is better mended than refused, such as a name in a saved game."""
    return trimmed(UNPRINTABLE.sub("", re.sub("[\t-\r\x85\u2028\u2029]+", " ", text)))


def never_blank(text: str) -> str:
    """For the texts of a stored track or mission, which must still open even if they draw nothing."""
    return text if not text or is_visible(text) else REPLACEMENT


def for_terminal(text: object) -> str:
    """With all that a terminal would obey spelled out, but for the ends of lines."""
    return UNPRINTABLE.sub(lambda found: "\n" if found[0] == "\n" else ascii(found[0])[1:-1], str(text))
