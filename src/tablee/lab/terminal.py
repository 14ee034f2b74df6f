"""The results as tables of text."""

import io
import shutil
from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console, Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from tablee.files.printable import for_terminal
from tablee.lab import words
from tablee.lab.experiment import Experiment
from tablee.lab.findings import Figures, Findings, shown_tables, side_by_side
from tablee.lab.totals import COURSE, CUT_SHORT, ENDINGS, WINS

NARROWEST, WIDEST = 80, 110
NAMES_WIDTH = 25
UNITS = {WINS: "Wins", ENDINGS: "Games"}


def as_text(experiment: Experiment, found: Sequence[Findings], games: int, command: str, colour: bool = False) -> str:
    width = max(NARROWEST, min(WIDEST, shutil.get_terminal_size((WIDEST, 0)).columns))
    text = io.StringIO()
    console = Console(file=text, width=width, force_terminal=colour, force_jupyter=False, highlight=False)
    console.print(_text(f"{experiment.spec.title}: {words.extent(experiment, games)}", "bold"))
    if not found:
        return text.getvalue().rstrip()
    console.print(_text(command, "dim"), soft_wrap=True)
    for part in _parts(experiment, found, games):
        console.print()
        console.print(part)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())


def _parts(experiment: Experiment, found: Sequence[Findings], games: int) -> Iterator[RenderableType]:
    for tables in shown_tables(found):
        yield _grid(experiment, found, tables)
        if tables[0].kind == COURSE:
            yield _text("\n".join(f"{words.under(experiment, each)}{words.length(each)}" for each in found))
    if words.sampling(games):
        yield _text(words.sampling(games), "dim")
    for heading, said in words.summary(experiment, found, games):
        verdicts = Grid.grid(padding=(0, 1))
        for verdict in said:
            verdicts.add_row("•", _text(verdict))
        yield Group(_text(heading, "bold"), verdicts)


def _grid(experiment: Experiment, found: Sequence[Findings], tables: Sequence[Figures]) -> Grid:
    first = tables[0]
    rates = first.of_rates
    at_limit = not experiment.compared and any(figure.at_limit for table in tables for figure in table.figures.values())
    headings = [UNITS.get(first.kind, "A game"), "95% interval", *(["At max_rounds"] if at_limit else [])]
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    grid.add_column(_text(words.title(first).ljust(NAMES_WIDTH)), overflow="fold")
    for heading in [*headings, *(["Difference", ""] if experiment.compared else [])]:
        grid.add_column(heading, justify="right" if heading else "left", no_wrap=True)
    for name, figures in side_by_side(tables):
        if (first.kind, name) == (ENDINGS, CUT_SHORT):
            grid.add_section()
        if experiment.compared:
            grid.add_row(_text(words.row_name(first, name)))
        for variant, figure in figures:
            cells = [_text(f"  {found[variant].variant.label}" if experiment.compared else words.row_name(first, name))]
            cells += [_text(words.value(figure.estimate, rates), "bold"), _text(words.interval(figure.estimate, rates))]
            cells += [_text(f"{figure.at_limit / figure.among:.1%}")] if at_limit else []
            if change := figure.change:
                style = "bold cyan" if change.clear else "dim"
                cells += [_text(words.difference(change, rates), style), _text(change.verdict, style)]
            grid.add_row(*cells)
    return grid


def _text(text: str, style: str = "") -> Text:
    """A user's words are neither markup nor orders to the terminal."""
    return Text(for_terminal(text), style)
