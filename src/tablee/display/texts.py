"""Texts in the player's language, from gettext catalogues whose keys are the English."""

import re
from collections.abc import Mapping
from functools import cache

from tablee.core.errors import Faults, TableeError
from tablee.core.messages import N_

LANGUAGES = {"en": "English", "fr": "Français"}
COMMON = "tablee"
OPTION_NAME = re.compile(r"(?<=\boption )\w+")
TRAILING_CAUSE = re.compile(r"\s*:\s*\{cause\}$")

Catalogue = dict[str, tuple[str, ...]]


class Texts:
    """One language, from a package's `locale/<language>.po` and then from Tablée's own."""

    def __init__(self, language: str, package: str | None = None) -> None:
        self.language = language
        self._catalogue = _merged(language, package)

    def __call__(self, english: str, /, **facts: object) -> str:
        wording = self._catalogue.get(english, (english,))[0]
        return wording.format(**facts) if facts else wording

    def plural(self, one: str, many: str, count: int, /, **facts: object) -> str:
        return self.form(one, many, count).format(count=count, **facts)

    def form(self, one: str, many: str, count: int) -> str:
        singular = count == 1 or (count == 0 and self.language == "fr")
        return self._catalogue.get(one, (one, many))[0 if singular else 1]

    def error(self, error: TableeError) -> str:
        """As a page says it. `str(error)` is what Python and the API say."""
        texts = Texts(self.language, error._package) if error._package else self
        if isinstance(error, Faults):
            return "\n".join(map(texts.error, error.faults))
        return texts._worded(error, error._labels or {})

    def _worded(self, error: TableeError, labels: Mapping[str, str]) -> str:
        def labelled(name: str) -> str:
            return self(N_("“{label}”"), label=self(labels[name])) if name in labels else name

        is_translating = self.language != "en"
        if is_translating and error._gist and error.wording not in self._catalogue:
            return self.error(error._gist)
        wording = OPTION_NAME.sub(lambda name: labelled(name[0]), self(error.wording))
        facts = {key: self.error(fact) if isinstance(fact, TableeError) else fact for key, fact in error.facts.items()}
        if "option" in facts:
            facts["option"] = labelled(str(facts["option"]))
        if is_translating and not isinstance(error.facts.get("cause"), TableeError):
            wording = TRAILING_CAUSE.sub("", wording)  # other software's words, which no catalogue has
        return wording.format(**facts) if facts else wording


@cache
def _merged(language: str, package: str | None) -> Catalogue:
    return {**_read(language, COMMON), **(_read(language, package) if package else {})}


@cache
def _read(language: str, package: str) -> Catalogue:
    """Catalogues are read as written, so no compiled copy can fall behind."""
    from importlib.resources import files

    source = files(package) / "locale" / f"{language}.po"
    if not source.is_file():
        return {}
    from babel.messages.pofile import read_po

    with source.open("rb") as file:
        messages = [(_forms(message.id), _forms(message.string)) for message in read_po(file) if message.id]
    return {english[0]: translated for english, translated in messages if all(translated)}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)
