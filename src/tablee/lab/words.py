"""What a run's variants, tables and rows are called, in one language. A game's own names come from its study."""

from collections.abc import Sequence
from functools import cached_property

from tablee.core.errors import InvalidOption
from tablee.core.messages import N_, listing, quote
from tablee.display import changes
from tablee.display.picture import Picture, picture_of
from tablee.display.texts import LANGUAGES, Texts, joined
from tablee.files.variants import Variant, unusual_options
from tablee.lab.batches import BOT, HALF_WAY, SEAT
from tablee.lab.experiment import VARIANT, Experiment
from tablee.lab.findings import Figures, Findings
from tablee.lab.numbers import Numbers
from tablee.lab.totals import ALL_WATCHED_UP_TO, COURSE, CUT_SHORT, ENDINGS, THEN_ONE_IN, WINS, watched_among
from tablee.research.study import Study, plain

TITLES = {
    (WINS, BOT): N_("Wins by bot"),
    (WINS, SEAT): N_("Wins by seat"),
    (WINS, HALF_WAY): N_("Wins by place at half way"),
    (COURSE, COURSE): N_("Course of a game"),
    (ENDINGS, ENDINGS): N_("What ends games"),
}
ROWS = {
    (HALF_WAY, "ahead"): N_("Ahead"),
    (HALF_WAY, "behind"): N_("Behind"),
    (COURSE, "rounds"): N_("Rounds"),
    (COURSE, "moves"): N_("Moves"),
    (COURSE, "lead_changes"): N_("Lead changes"),
    (COURSE, "top_score"): N_("Top score"),
}
BOTS = {"easy": N_("Easy bot"), "normal": N_("Normal bot"), "strong": N_("Strong bot"), "random": N_("Bot, at random")}


class Words:
    """`texts` are the table's, and `own` the game's."""

    def __init__(self, experiment: Experiment, language: str) -> None:
        if not isinstance(language, str) or language not in LANGUAGES:
            raise InvalidOption(f"language must be one of {listing(LANGUAGES)}, not {quote(language)}")
        self.experiment, self.spec = experiment, experiment.spec
        self.own = Texts(language, self.spec.package)
        self.texts = self.own.common
        self.numbers = Numbers(self.texts)
        self.studies = [_speaking(study, language) for study in experiment.studies]

    @cached_property
    def picture(self) -> Picture:
        return picture_of(self.studies[0].game, self.texts.language)

    @cached_property
    def variant_names(self) -> list[str]:
        names = [self._variant_name(variant) for variant in self.experiment.variants]
        return [f"{name} ({number})" if names.count(name) > 1 else name for number, name in enumerate(names, 1)]

    def _variant_name(self, variant: Variant) -> str:
        if self.experiment.compared in (VARIANT, None) and variant.name:
            return variant.name
        for option in self.spec.options:
            if option.name == self.experiment.compared:
                return changes.setting_in_words(self.own, self.spec, option, variant.options)
        players, usual = variant.options["players"], self.spec.players.default
        # What all the variants share does not tell them apart.
        is_shared = all(each.options["players"] == players for each in self.experiment.variants)
        options = variant.options | {"players": usual} if is_shared else variant.options
        if not self.experiment.files and unusual_options(self.spec, options):
            return changes.name_by_changes(self.own, self.spec, options)
        if players == usual:
            return self.texts("Usual rules")
        return self.texts.plural("Usual rules, {count} player", "Usual rules, {count} players", players)

    def title(self, table: Figures) -> str:
        if (table.kind, table.name) in TITLES:
            return self.texts(TITLES[table.kind, table.name])
        if table.kind == WINS and table.name not in self.studies[0].table_titles:
            return self.texts("Wins by {dimension}", dimension=self.own(table.name.replace("_", " ")))
        return self.own_title(table.name)

    def own_title(self, name: str) -> str:
        """Of a study's table or map."""
        return self.own(self.studies[0].table_titles.get(name) or (N_("Events") if name == "events" else plain(name)))

    def row(self, table: Figures, name: str, variant: int = 0) -> str:
        if table.kind == ENDINGS:
            ending = self.picture.ending(name).removesuffix(".")
            return self.texts("Cut short by the round limit") if name == CUT_SHORT else ending or self.own(plain(name))
        if (table.kind, table.name) == (WINS, BOT):
            return self._bot(name)
        if (table.kind, table.name) == (WINS, SEAT):
            return self.texts("Seat {number}", number=name[:-2])
        if is_common(table):
            return self.texts(ROWS[table.name, name])
        return self.studies[variant].row_name(table.name, name)

    def bots(self) -> list[str]:
        return [self._bot(name) for name in dict.fromkeys(entrant.name for entrant in self.experiment.entrants)]

    def _bot(self, name: str) -> str:
        return self.texts(BOTS[name]) if name in BOTS else name

    def icon(self, table: Figures, name: str) -> tuple[str, str] | None:
        return None if is_common(table) else self.studies[0].row_icon(table.name, name)

    def winner(self, table: Figures, name: str) -> str:
        """A row of a table of wins, as the subject of a sentence."""
        if table.name == SEAT:
            return self.texts("seat {number}", number=name[:-2])
        if table.name == HALF_WAY:
            is_ahead = name == "ahead"
            return self.texts("whoever leads at half way") if is_ahead else self.texts("whoever trails at half way")
        if table.name == BOT:
            is_alone = len(table.figures) == 1
            return self.texts("a player") if is_alone else self.texts("“{label}”", label=self.row(table, name))
        return self.studies[0].winner_name(table.name, name)

    def joined(self, parts: Sequence[str]) -> str:
        return joined(self.texts, parts)

    def extent(self, played: int) -> str:
        experiment, texts = self.experiment, self.texts
        games = self.numbers.games(played)
        if played < experiment.games:
            games = texts("{games} of the {asked} asked for", games=games, asked=self.numbers.written(experiment.games))
        if experiment.compared:
            games = texts("{games} with each set of rules", games=games)
        counts = list(dict.fromkeys(each.options["players"] for each in experiment.variants))
        if counts == [1]:
            return texts("{games}, 1 player", games=games)
        facts = {"games": games, "players": self.joined([*map(str, sorted(counts))])}
        # Only bots move round the table: a kart that was chosen for a seat stays there.
        if len(self.bots()) > 1:
            return texts("{games}, {players} players, seats rotated", **facts)
        return texts("{games}, {players} players", **facts)

    def sampling(self, played: int) -> str:
        if watched_among(played) == played:
            return ""
        return self.texts(
            "Counts from events come from {counted} of the games: the first {first}, then one in {then}.",
            counted=self.numbers.written(watched_among(played)),
            first=self.numbers.written(ALL_WATCHED_UP_TO),
            then=THEN_ONE_IN,
        )

    def length(self, findings: Findings) -> str:
        low, middle, high = (findings.rounds_at(percent) for percent in (5, 50, 95))
        wording = N_("Half of the games are over by round {middle}, and nine in ten last from {low} to {high} rounds.")
        return self.texts(wording, low=low, middle=middle, high=high)


def is_common(table: Figures) -> bool:
    """Whether every game has it."""
    return (table.kind, table.name) in TITLES


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def _speaking(study: Study, language: str) -> Study:
    twin = type(study)(study.game)
    twin._language = language
    return twin
