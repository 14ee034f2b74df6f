"""Every text that a player reads is in each catalogue, with the same facts, and no catalogue keeps a dead one."""

import json
import string
from importlib.resources import files
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po
from jinja2 import Environment, nodes

import tablee
from tablee.core.registry import spec_of
from tablee.display.texts import LANGUAGES, Texts

KEYWORDS = {"N_": None, "_": None, "texts": None, "common": None, "say": None, "plural": (1, 2), "say_count": (1, 2)}
PACKAGES = ["tablee", *[spec_of(game).package for game in tablee.game_ids()]]
CATALOGUES = [(package, language) for package in PACKAGES for language in LANGUAGES if language != "en"]
GAME_FOLDERS = [Path(files(package)) for package in PACKAGES[1:]]


def used_by(package):
    used = set()
    for path in Path(files(package)).rglob("*"):
        if package == "tablee" and any(path.is_relative_to(folder) for folder in GAME_FOLDERS):
            continue
        if path.suffix == ".py" or (path.is_file() and path.parent.name == "templates"):
            method = "python" if path.suffix == ".py" else template_texts
            used |= {found[1] for found in extract_from_file(method, path, KEYWORDS)}
    return used


def template_texts(file, keywords, _tags, options):
    """Jinja's own extractor passes over method calls such as `picture.say(…)`."""

    for call in Environment().parse(file.read().decode()).find_all(nodes.Call):
        name = getattr(call.node, "name", None) or getattr(call.node, "attr", None)
        words = [argument.value for argument in call.args if isinstance(argument, nodes.Const)]
        if name in keywords and words:
            yield call.lineno, name, tuple(words), []


def catalogue(package, language):
    with (files(package) / "locale" / f"{language}.po").open("rb") as file:
        return {message.id: message.string for message in read_po(file, abort_invalid=True) if message.id}


def forms(text):
    return text if isinstance(text, tuple) else (text,)


def facts(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def as_entries(texts):
    return "\n".join(sorted(json.dumps(text, ensure_ascii=False) for text in texts))


@pytest.mark.parametrize(("package", "language"), CATALOGUES)
def test_every_text_is_translated(package, language):
    missing = used_by(package) - {*catalogue(package, language), *catalogue("tablee", language)}
    assert not missing, f"add to {package}/locale/{language}.po:\n{as_entries(missing)}"


@pytest.mark.parametrize(("package", "language"), CATALOGUES)
def test_no_translation_is_dead(package, language):
    dead = set(catalogue(package, language)) - used_by(package)
    assert not dead, f"remove from {package}/locale/{language}.po:\n{as_entries(dead)}"


@pytest.mark.parametrize(("package", "language"), CATALOGUES)
def test_translations_keep_the_facts(package, language):
    for english, translated in catalogue(package, language).items():
        assert all(forms(translated)), english
        assert facts(forms(translated)[-1]) == facts(forms(english)[-1]), english
        assert facts(forms(translated)[0]) <= facts(forms(english)[-1]), english


def test_zero_is_singular_in_french_only():
    assert Texts("fr").plural("{winners} wins!", "{winners} win!", 0, winners="x") == "x gagne\u00a0!"
    assert Texts("en").plural("{winners} wins!", "{winners} win!", 0, winners="x") == "x win!"
