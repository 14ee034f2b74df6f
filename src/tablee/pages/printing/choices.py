"""What a person chooses of a printing: the paper, the ink, the cards' backs, and the parts to leave out."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from tablee.core.errors import TableeError
from tablee.core.messages import N_, listing, quote

MARGIN = 8  # home printers leave up to a quarter of an inch blank
FOOTER = 6


@dataclass(frozen=True)
class Paper:
    """In millimetres."""

    width: float
    height: float

    @property
    def room(self) -> tuple[float, float]:
        """What the margins and the footer leave."""
        return round(self.width - 2 * MARGIN, 1), round(self.height - 2 * MARGIN - FOOTER, 1)


PAPERS = {"a4": Paper(210, 297), "letter": Paper(215.9, 279.4)}
# Each choice has a label, and the labels of its values. The first value is the default.
OFFERED = {
    "paper": (N_("Paper"), {"a4": "A4", "letter": N_("US Letter")}),
    "ink": (N_("Ink"), {"colour": N_("Full colour"), "saving": N_("Save ink")}),
    "backs": (
        N_("Backs"),
        {"after": N_("Each after its front"), "duplex": N_("One two-sided job"), "none": N_("No backs")},
    ),
}


@dataclass(frozen=True)
class Choices:
    paper: str
    ink: str
    backs: str
    without: tuple[str, ...]

    @property
    def saves_ink(self) -> bool:
        return self.ink == "saving"

    def require_parts(self, keys: Sequence[str]) -> None:
        for key in self.without:
            _require_among("without", key, keys)


def choices_asked(query: Mapping[str, str]) -> Choices:
    chosen = {name: query.get(name, next(iter(values))) for name, (_, values) in OFFERED.items()}
    for name, value in chosen.items():
        _require_among(name, value, OFFERED[name][1])
    return Choices(**chosen, without=tuple(filter(None, query.get("without", "").split(","))))


def _require_among(name: str, value: str, values: Collection[str]) -> None:
    if value not in values:
        wording = N_("in this address, {name} must be one of {choices}, not {value}")
        raise TableeError(wording, name=name, choices=listing(values), value=quote(value))
