"""Heat, laid on a game's own board."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from markupsafe import Markup

from tablee.lab.numbers import Numbers
from tablee.research.study import Study

# From cold to hot. Each is darker than the last, so that the order holds without colour. The coldest are
# faint, or they would be what stands out on a dark board.
SHADES = ("#fff3b099", "#fed36bdd", "#fca338", "#f2682a", "#d42c2c", "#96124a", "#53095c")
HOTTEST_NAMED = 3
OFF_THE_SCALE = 30  # one place in so many
MARK = Markup('<path class="heat" d="{}" fill="{}" stroke="#fff" stroke-opacity=".7"><title>{}: {}</title></path>')


@dataclass(frozen=True)
class HeatMap:
    """Amounts are for one game, and `top` is where the scale ends."""

    board: Markup
    top: str
    hottest: str


def scale_top(amounts: Iterable[int]) -> int:
    """Short of the very hottest places, which would leave all the others pale."""
    ordered = sorted(amount for amount in amounts if amount > 0) or [1]
    return ordered[-1 - len(ordered) // OFF_THE_SCALE]


def heat_map(study: Study, numbers: Numbers, heat: Mapping[str, int], most: int, games: int) -> HeatMap:
    """`most` is the same for all the variants, so that their maps can be set side by side."""
    warm = {place: amount for place, amount in heat.items() if amount > 0}
    marks = [
        MARK.format(study.outline(place), _shade(amount, most), study.place_name(place), numbers.amount(amount / games))
        for place, amount in warm.items()
    ]
    hottest = sorted(warm, key=lambda place: -warm[place])[:HOTTEST_NAMED]
    named = " · ".join(
        study.texts.common("{label}: {value}", label=study.place_name(place), value=numbers.amount(warm[place] / games))
        for place in hottest
    )
    return HeatMap(study.draw(Markup().join(marks)), numbers.amount(most / games), named)


def _shade(amount: int, most: int) -> str:
    return SHADES[(min(amount, most) * len(SHADES) - 1) // most]
