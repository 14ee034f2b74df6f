"""Texts in the player's language, from gettext catalogues whose keys are the English."""

import io
import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

from markupsafe import Markup

from tablee.core.errors import Faults, TableeError
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.options import Noted
from tablee.display.markup import escaped, filled
from tablee.files.ready_made import ready_made

LANGUAGES = {"en": "English", "fr": "Français"}
TABLE = "tablee"
OPTION_NAME = re.compile(r"(?<=\boption )\w+")
TRAILING_CAUSE = re.compile(r"\s*:\s*\{cause\}$")
TEXTS_KEPT = 4096


class Texts:
    """One language, for the table or for a game's package, whose `locale/<language>.po` is a context of its own.

    A game borrows the table's French for a text that it lacks. The table speaks through `common`, and borrows nothing.
    """

    def __init__(self, language: str, package: str | None = None) -> None:
        self.language = language
        self._package = package or TABLE
        self.common: Texts = Texts(language) if package else self

    def __call__(self, english: str, /, **facts: object) -> str:
        wording = _translated(self.language, self._package, english)
        return wording.format(**facts) if facts else wording

    def plural(self, one: str, many: str, count: int, /, **facts: object) -> str:
        return _translated(self.language, self._package, one, many, count).format(count=count, **facts)

    def say(self, english: str, /, **facts: object) -> Markup:
        """As markup. Facts are escaped unless they are markup already."""
        return filled(escaped(self(english)), **facts)

    def say_count(self, one: str, many: str, count: int, /, **facts: object) -> Markup:
        wording = _translated(self.language, self._package, one, many, count)
        return filled(escaped(wording), **{"count": count, **facts})

    def ordinal(self, number: int) -> str:
        texts = self.common
        return {1: texts("1st"), 2: texts("2nd"), 3: texts("3rd")}.get(number) or texts("{place}th", place=number)

    def error(self, error: TableeError) -> str:
        """As a page says it. `str(error)` is what Python and the API say."""
        texts = Texts(self.language, error._package) if error._package else self
        if isinstance(error, Faults):
            return "\n".join(map(texts.error, error.faults))
        return texts._worded(error, error._labels or {})

    def _worded(self, error: TableeError, labels: Mapping[str, str]) -> str:
        def labelled(name: str) -> str:
            return self.common(N_("“{label}”"), label=self(labels[name])) if name in labels else name

        is_translating = self.language != "en"
        wording = self.common(error.wording)
        wording = self(wording) if wording == error.wording else wording
        if is_translating and error._gist and wording == error.wording:
            return self.error(error._gist)
        wording = OPTION_NAME.sub(lambda name: labelled(name[0]), wording)
        facts = {key: self.error(fact) if isinstance(fact, TableeError) else fact for key, fact in error.facts.items()}
        if "option" in facts:
            facts["option"] = labelled(str(facts["option"]))
        if is_translating and not isinstance(error.facts.get("cause"), TableeError):
            wording = TRAILING_CAUSE.sub("", wording)  # other software's words, which no catalogue has
        return wording.format(**facts) if facts else wording


def joined(texts: Texts, parts: Sequence[str]) -> str:
    """As in "Ann, Bob and Cleo"."""
    if len(parts) < 2:
        return "".join(parts)
    return texts.common("{others} and {last}", others=", ".join(parts[:-1]), last=parts[-1])


def notes_in_words(texts: Texts, document: Json) -> list[str]:
    """What its reader had to decide, if anything."""
    return [texts(note.wording, **note.facts) for note in document.notes] if isinstance(document, Noted) else []


def forget_catalogues() -> None:
    _translated.cache_clear()
    _translations.cache_clear()


@lru_cache(TEXTS_KEPT)
def _translated(language: str, package: str, one: str, many: str | None = None, count: int = 1) -> str:
    for context in (package, TABLE):
        translations = _translations(language, context)
        found = (
            translations.pgettext(context, one) if many is None else translations.npgettext(context, one, many, count)
        )
        if found not in (one, many):
            break
    return found


@cache
def _translations(language: str, package: str) -> NullTranslations:
    source = files(package) / "locale" / f"{language}.po"
    if not source.is_file():
        return NullTranslations()
    compiled = ready_made(f"catalogue {package} {language}", lambda: _compiled(source.read_bytes(), language, package))
    return GNUTranslations(io.BytesIO(compiled))


def _compiled(source: bytes, language: str, package: str) -> bytes:
    """Catalogues are installed as written, so no compiled copy can fall behind."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    catalogue, compiled = read_po(io.BytesIO(source), language), io.BytesIO()
    for message in catalogue:
        message.context = package if message.id else None
    write_mo(compiled, catalogue, use_fuzzy=True)
    return compiled.getvalue()
