"""Texts in the player's language, from gettext catalogues whose keys are the English."""

from functools import cache

from tablee.core.errors import Faults, TableeError

LANGUAGES = {"en": "English", "fr": "Français"}
COMMON = "tablee"

Catalogue = dict[str, tuple[str, ...]]


def N_(english: str) -> str:
    """Mark a text for the catalogues where it is declared, to be translated where it is shown."""
    return english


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
        if isinstance(error, Faults):
            return "\n".join(map(self.error, error.faults))
        return self(error.wording, **error.facts)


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
