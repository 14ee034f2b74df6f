"""Whatever is wrong with options or a file, a page can say so wholly in the player's language."""

import copy
import json
import pickle
import random
import re

import pytest

import tablee
from tablee.core.errors import Faults, TableeError
from tablee.core.options import Document
from tablee.core.registry import spec_of
from tablee.core.transcript import Transcript
from tablee.display.texts import Texts
from tablee.files.parsing import parse_record, parse_toml
from tablee.games.crusade.missions.files import mission_with_boards
from tablee.games.formula import tracks
from tablee.games.formula.tracks.writer import to_toml
from tests.games.formula.tracks.circuits import EIGHT, as_geojson, on_earth

QUOTED = re.compile(r"""'[^'\n]*['…]|"[^"\n]*["…]""")
ENGLISH = re.compile(
    r"(?<![\w.\[])(?:the|is|are|be|not|must|cannot|has|of|and|at|with|needs|line|column|invalid|expect\w+)(?![\w.\]])",
    re.IGNORECASE,
)
ODD_VALUES = (None, True, -1, 0, 3, 999, 1.5, "", "zut", [], [0], {}, {"zut": 1})


def refusal_of(attempt, *arguments, **keywords):
    try:
        attempt(*arguments, **keywords)
    except TableeError as error:
        return error
    return None


def assert_all_french(errors, fewest):
    errors = list(filter(None, errors))
    assert len(errors) >= fewest
    for error in errors:
        for fault in error.faults if isinstance(error, Faults) else [error]:
            fault._package = fault._package or error._package
            french = Texts("fr").error(fault)
            assert french != str(fault)
            # Keys and values stand as the file has them.
            assert not ENGLISH.search(QUOTED.sub("", re.split(r"clés sont|possibles sont", french)[0])), french


def load_record(content):
    return Transcript.of_record(parse_record(content.encode()))


def with_a_typo(text, rng):
    at = rng.randrange(len(text))
    return rng.choice([text[:at], text[:at] + text[at + 1 :], text[:at] + rng.choice("\"'\\,=[]{}\n\1x9") + text[at:]])


def with_an_odd_value(record, rng):
    record = copy.deepcopy(record)
    parent, key = record, rng.choice(["start", "start", "start", *record])
    while isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.85:
        parent = parent[key]
        key = rng.choice(list(parent)) if isinstance(parent, dict) else rng.randrange(len(parent))
    parent[key] = rng.choice(ODD_VALUES)
    return json.dumps(record)


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_a_broken_record_is_refused_in_french(game_id):
    rng, match = random.Random(1), tablee.Match(tablee.load(game_id), seed=1)
    for _ in range(3):
        match.play(match.state.moves()[0])
    record = match.record()
    spoilt = [with_an_odd_value(record, rng) for _ in range(80)]
    spoilt += [with_a_typo(json.dumps(record, indent=1), rng) for _ in range(30)]
    spoilt += [json.dumps(record | {"steps": [step]}) for step in ("zut", 3)]
    assert_all_french((refusal_of(load_record, content) for content in spoilt), fewest=80)


@pytest.mark.parametrize(
    ("game_id", "name", "sound"),
    [
        ("formula", "mine.toml", lambda: to_toml(tracks.built_in("monaco"))),
        ("formula", "mine.geojson", lambda: as_geojson(on_earth(EIGHT), "Huit")[:-1]),
        ("crusade", "mine.toml", lambda: mission_with_boards("cold-heart")),
    ],
)
def test_a_broken_track_or_mission_is_refused_in_french(game_id, name, sound):
    spec, rng, text = spec_of(game_id), random.Random(1), sound()
    option = next(option for option in spec.options if isinstance(option, Document))
    errors = [refusal_of(option.parse, name, with_a_typo(text, rng).encode()) for _ in range(50)]
    for error in filter(None, errors):
        error._package = spec.package
    assert_all_french(errors, fewest=25)


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_options_are_refused_in_french_and_by_their_labels(game_id):
    spec = spec_of(game_id)
    errors = [
        refusal_of(spec.build, {"players": players, option.name: value})
        for players in (spec.players.low, spec.players.high)
        for option in spec.options
        for value in ODD_VALUES
        if not (isinstance(option, Document) and isinstance(value, dict))
    ]
    assert_all_french(errors, fewest=50)
    for error in filter(None, errors):
        assert not re.search(r"option \w", Texts("fr").error(error) + Texts("en").error(error))


def test_a_page_names_an_option_by_its_label_and_python_by_its_name():
    error = pickle.loads(pickle.dumps(refusal_of(tablee.load, "tactik", players=2, teams=True)))
    assert str(error) == "option teams needs 4 players, not 2"
    assert Texts("en").error(error) == "option “Teams” needs 4 players, not 2"
    assert Texts("fr").error(error) == "l’option «\u00a0Équipes\u00a0» demande 4 joueurs, et non 2"


def test_the_words_of_other_software_are_left_out_of_french():
    error = TableeError("this table cannot be replayed: {cause}", cause="list index out of range")
    assert Texts("fr").error(error) == "cette table ne peut pas être rejouée"
    assert Texts("en").error(error) == str(error)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{\n"a": [1,\n2', "line 3, column 2: it ends too soon"),
        ('{"a": "b', "line 1, column 7: it ends too soon"),
        ('{"a": tr', "line 1, column 7: it ends too soon"),
        ('{"a": 1\n "b": 2}', "line 2, column 2: a comma or a closing bracket is missing"),
        ('{"a" 1}', "line 1, column 6: a colon is missing"),
        ('{"a": 1,}', "a comma too many"),
        ("{“a”: 1}", "line 1, column 2: a key in straight double quotation marks"),
        ('{"a": "b,\r\n"c": 1}', "line 1, column 10: a quotation mark is left open"),
        ('{"a": "b\tc"}', "line 1, column 9: an invisible character"),
        ('{"a": "C:\\jeux"}', "a backslash in a text must be doubled"),
        ('{"a": True}', "line 1, column 7: a value is missing or misspelt"),
        ("{}\nfin", "line 2, column 1: something follows its end"),
        ("<html>", "begins with a brace"),
        (" \n", "it is empty"),
    ],
)
def test_broken_json_is_refused_with_its_cause_and_place(text, said):
    assert said in str(refusal_of(parse_record, text.encode()))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('a = 1\nb = "c\n', "a quotation mark is left open (line 2, column 7)"),
        ("a = 'b", "a quotation mark is left open (line 1, column 7)"),
        ("a = 1\na = 2\n", "is given twice (line 2, column 6)"),
        ("a = [1 2]\n", "a comma or a closing bracket is missing (line 1, column 8)"),
        ("a = Monaco\n", "a text needs straight quotation marks (line 1, column 5)"),
        ("a = [\n1,", "may have been cut (line 2, column 3)"),
        ("a = 1,5\n", "the line should end there (line 1, column 6)"),
        ("a: 1\n", "key = value, or a [section], is expected (line 1, column 2)"),
        ('a = "C:\\jeux"\n', "a backslash in a text must be doubled (line 1"),
        ('a = "\1"\n', "an invisible character is not allowed there (line 1, column 6)"),
    ],
)
def test_broken_toml_is_refused_with_its_cause_and_place(text, said):
    assert said in str(refusal_of(parse_toml, text))
