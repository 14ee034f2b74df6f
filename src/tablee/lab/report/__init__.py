"""The report, as a file that loads nothing and runs nothing, and as part of the lab's page."""

from collections.abc import Sequence
from functools import cache

from markupsafe import Markup

from tablee.display.changes import label_in_words, value_in_words
from tablee.display.images import shared_style
from tablee.display.templating import Templates
from tablee.lab.batches import BOT, SEAT
from tablee.lab.findings import Figures, Findings, shown_tables
from tablee.lab.report.charts import Charts
from tablee.lab.summary import three_sentences
from tablee.lab.totals import COUNTS, COURSE, ENDINGS, WINS
from tablee.lab.words import Words, is_common


def report_file(words: Words, found: Sequence[Findings], games: int, command: str = "") -> str:
    style = shared_style("report.css")
    body = _body(words, found, games, has_maps=True, is_file=True, command=command)
    return _templates().get_template("file.html").render(_=words.texts, words=words, style=style, body=body)


def report_part(words: Words, found: Sequence[Findings], games: int, is_final: bool) -> Markup:
    """For a page that has the picture's `art.svg`. Maps are heavy, so they wait until the figures stand still."""
    return _body(words, found, games, has_maps=is_final, is_file=False, command="")


def _body(words: Words, found: Sequence[Findings], games: int, has_maps: bool, is_file: bool, command: str) -> Markup:
    charts = Charts(_templates(), words, found, games)
    is_shared = all(each.wins_are_shared for each in found)
    telling = [tables for tables in shown_tables(found) if says_something(tables, is_shared)]
    telling.sort(key=lambda tables: (tables[0].name != BOT, is_common(tables[0])))
    bars = {kind: [charts.bars(each) for each in telling if each[0].kind == kind] for kind in (WINS, ENDINGS, COUNTS)}
    page = _templates().get_template("report.html")
    return Markup(
        page.render(
            _=words.texts,
            words=words,
            games=games,
            summary=three_sentences(words, found, games),
            wins=bars[WINS],
            course=[each.table(COURSE, COURSE) for each in found],
            lengths=[*charts.lengths(), *bars[ENDINGS]],
            maps=charts.maps() if has_maps else [],
            counts=bars[COUNTS],
            options=_options(words),
            is_file=is_file,
            can_save=has_maps,
            command=command,
        )
    )


def says_something(tables: Sequence[Figures], is_shared: bool) -> bool:
    """One table, in each variant. A lone row of 25% wins or of 100% of the endings follows from the rules."""
    first, figures = tables[0], [figure for table in tables for figure in table.figures.values()]
    if first.kind == WINS and is_shared and first.name in (BOT, SEAT):
        return first.name == BOT and any(figure.total < figure.among for figure in figures)
    rows = {figure.name for figure in figures if figure.total or first.kind == WINS}
    return len(rows) > (first.kind != COUNTS)


def _options(words: Words) -> list[tuple[str, list[str]]]:
    """Those that are not as usual in every variant, with their values."""
    usual, variants = words.spec.build({}).options, words.experiment.variants
    return [
        (
            label_in_words(words.own, words.spec, option),
            [value_in_words(words.own, option, variant.options[option.name]) for variant in variants],
        )
        for option in words.spec.options
        if any(variant.options[option.name] != usual[option.name] for variant in variants)
    ]


@cache
def _templates() -> Templates:
    return Templates("tablee.lab.report")
