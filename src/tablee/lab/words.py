"""Figures and verdicts in words, for the terminal and the report alike."""

import re
from collections.abc import Sequence

from tablee.lab.batches import BOT, HALF_WAY, SEAT
from tablee.lab.experiment import Experiment
from tablee.lab.findings import FEWEST_GAMES, Difference, Figure, Figures, Findings, Gap, shown_tables
from tablee.lab.statistics import ALARM, Estimate
from tablee.lab.totals import ALL_WATCHED_UP_TO, COUNTS, COURSE, CUT_SHORT, ENDINGS, THEN_ONE_IN, WINS, watched_among

TITLES = {COURSE: "Course of a game", ENDINGS: "What ends games"}
MOST_CHANGES_TOLD = 6


def plain(name: str) -> str:
    """One of our keys as words. Anything else may be a user's, and stays as it is."""
    return name.replace("_", " ").capitalize() if re.fullmatch("[a-z_]+", name) else name


def title(table: Figures) -> str:
    if table.kind == WINS:
        return f"Wins by {table.name.replace('_', ' ')}"
    return plain(table.name) if table.kind == COUNTS else TITLES[table.kind]


def row_name(table: Figures, name: str) -> str:
    if (table.kind, name) == (ENDINGS, CUT_SHORT):
        return "Cut short by max_rounds"
    return name if (table.kind, table.name) == (WINS, BOT) else plain(name)


def amount(value: float, sign: str = "") -> str:
    size = abs(value)
    decimals = 0 if size >= 1000 or not size else 1 if size >= 10 else 2 if size >= 0.1 else 3
    return f"{value:{sign if size else ''},.{decimals}f}".replace("-", "−")


def value(estimate: Estimate, of_rates: bool) -> str:
    return f"{estimate.value:.1%}" if of_rates else amount(estimate.value)


def interval(estimate: Estimate, of_rates: bool) -> str:
    if estimate.low is None or estimate.high is None:
        return "–"
    if of_rates:
        return f"{100 * estimate.low:.1f}–{100 * estimate.high:.1f}"
    return f"{amount(estimate.low)}{' to ' if estimate.low < 0 else '–'}{amount(estimate.high)}"


def difference(found: Difference, of_rates: bool) -> str:
    """As in "+3.1 (+1.0 to +5.2)". Between rates it is in percentage points."""
    estimate = found.estimate
    middle, low, high = (_signed(each or 0, of_rates) for each in (estimate.value, estimate.low, estimate.high))
    return middle if estimate.low is None else f"{middle} ({low} to {high})"


def _signed(number: float, of_rates: bool) -> str:
    return f"{100 * number:+z.1f}".replace("-", "−") if of_rates else amount(number, "+")


def joined(parts: Sequence[str]) -> str:
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else "".join(parts)


def games(count: int) -> str:
    return f"{count:,} game{'s' * (count != 1)}"


def extent(experiment: Experiment, played: int) -> str:
    players = joined([str(count) for count in dict.fromkeys(each.options["players"] for each in experiment.variants)])
    stopped = f" of the {experiment.games:,} asked for" if played < experiment.games else ""
    each = f" with each value of {experiment.compared}" if experiment.compared else ""
    seats = "1 player" if players == "1" else f"{players} players, seats rotated"
    return f"{games(played)}{stopped}{each}, {seats}"


def sampling(played: int) -> str:
    if watched_among(played) == played:
        return ""
    which = f"the first {ALL_WATCHED_UP_TO:,}, then one in {THEN_ONE_IN}"
    return f"Counts from events come from {watched_among(played):,} of the games: {which}."


def under(experiment: Experiment, findings: Findings) -> str:
    """What goes before a sentence about one variant."""
    return f"[{experiment.compared}={findings.variant.label}] " if experiment.compared else ""


def length(findings: Findings) -> str:
    low, middle, high = (findings.rounds_at(percent) for percent in (5, 50, 95))
    return f"Half of the games are over by round {middle}, and nine in ten last from {low} to {high} rounds."


# Verdicts.


def summary(experiment: Experiment, found: Sequence[Findings], played: int) -> list[tuple[str, list[str]]]:
    """All the verdicts, under headings."""
    if not experiment.compared:
        parts = [("In words", verdicts(each, played)) for each in found]
    else:
        parts = [
            (
                f"What {experiment.compared} changes",
                [on_changes(experiment.compared, found[0], each) for each in found[1:]],
            )
        ]
        parts += [(f"With {experiment.compared}={each.variant.label}", verdicts(each, played)) for each in found]
    return [(heading, said) for heading, said in parts if said]


def verdicts(findings: Findings, played: int) -> list[str]:
    """What sets the rows of each table apart, within one variant."""
    if played < FEWEST_GAMES:
        return [f"With fewer than {FEWEST_GAMES} games, any difference is within noise.", *cut_short(findings)]
    said = [f"{title(table)}: {on_gaps(table)}" for table in findings.tables if table.gaps]
    return [*said, *cut_short(findings)]


def cut_short(findings: Findings) -> list[str]:
    cut = findings.table(ENDINGS, ENDINGS).figures[CUT_SHORT]
    if not cut.total:
        return []
    share = f"{games(cut.total)} ({cut.estimate.value:.1%})"
    return [f"The round limit, max_rounds, cut short {share}. Every figure includes them, with their winners."]


def on_gaps(table: Figures) -> str:
    clear = [gap for gap in table.gaps if gap.difference.clear]
    if not clear:
        widest = max(table.gaps, key=lambda gap: abs(gap.difference.estimate.value))
        subject = "the difference is" if len(table.gaps) == 1 else "the differences are"
        return f"{subject} within noise. {_noise(table, widest)}"
    if table.gaps[0].against is not None:
        return "; ".join(_on_pair(table, gap) for gap in table.gaps) + "."
    parts = []
    for verdict, one, many in (
        ("higher", "wins more than the rest", "win more than the rest"),
        ("lower", "wins less than the rest", "win less than the rest"),
        ("within noise", "is within noise", "are within noise"),
    ):
        if names := [_rated(table, gap.name) for gap in table.gaps if gap.difference.verdict == verdict]:
            parts.append(f"{joined(names)} {one if len(names) == 1 else many}")
    return "; ".join(parts) + "."


def _on_pair(table: Figures, gap: Gap) -> str:
    one, other = _rated(table, gap.name), _rated(table, gap.against or "")
    if not gap.difference.clear:
        return f"{one} and {other} are within noise of each other"
    ahead, behind = (one, other) if gap.difference.estimate.value > 0 else (other, one)
    return f"{ahead} wins more than {behind}"


def _noise(table: Figures, gap: Gap) -> str:
    other = "the rest" if gap.against is None else _called(table, gap.against)
    said = f"{_called(table, gap.name)} against {other} is {difference(gap.difference, True)} points"
    return f"{said}, as chance may give among so many comparisons." if gap.difference.estimate.p < ALARM else f"{said}."


def _called(table: Figures, name: str) -> str:
    return f"{name} seat" if table.name == SEAT else row_name(table, name)


def _rated(table: Figures, name: str) -> str:
    return f"{_called(table, name)} ({table.figures[name].estimate.value:.1%})"


def on_changes(compared: str, first: Findings, other: Findings) -> str:
    """What a variant changes. Counts are too many to tell, and are left to their tables."""
    changed = [
        (table, figure)
        for _, table in shown_tables([first, other])
        for figure in table.figures.values()
        if figure.change and figure.change.clear and table.kind != COUNTS and table.name != HALF_WAY
    ]
    opening = f"{compared}={other.variant.label} against {first.variant.label}:"
    if not changed:
        return f"{opening} every difference in wins, length and endings is within noise."
    told = [_on_change(first.table(table.kind, table.name), figure) for table, figure in changed[:MOST_CHANGES_TOLD]]
    more = len(changed) - len(told)
    rest = (
        f"The tables mark {more} more." if more else "Other differences in wins, length and endings are within noise."
    )
    return f"{opening} {'; '.join(told)}. {rest}"


def _on_change(before: Figures, figure: Figure) -> str:
    was, now = (value(each.estimate, before.of_rates) for each in (before.figures[figure.name], figure))
    if before.kind == WINS:
        named = f"{row_name(before, figure.name)} ({before.name.replace('_', ' ')})"
        return (
            f"wins for {_called(before, figure.name) if before.name in (SEAT, BOT) else named} go from {was} to {now}"
        )
    subject = f"endings by {figure.name}" if before.kind == ENDINGS else figure.name.replace("_", " ")
    return f"{subject} {'go' if subject.endswith('s') or before.of_rates else 'goes'} from {was} to {now}"
