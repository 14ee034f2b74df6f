"""A job's progress as the page shows it. This is done in a worker, like the games."""

import math
import pickle
from dataclasses import replace
from functools import lru_cache

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.display.changes import changes_in_words
from tablee.display.texts import Texts
from tablee.files.variants import Variant, unusual_options
from tablee.lab.batches import unpacked
from tablee.lab.findings import Findings, findings_of
from tablee.lab.live.aims import EVEN_WITHIN, LENGTH_WITHIN, EvenWins, mean_rounds
from tablee.lab.live.jobs import LONGEST_RUN, Progress, Searching
from tablee.lab.report import report_file, report_part
from tablee.lab.statistics import Z
from tablee.lab.totals import Totals
from tablee.lab.words import Words

PROPOSAL = N_("The lab’s proposal")


def shown(pickled: bytes, language: str, is_still: bool, is_over: bool) -> Json:
    """`share` is how far the present stage has come, and `variant` what one touch would play."""
    progress, words = _read(pickled, language)
    totals, search, texts = progress.totals, progress.search, words.texts
    if search and not search.is_checking:
        return _searching(words, search)
    experiment, numbers = words.experiment, words.numbers
    games = texts("{done} of {games}", done=numbers.written(totals.games), games=numbers.games(experiment.games))
    status = texts("Checking on new games: {games}", games=games) if search else games
    if progress.is_cut:
        status = texts("{games}: a run stops after {minutes} minutes.", games=status, minutes=round(LONGEST_RUN / 60))
    return {
        "status": status,
        "share": totals.games / experiment.games,
        "verdict": _verdict(words, search, totals) if search and is_over else "",
        "report": report_part(words, _found(words, totals), totals.games, is_still) if totals.games else "",
        "rounds": round(mean_rounds(totals)) if totals.games else None,
        "variant": _offered(words, experiment.variants[-1], words.variant_names[-1]),
    }


def as_file(pickled: bytes, language: str) -> str:
    progress, words = _read(pickled, language)
    return report_file(words, _found(words, progress.totals), progress.totals.games)


def _read(pickled: bytes, language: str) -> tuple[Progress, Words]:
    progress: Progress = pickle.loads(pickled)
    return progress, _words(progress.packed, progress.search is not None, language)


@lru_cache(maxsize=4)
def _words(packed: bytes, is_search: bool, language: str) -> Words:
    """Kept, since a page asks again and again, and these build the games."""
    experiment = unpacked(packed)
    if is_search and experiment.compared:
        start, answer = experiment.variants
        experiment = replace(experiment, variants=[start, replace(answer, name=Texts(language)(PROPOSAL))])
    return Words(experiment, language)


def _found(words: Words, totals: Totals) -> list[Findings]:
    return findings_of(words.experiment, totals) if totals.games else []


def _offered(words: Words, variant: Variant, name: str) -> Json:
    options = unusual_options(words.spec, variant.options)
    return {"name": name, "options": options, "players": variant.options["players"]}


def _searching(words: Words, search: Searching) -> Json:
    texts, start = words.texts, words.experiment.variants[0].options
    best = start if search.best is None else words.spec.build(search.best).options
    tried = texts.plural("{count} variant tried", "{count} variants tried", search.mixes)
    wording = (
        N_("Searching: {tried}, in {games}")
        if search.attempt == 1
        else N_("Not yet. Searching on: {tried}, in {games}")
    )
    changes = words.joined(changes_in_words(words.own, words.spec, start, best))
    return {
        "status": texts(wording, tried=tried, games=words.numbers.games(search.games)),
        "share": min(1.0, search.share),
        "verdict": texts("Best so far, and not yet checked: {changes}.", changes=changes) if changes else "",
        "report": "",
        "rounds": None,
        "variant": _offered(words, Variant("", best), texts(PROPOSAL)) if changes else None,
    }


def _verdict(words: Words, search: Searching, totals: Totals) -> str:
    texts, numbers, aim = words.texts, words.numbers, search.aim
    reading, games = aim.read(totals), numbers.games(totals.games)
    if isinstance(aim, EvenWins):
        rates = aim.rates(totals).values()
        facts = {
            "low": numbers.percent(min(rates)),
            "high": numbers.percent(max(rates)),
            "most": round(100 * EVEN_WITHIN),
        }
        wording = N_(
            "Checked on {games} that the search never saw, wins range from {low} to {high}; "
            "the aim is within {most} points of an even share."
        )
    else:
        facts = {"now": numbers.in_rounds(mean_rounds(totals)), "aim": aim.rounds, "most": round(100 * LENGTH_WITHIN)}
        wording = N_(
            "Checked on {games} that the search never saw, a game lasts {now}; the aim is {aim}, give or take {most}%."
        )
    doubt, is_changed = Z * math.sqrt(reading.variance), len(totals.sheets) > 1
    if reading.worst <= 1 and doubt <= 1:
        opening = texts("The aim is met.") if is_changed else texts("The aim is met with no change.")
    elif reading.worst - doubt <= 1:
        opening = texts("The aim may be met, but these games cannot tell.")
    else:
        opening = texts("The aim is not met: this is the nearest that was found. Try letting other options vary.")
    again = texts("This was check number {number}: the earlier ones fell short.", number=search.attempt)
    return " ".join([opening, texts(wording, games=games, **facts), *[again] * (search.attempt > 1)])
