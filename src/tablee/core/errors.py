"""What Tablée raises on bad input."""

from collections.abc import Mapping, Sequence

PLACE_FACTS = ("where", "space", "corner", "lane", "board", "line", "column", "squares")


class TableeError(ValueError):
    """Bad input. The wording and its facts are kept apart, so that a page can say it in the player's language.

    A fact may be another error, which is then translated too. A page names an option by its label, where the wording
    says "option" and its name, or has it as the fact `option`.
    """

    _package: str | None = None  # of the game that refused, whose catalogue has the wording
    _labels: Mapping[str, str] | None = None  # of that game's options
    _gist: "TableeError | None" = None  # said in its place in a language that lacks the wording

    def __init__(self, wording: str, /, **facts: object) -> None:
        super().__init__(wording.format(**facts) if facts else wording)
        self.wording = wording
        self.facts = facts


class InvalidOption(TableeError):
    """A game, a preset, a bot or one of their options does not exist, or cannot take that value."""


class Fault(InvalidOption):
    """One thing that is wrong with a user's document: a message, and among its facts the place that it is about."""

    @property
    def place(self) -> dict[str, object]:
        """As in {"where": "spaces[M20].lane"}, {"space": "M20"} or {"board": "hold", "squares": "a1, a2"}."""
        return {name: fact for name, fact in self.facts.items() if name in PLACE_FACTS}


class Faults(InvalidOption):
    """All that is wrong with a user's document, one fault a line, each saying where it is."""

    def __init__(self, faults: Sequence[TableeError]) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = list(faults)

    def __reduce__(self) -> tuple[type["Faults"], tuple[list[TableeError]], dict[str, object]]:
        return Faults, (self.faults,), vars(self)


class InvalidPosition(TableeError):
    """A position is malformed, or could not arise under the rules."""


class IllegalMove(TableeError):
    """A move is not among those on offer."""


class InvalidRecord(TableeError):
    """A record is malformed, cut, edited, or from a later version."""
