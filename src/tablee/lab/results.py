"""What a run found, as data."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path

from tablee.core.events import Json
from tablee.core.registry import unpackaged
from tablee.lab.batches import BOT, SEAT
from tablee.lab.experiment import VARIANT, Experiment, written
from tablee.lab.findings import Difference, Figure, Figures, Findings, findings_of
from tablee.lab.statistics import Estimate
from tablee.lab.summary import three_sentences
from tablee.lab.totals import COUNTS, COURSE, CUT_SHORT, ENDINGS, WINS, Totals, watched_among
from tablee.lab.verdicts import Verdicts
from tablee.lab.words import Words

NO_DIFFERENCE = dict.fromkeys(("difference", "difference_low", "difference_high", "p", "adjusted_p", "verdict"))


class Results:
    """`games` were played, with each compared value, from `seed`."""

    def __init__(self, experiment: Experiment, totals: Totals) -> None:
        self.games = totals.games
        self.seed = experiment.seed
        self._plan = experiment
        self._findings = findings_of(experiment, totals) if totals.games else []

    def summary(self, language: str = "en") -> list[str]:
        """Three plain sentences: what was changed, what that did, and how sure it is."""
        return three_sentences(Words(self._plan, language), self._findings, self.games)

    def verdicts(self, language: str = "en") -> list[str]:
        """Which differences are clear and which are within noise, in words."""
        return Verdicts(Words(self._plan, language), self._findings, self.games).all()

    def rows(self) -> list[Json]:
        """One flat row for each figure, all with the same keys, as `pandas.DataFrame` takes them."""
        return [
            {"game": self._plan.spec.id, "variant": self._plan.label(each.variant) or None, "table": table.name, **row}
            for each in self._findings
            for table in each.tables
            for row in _rows_of(table)
        ]

    def json(self, language: str = "en") -> Json:
        """What `--json` prints. The top level is of the first compared value, or of the first variant's file."""
        experiment = self._plan
        whole: Json = {
            "game": experiment.spec.id,
            "games": self.games,
            "games_asked": experiment.games,
            "games_with_events": watched_among(self.games),
            "seed": self.seed,
            "command": self._command(),
            "bots": {},
            "summary": self.summary(language),
            "verdicts": self.verdicts(language),
        }
        variants = [_variant(each) for each in self._findings]
        if variants:
            whole |= variants[-1 if len(experiment.files) == 1 else 0]
        if experiment.compared:
            labels = map(experiment.label, experiment.variants)
            values = [{"value": label, **figures} for label, figures in zip(labels, variants, strict=False)]
            whole["compare"] = {"option": experiment.compared, "values": values}
        return whole

    def report(self, path: str | os.PathLike[str], language: str = "en") -> None:
        """Write one HTML file that loads nothing, with charts and heat maps."""
        from tablee.lab.report import report_file

        html = report_file(Words(self._plan, language), self._findings, self.games, self._command())
        Path(path).write_text(html, encoding="utf-8", errors="replace")

    def text(self, colour: bool = False, language: str = "en") -> str:
        """The tables and verdicts that the command prints."""
        from tablee.lab.terminal import as_text

        return as_text(Words(self._plan, language), self._findings, self.games, self._command(), colour)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<lab results: {self.games:,} game{'s' * (self.games != 1)} of {self._plan.spec.id}, seed {self.seed}>"

    def _command(self) -> str:
        """The one that plays these same games."""
        experiment = self._plan
        parts = ["tablee", "lab", experiment.spec.id, "--games", str(self.games), "--seed", str(self.seed)]
        if experiment.spec.id in unpackaged():
            source = Path(unpackaged()[experiment.spec.id][1])
            parts += ["--with", _nearby(source.parent if source.name == "src" else source)]
        parts += ["--bots", ",".join(entrant.reference for entrant in experiment.entrants)]
        if any(entrant.searches for entrant in experiment.entrants):
            parts += ["--playouts", str(experiment.playouts)]
        for name, value in experiment.given.items():
            parts += ["--players", value] if name == "players" else ["--set", f"{name}={value}"]
        for file in experiment.files:
            parts += ["--variant", file]
        if experiment.compared not in (None, VARIANT):
            labels = [variant.name for variant in experiment.variants]
            parts += ["--compare", f"{experiment.compared}={('/' if ',' in ''.join(labels) else ',').join(labels)}"]
        return shlex.join(parts)


def _nearby(folder: Path) -> str:
    """A report may be published, so it tells no more of a path than it must."""
    try:
        return os.path.relpath(folder)
    except ValueError:  # on another drive
        return str(folder)


def _rows_of(table: Figures) -> Iterator[Json]:
    for figure in table.figures.values():
        counted = {"total": figure.total, "among": figure.among, **_bounded("value", figure.estimate)}
        yield {"kind": table.kind, "name": figure.name, "against": None, **counted, **_flat(figure.change)}
    for gap in table.gaps:
        blank = dict.fromkeys(("total", "among", "value", "low", "high"))
        yield {"kind": "gaps", "name": gap.name, "against": gap.against or "the rest", **blank, **_flat(gap.difference)}


def _flat(difference: Difference | None) -> Json:
    values = _difference(difference).values() if difference else NO_DIFFERENCE.values()
    return dict(zip(NO_DIFFERENCE, values, strict=True))


def _variant(findings: Findings) -> Json:
    def tables(kind: str) -> Json:
        return {
            table.name: {name: _figure(table, figure) for name, figure in table.figures.items()}
            for table in findings.tables
            if table.kind == kind
        }

    wins, endings = tables(WINS), tables(ENDINGS)[ENDINGS]
    options = {
        name: written(value) if isinstance(value, dict) else value for name, value in findings.variant.options.items()
    }
    return {
        "options": options,
        "bots": wins.pop(BOT),
        "seats": wins.pop(SEAT),
        "dimensions": wins,
        "gaps": [
            {"dimension": table.name, "name": gap.name, "against": gap.against, **_difference(gap.difference)}
            for table in findings.tables
            for gap in table.gaps
        ],
        "course": tables(COURSE)[COURSE],
        "games_by_rounds": {str(rounds): games for rounds, games in findings.rounds.items()},
        CUT_SHORT: endings.pop(CUT_SHORT),
        "endings": endings,
        "counts": tables(COUNTS),
        "heat": findings.heat,
    }


def _figure(table: Figures, figure: Figure) -> Json:
    data = _bounded("rate" if table.of_rates else "mean", figure.estimate)
    if table.kind == WINS:
        data |= {"wins": figure.total, "seats": figure.among, "wins_at_max_rounds": figure.at_limit}
    else:
        data["games" if table.kind == ENDINGS else "total"] = figure.total
    return data | ({"change": _difference(figure.change)} if figure.change else {})


def _difference(difference: Difference) -> Json:
    judged = {"p": difference.estimate.p, "adjusted_p": difference.adjusted, "verdict": difference.verdict}
    return _bounded("difference", difference.estimate) | judged


def _bounded(name: str, estimate: Estimate) -> Json:
    return {name: estimate.value, "low": estimate.low, "high": estimate.high}
