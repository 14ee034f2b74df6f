"""The results as tables of text."""

import io
import shutil
from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console, Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from tablee.core.messages import N_
from tablee.files.printable import for_terminal
from tablee.lab.batches import BOT
from tablee.lab.findings import Figures, Findings, shown_tables, side_by_side
from tablee.lab.summary import three_sentences
from tablee.lab.totals import COUNTS, COURSE, CUT_SHORT, ENDINGS, WINS
from tablee.lab.verdicts import VERDICTS, Verdicts
from tablee.lab.words import Words

NARROWEST, WIDEST = 80, 110
NAMES_WIDTH = 25
UNITS = {WINS: N_("Wins"), ENDINGS: N_("Games"), COURSE: N_("In a game"), COUNTS: N_("In a game")}


def as_text(words: Words, found: Sequence[Findings], games: int, command: str, colour: bool = False) -> str:
    width = max(NARROWEST, min(WIDEST, shutil.get_terminal_size((WIDEST, 0)).columns))
    text = io.StringIO()
    console = Console(file=text, width=width, force_terminal=colour, force_jupyter=False, highlight=False)
    heading = words.texts("{label}: {value}", label=words.own(words.spec.title), value=words.extent(games))
    console.print(_text(heading, "bold"))
    if not found:
        return text.getvalue().rstrip()
    console.print(_text(command, "dim"), soft_wrap=True)
    for part in _parts(words, found, games):
        console.print()
        console.print(part)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())


def _parts(words: Words, found: Sequence[Findings], games: int) -> Iterator[RenderableType]:
    verdicts = Verdicts(words, found, games)
    yield _text("\n".join(three_sentences(words, found, games)))
    for tables in shown_tables(found):
        yield _grid(words, verdicts, tables)
        if tables[0].kind == COURSE:
            yield _text("\n".join(verdicts.under(number) + words.length(each) for number, each in enumerate(found)))
    if words.sampling(games):
        yield _text(words.sampling(games), "dim")
    for heading, said in verdicts.under_headings():
        listed = Grid.grid(padding=(0, 1))
        for verdict in said:
            listed.add_row("•", _text(verdict))
        yield Group(_text(heading, "bold"), listed)


def _grid(words: Words, verdicts: Verdicts, tables: Sequence[Figures]) -> Grid:
    first, texts, numbers = tables[0], words.texts, words.numbers
    rates, is_compared = first.of_rates, len(tables) > 1
    at_limit = not is_compared and any(figure.at_limit for figure in first.figures.values())
    headings = [texts(UNITS[first.kind]), texts("95% interval")]
    headings += [texts("At max_rounds")] if at_limit else [texts("Difference"), ""] if is_compared else []
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    grid.add_column(_text(words.title(first).ljust(NAMES_WIDTH)), overflow="fold")
    for heading in headings:
        grid.add_column(heading, justify="right" if heading else "left", no_wrap=True)
    for name, figures in side_by_side(tables):
        row = name if (first.kind, first.name) == (WINS, BOT) else words.row(first, name, figures[0][0])
        if (first.kind, name) == (ENDINGS, CUT_SHORT):
            grid.add_section()
            row = texts("Cut short by max_rounds")
        if is_compared:
            grid.add_row(_text(row))
        for variant, figure in figures:
            cells = [_text(f"  {verdicts.short_name(variant)}" if is_compared else row)]
            cells += [
                _text(numbers.value(figure.estimate, rates), "bold"),
                _text(numbers.interval(figure.estimate, rates)),
            ]
            cells += [_text(numbers.percent(figure.at_limit / figure.among))] if at_limit else []
            if change := figure.change:
                style = "bold cyan" if change.clear else "dim"
                cells += [
                    _text(numbers.difference(change.estimate, rates), style),
                    _text(texts(VERDICTS[change.verdict]), style),
                ]
            grid.add_row(*cells)
    return grid


def _text(text: str, style: str = "") -> Text:
    """A user's words are neither markup nor orders to the terminal."""
    return Text(for_terminal(text), style)
