"""Every test that a run made, in words: which differences are clear, and which are within noise."""

from collections.abc import Sequence

from tablee.core.messages import N_
from tablee.lab.batches import BOT, HALF_WAY
from tablee.lab.experiment import VARIANT
from tablee.lab.findings import FEWEST_GAMES, Figure, Figures, Findings, Gap, shown_tables
from tablee.lab.statistics import ALARM
from tablee.lab.totals import COUNTS, CUT_SHORT, ENDINGS, WINS
from tablee.lab.words import Words

MOST_CHANGES_TOLD = 6
VERDICTS = {"higher": N_("higher"), "lower": N_("lower"), "within noise": N_("within noise")}


class Verdicts:
    def __init__(self, words: Words, found: Sequence[Findings], played: int) -> None:
        self._words, self.texts, self._numbers = words, words.texts, words.numbers
        self._found, self._played = found, played

    def all(self) -> list[str]:
        within = [self.under(number) + said for number, each in enumerate(self._found) for said in self._within(each)]
        return self._changes() + within

    def under_headings(self) -> list[tuple[str, list[str]]]:
        if not self._words.experiment.compared:
            parts = [(self.texts("In words"), self._within(each)) for each in self._found]
        else:
            parts = [(self.texts("What changes"), self._changes())]
            for number, each in enumerate(self._found):
                parts.append((self.texts("With {rules}", rules=self._rules(number)), self._within(each)))
        return [(heading, said) for heading, said in parts if said]

    def under(self, variant: int) -> str:
        """What goes before a sentence about one variant."""
        return f"[{self._rules(variant)}] " if self._words.experiment.compared else ""

    def short_name(self, variant: int) -> str:
        experiment = self._words.experiment
        is_named = experiment.compared == VARIANT
        return self._words.variant_names[variant] if is_named else experiment.variants[variant].name

    def _rules(self, variant: int) -> str:
        compared = self._words.experiment.compared
        return self.short_name(variant) if compared == VARIANT else f"{compared}={self.short_name(variant)}"

    def _within(self, findings: Findings) -> list[str]:
        """What sets the rows of each table apart, within one variant."""
        if self._played < FEWEST_GAMES:
            said = [self.texts("With fewer than {count} games, any difference is within noise.", count=FEWEST_GAMES)]
        else:
            tables = [table for table in findings.tables if table.gaps]
            said = [
                self.texts("{label}: {value}", label=self._words.title(each), value=self._gaps(each)) for each in tables
            ]
        if (cut := findings.table(ENDINGS, ENDINGS).figures[CUT_SHORT]).total:
            wording = N_(
                "The round limit, max_rounds, cut short {games} ({share}). "
                "Every figure includes them, with their winners."
            )
            games, share = self._numbers.games(cut.total), self._numbers.percent(cut.estimate.value)
            said.append(self.texts(wording, games=games, share=share))
        return said

    def _gaps(self, table: Figures) -> str:
        texts = self.texts
        if not any(gap.difference.clear for gap in table.gaps):
            widest = max(table.gaps, key=lambda gap: abs(gap.difference.estimate.value))
            opening = texts.plural(
                "the difference is within noise.", "the differences are within noise.", len(table.gaps)
            )
            return f"{opening} {self._noise(table, widest)}"
        if table.gaps[0].against is not None:
            return self._listed([self._pair(table, gap) for gap in table.gaps]) + "."
        parts = []
        for verdict in VERDICTS:
            if names := [self._rated(table, gap.name) for gap in table.gaps if gap.difference.verdict == verdict]:
                parts.append(self._against_the_rest(verdict, len(names), self._words.joined(names)))
        return self._listed(parts) + "."

    def _against_the_rest(self, verdict: str, count: int, who: str) -> str:
        texts = self.texts
        if verdict == "higher":
            return texts.plural("{who} wins more than the rest", "{who} win more than the rest", count, who=who)
        if verdict == "lower":
            return texts.plural("{who} wins less than the rest", "{who} win less than the rest", count, who=who)
        return texts.plural("{who} is within noise", "{who} are within noise", count, who=who)

    def _pair(self, table: Figures, gap: Gap) -> str:
        one, other = self._rated(table, gap.name), self._rated(table, gap.against or "")
        if not gap.difference.clear:
            return self.texts("{one} and {other} are within noise of each other", one=one, other=other)
        one, other = (one, other) if gap.difference.estimate.value > 0 else (other, one)
        return self.texts("{one} wins more than {other}", one=one, other=other)

    def _noise(self, table: Figures, gap: Gap) -> str:
        estimate = gap.difference.estimate
        other = self.texts("the rest") if gap.against is None else self._called(table, gap.against)
        if estimate.p < ALARM:
            wording = N_("The gap of {one} over {other} is {gap} points, as chance may give among so many comparisons.")
        else:
            wording = N_("The gap of {one} over {other} is {gap} points.")
        facts = {"one": self._called(table, gap.name), "other": other, "gap": self._numbers.difference(estimate, True)}
        return self.texts(wording, **facts)

    def _called(self, table: Figures, name: str) -> str:
        return name if table.name == BOT else self._words.winner(table, name)

    def _rated(self, table: Figures, name: str) -> str:
        return f"{self._called(table, name)} ({self._numbers.percent(table.figures[name].estimate.value)})"

    def _listed(self, parts: Sequence[str]) -> str:
        return self.texts("; ").join(parts)

    def _changes(self) -> list[str]:
        return [self._changes_of(variant) for variant in range(1, len(self._found))]

    def _changes_of(self, variant: int) -> str:
        """Counts are too many to tell, and are left to their tables."""
        first, texts = self._found[0], self.texts
        changed = [
            self._change(first.table(table.kind, table.name), figure)
            for _, table in shown_tables([first, self._found[variant]])
            for figure in table.figures.values()
            if figure.change and figure.change.clear and table.kind != COUNTS and table.name != HALF_WAY
        ]
        opening = texts("{one} against {other}:", one=self._rules(variant), other=self.short_name(0))
        if not changed:
            return " ".join([opening, texts("every difference in wins, length and endings is within noise.")])
        rest = texts("Other differences in wins, length and endings are within noise.")
        if len(changed) > MOST_CHANGES_TOLD:
            rest = texts("The tables mark {count} more.", count=len(changed) - MOST_CHANGES_TOLD)
        return f"{opening} {self._listed(changed[:MOST_CHANGES_TOLD])}. {rest}"

    def _change(self, before: Figures, figure: Figure) -> str:
        was, now = (
            self._numbers.value(each.estimate, before.of_rates) for each in (before.figures[figure.name], figure)
        )
        if before.kind == WINS:
            wording, what = N_("{what} wins {now} of the time instead of {was}"), self._called(before, figure.name)
        elif before.kind == ENDINGS:
            wording, what = N_("endings by {what} go from {was} to {now}"), figure.name
        else:
            wording, what = N_("“{what}” goes from {was} to {now}"), self._words.row(before, figure.name)
        return self.texts(wording, what=what, was=was, now=now)
