"""Each chart is one SVG that holds its title and its legend, so that it says the same when it is saved."""

import math
import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from tablee.display.images import image_address
from tablee.display.picture import Picture
from tablee.display.templating import Templates
from tablee.lab.batches import SEAT
from tablee.lab.findings import Figure, Figures, Findings, side_by_side
from tablee.lab.report.heat import SHADES, heat_map, scale_top
from tablee.lab.totals import COUNTS, ENDINGS, WINS, watched_among
from tablee.lab.words import Words

WIDTH, WIDE = 360, 900
TONES = ("#d9a679", "#3f8fd0", "#58a86a", "#a279cf", "#cfa51e", "#d36f9c")
MOST_BARS = 30
ROUND_NUMBERS = (1, 1.5, 2, 3, 4, 5, 6, 8, 10)
VIEW_BOX = re.compile(r'\s*<svg\b[^>]*?\bviewBox="\S+ \S+ (\S+) ([^"]+)"')


@dataclass(frozen=True)
class Chart:
    """`drawing` is an SVG, unless a game's study has drawn a map with something else."""

    title: str
    drawing: Markup
    picture: Picture
    is_wide: bool = False

    @property
    def is_image(self) -> bool:
        return VIEW_BOX.match(self.drawing) is not None

    @property
    def address(self) -> str:
        """Of the same, as a file."""
        size = VIEW_BOX.match(self.drawing)
        assert size
        art = self.picture.asset("art.svg") if "<use" in self.drawing else Markup()
        return image_address(self.picture, f"0 0 {size[1]} {size[2]}", art + self.drawing)


@dataclass(frozen=True)
class Bar:
    """Lengths are shares of the chart's scale."""

    tone: str
    name: str
    length: float
    span: tuple[float, float] | None
    even: float | None
    value: str
    interval: str
    change: str
    is_clear: bool


@dataclass(frozen=True)
class Row:
    name: str
    icon: tuple[str, str] | None
    bars: list[Bar]


class Charts:
    def __init__(self, templates: Templates, words: Words, found: Sequence[Findings], games: int) -> None:
        self._words, self._found, self._games = words, found, games
        self._names = words.variant_names if len(found) > 1 else [""]
        credit = f"{words.own(words.spec.title)} · {words.numbers.games(games)} · Tablée"
        context = {"_": words.texts, "wrap": textwrap.wrap, "credit": credit, "shades": SHADES}
        self._draw = templates.macros("charts.svg", context)

    def bars(self, tables: Sequence[Figures]) -> Chart:
        words, first = self._words, tables[0]
        top = _round_top(
            max(each.estimate.high or each.estimate.value for table in tables for each in table.figures.values())
        )
        rows = [
            Row(
                words.row(first, name, figures[0][0]),
                words.icon(first, name),
                [self._bar(first, number, figure, top) for number, figure in figures],
            )
            for name, figures in side_by_side(tables)
            if first.kind == WINS or any(figure.total for _, figure in figures)
        ]
        title, legend = words.title(first), self._legend()
        notes = {COUNTS: words.texts("On average, in a game."), ENDINGS: "", WINS: self._on_wins(tables)}
        return Chart(title, self._draw.bars(WIDTH, title, notes[first.kind], legend, rows), words.picture)

    def _on_wins(self, tables: Sequence[Figures]) -> str:
        texts = self._words.texts
        if not tables[0].gaps:
            return ""
        if len(tables) > 1:
            return texts("The dotted line is an even share.")
        if any(gap.difference.clear for gap in tables[0].gaps):
            return texts("These rates clearly differ. The dotted line is an even share.")
        return texts("These gaps may be chance. The dotted line is an even share.")

    def _bar(self, table: Figures, variant: int, figure: Figure, top: float) -> Bar:
        numbers, estimate, rates = self._words.numbers, figure.estimate, table.of_rates
        seats = self._found[variant].table(WINS, SEAT).figures.values()
        even = sum(seat.total for seat in seats) / sum(seat.among for seat in seats)
        span = None if estimate.low is None or estimate.high is None else (estimate.low / top, estimate.high / top)
        return Bar(
            TONES[variant % len(TONES)],
            self._names[variant],
            estimate.value / top,
            span,
            even / top if table.gaps and even <= top else None,
            numbers.value(estimate, rates),
            numbers.interval(estimate, rates),
            numbers.signed(figure.change.estimate.value, rates) if figure.change else "",
            bool(figure.change and figure.change.clear),
        )

    def _legend(self) -> list[tuple[str, str]]:
        return [(TONES[number % len(TONES)], name) for number, name in enumerate(self._names) if name]

    def lengths(self) -> list[Chart]:
        """None if every game is as long as the others."""
        lengths = {rounds for each in self._found for rounds in each.rounds}
        if len(lengths) < 2:
            return []
        first, last = min(lengths), max(lengths)
        step = (last - first) // MOST_BARS + 1
        starts = range(first, last + 1, step)
        counts = []
        for each in self._found:
            games: Counter[int] = Counter()
            for rounds, times in each.rounds.items():
                games[rounds - (rounds - first) % step] += times
            counts.append([games[start] for start in starts])
        most = max(map(max, counts))
        parts = [
            (TONES[number % len(TONES)], name, self._words.length(each), [count / most for count in own])
            for number, (name, each, own) in enumerate(zip(self._names, self._found, counts, strict=True))
        ]
        title = self._words.texts("How long games last, in rounds")
        return [Chart(title, self._draw.histogram(WIDTH, title, starts, parts), self._words.picture)]

    def maps(self) -> list[Chart]:
        words, charts, watched = self._words, [], watched_among(self._games)
        for name in sorted({name for each in self._found for name in each.heat}):
            heats = [each.heat.get(name, {}) for each in self._found]
            most = scale_top(amount for heat in heats for amount in heat.values())
            for study, heat, variant in zip(words.studies, heats, self._names, strict=True):
                title, drawn = words.own_title(name), heat_map(study, words.numbers, heat, most, watched)
                if size := VIEW_BOX.match(drawn.board):
                    shape = float(size[2]) / float(size[1])
                    drawing = self._draw.map(WIDE if study.wide else WIDTH, title, variant, drawn, shape)
                else:
                    drawing = self._draw.other_map(title, variant, drawn)
                charts.append(Chart(f"{title} {variant}".strip(), drawing, words.picture, study.wide))
        return charts


def _round_top(highest: float) -> float:
    if highest <= 0:
        return 1
    unit: float = 10 ** math.floor(math.log10(highest))
    return min((unit * each for each in ROUND_NUMBERS if unit * each >= highest), default=highest)
