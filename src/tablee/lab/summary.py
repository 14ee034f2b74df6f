"""A run in three plain sentences: what was changed, what that did, and how sure it is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.display.changes import against_the_usual, briefly
from tablee.lab.batches import BOT, HALF_WAY, SEAT
from tablee.lab.findings import FEWEST_GAMES, Figure, Figures, Findings
from tablee.lab.statistics import Estimate
from tablee.lab.totals import COUNTS, COURSE, CUT_SHORT, ENDINGS, WINS
from tablee.lab.words import Words, sentence

MOST_WINS = 2


@dataclass(frozen=True)
class Effect:
    """A clause, and the win rates that it quotes."""

    words: str
    rates: Sequence[Estimate] = ()


def three_sentences(words: Words, found: Sequence[Findings], played: int) -> list[str]:
    texts = words.texts
    if played < FEWEST_GAMES:
        too_few = texts("With fewer than {count} games, any difference may be chance.", count=FEWEST_GAMES)
        return [_what_was_changed(words), texts("It is too early to say what that does."), too_few]
    if len(found) == 1:
        effects = [_imbalances(words, found[0])]
        length = words.numbers.in_rounds(found[0].table(COURSE, COURSE).figures["rounds"].estimate.value)
        clauses = [effect.words for effect in effects[0]] or [_evenness(words, found[0])]
        did = sentence(words.joined([*clauses, texts("a game lasts {now} on average", now=length)]))
    else:
        effects = [list(_effects(words, found[0], each)) for each in found[1:]]
        nothing = texts("nothing clearly changes in who wins or in how long a game lasts")
        told = [words.joined([effect.words for effect in each]) or nothing for each in effects]
        if len(told) > 1:
            named = zip(words.variant_names[1:], told, strict=True)
            told = [texts("with “{name}”, {effects}", name=name, effects=said) for name, said in named]
        did = sentence(texts("; ").join(told))
    return [_what_was_changed(words), did, _how_sure(words, found, played, [one for each in effects for one in each])]


def _what_was_changed(words: Words) -> str:
    texts, names = words.texts, words.variant_names
    first, *others = (variant.options for variant in words.experiment.variants)
    if not others:
        return against_the_usual(words.own, words.spec, first)
    # Such names would only repeat the change.
    if len(others) == 1 and (words.experiment.compared in first or not words.experiment.variants[1].name):
        return sentence(_changes(words, first, others[0]))
    told = [
        texts("in “{name}”, {changes}", name=name, changes=_changes(words, first, other))
        for name, other in zip(names[1:], others, strict=True)
    ]
    listed = texts("; ").join(told)
    is_usual = names[0] == texts("Usual rules")
    return sentence(listed if is_usual else texts("compared with “{name}”: {changes}", name=names[0], changes=listed))


def _changes(words: Words, before: Json, after: Json) -> str:
    return briefly(words.own, words.spec, before, after) or words.texts("nothing differs")


def _rivals(findings: Findings) -> list[Figures]:
    """The tables that say whether a game is fair, the game's own first."""
    tables = [table for table in findings.tables if table.kind == WINS and table.gaps and table.name != HALF_WAY]
    return sorted(tables, key=lambda table: (table.name != BOT, table.name == SEAT))


# One variant.


def _imbalances(words: Words, findings: Findings) -> list[Effect]:
    effects = []
    for table in _rivals(findings):
        if any(gap.difference.clear for gap in table.gaps):
            ranked = sorted(table.figures.values(), key=lambda figure: figure.estimate.value)
            ends = {"best": ranked[-1], "worst": ranked[0]}
            facts = {end: words.winner(table, figure.name) for end, figure in ends.items()}
            facts |= {f"{end}_rate": words.numbers.percent(figure.estimate.value) for end, figure in ends.items()}
            said = words.texts("{best} wins {best_rate} of the time against {worst_rate} for {worst}", **facts)
            effects.append(Effect(said, [figure.estimate for figure in ends.values()]))
    return effects[:MOST_WINS]


def _evenness(words: Words, findings: Findings) -> str:
    if not findings.wins_are_shared:
        return words.texts("nobody has a clear advantage")
    rate = words.numbers.percent(next(iter(findings.table(WINS, SEAT).figures.values())).estimate.value)
    return words.texts("a player wins {now} of the time", now=rate)


# One variant against the first.


def _effects(words: Words, first: Findings, other: Findings) -> Iterator[Effect]:
    def effect(wording: str, table: Figures, figure: Figure, what: str = "") -> Effect:
        both = [first.table(table.kind, table.name).figures[figure.name].estimate, figure.estimate]
        was, now = (words.numbers.value(each, table.of_rates) for each in both)
        if table.kind == COURSE:
            now = words.numbers.in_rounds(figure.estimate.value)
        return Effect(words.texts(wording, what=what, was=was, now=now), both if table.kind == WINS else ())

    # When everyone wins more often, as in a co-operative game, so does every seat: that is said once.
    bots = other.table(WINS, BOT)
    wins = _clear([bots]) or _clear([table for table in _rivals(other) if table is not bots])
    wins.sort(key=lambda pair: (pair[0].name == SEAT, -abs(_change(pair[1]))))
    for table, figure in wins[:MOST_WINS]:
        wording = N_("{what} wins {now} of the time instead of {was}")
        yield effect(wording, table, figure, words.winner(table, figure.name))
    rest = {(table.kind, figure.name): (table, figure) for table, figure in _clear(other.tables)}
    if length := rest.get((COURSE, "rounds")):
        yield effect(N_("a game lasts {now} instead of {was}"), *length)
    if cut := rest.get((ENDINGS, CUT_SHORT)):
        yield effect(N_("the round limit ends {now} of the games instead of {was}"), *cut)
    counts = _clear([table for table in other.tables if table.kind == COUNTS])
    if counts and not wins and not length:
        table, figure = min(
            counts, key=lambda pair: (pair[1].change and pair[1].change.adjusted, -abs(_change(pair[1])))
        )
        what = words.texts("{label}: {value}", label=words.title(table), value=words.row(table, figure.name))
        wording = N_("wins and length do not clearly change, but “{what}” goes from {was} to {now} a game")
        yield effect(wording, table, figure, what)


def _clear(tables: Sequence[Figures]) -> list[tuple[Figures, Figure]]:
    return [(table, each) for table in tables for each in table.figures.values() if each.change and each.change.clear]


def _change(figure: Figure) -> float:
    return figure.change.estimate.value if figure.change else 0.0


def _how_sure(words: Words, found: Sequence[Findings], played: int, effects: Sequence[Effect]) -> str:
    texts, numbers = words.texts, words.numbers
    games = numbers.games(played)
    if len(found) > 1:
        games = texts("{games} with each set of rules", games=games)
    if rates := [rate for effect in effects for rate in effect.rates]:
        wording = N_(
            "Bots played {games}: this is very unlikely to be chance, and each rate is right to about {margin}."
        )
        return texts(wording, games=games, margin=numbers.in_points(max(map(_margin, rates))))
    tables = [table for each in found for table in _rivals(each) or [each.table(WINS, BOT)]]
    if len(found) > 1:
        changes = [each.change for table in tables for each in table.figures.values() if each.change]
    else:
        changes = [gap.difference for table in tables for gap in table.gaps]
    estimates = [each.estimate for each in changes]
    if not estimates:
        margin = max(_margin(each.estimate) for table in tables for each in table.figures.values())
        wording = N_("Bots played {games}, so each rate is right to about {margin}.")
        return texts(wording, games=games, margin=numbers.in_points(margin))
    if effects:
        wording = N_(
            "Bots played {games}: that change is very unlikely to be chance, "
            "and a difference in wins of up to {margin} may have gone unseen."
        )
    else:
        wording = N_("Bots played {games}, so a difference in wins of up to {margin} may have gone unseen.")
    unseen = max(abs(bound or 0) for each in estimates for bound in (each.low, each.high))
    return texts(wording, games=games, margin=numbers.in_points(unseen))


def _margin(estimate: Estimate) -> float:
    return ((estimate.high or 0) - (estimate.low or 0)) / 2
