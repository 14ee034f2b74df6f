"""What messages are made of. They are written in English, and translated where they are shown."""

from collections.abc import Iterable

LONGEST_QUOTE = 60


def N_(english: str) -> str:
    """Mark a text for the catalogues where it is declared, to be translated where it is shown."""
    return english


class Note:
    """Something that a reader had to decide for the user. Like an error, it keeps its wording and its facts apart."""

    def __init__(self, wording: str, /, **facts: object) -> None:
        self.wording = wording
        self.facts = facts

    def __str__(self) -> str:
        return self.wording.format(**self.facts)


def quote(value: object) -> str:
    """A user's value, short and harmless enough to stand in a message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):
        return f"a huge {type(value).__name__}"
    return text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + "…"


def listing(names: Iterable[object], most: int = 16) -> str:
    shown = [str(name) for name in names]
    return ", ".join(shown[:most]) + (", …" if len(shown) > most else "")
