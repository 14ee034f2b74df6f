"""No rule drifts from the recorded playthroughs. After a change that is meant, run `make playthroughs`."""

import dataclasses
import re
import subprocess
import sys
from pathlib import Path

import pytest

import tablee
from tablee.testing import check_playthrough, record_playthrough
from tests.conformance import toy

PLAYTHROUGHS = sorted((Path(__file__).parent / "playthroughs").glob("*.txt"))


def texts_of(game_id):
    texts = [path.read_text(encoding="utf-8") for path in PLAYTHROUGHS]
    return [text for text in texts if text.startswith(f"game: {game_id}\n")]


@pytest.fixture
def duel(tmp_path):
    path = tmp_path / "duel.txt"
    path.write_text("game: duel\noptions: {}\nseed: 1\n")
    record_playthrough(path, toy.DUEL)
    return path


@pytest.mark.parametrize("path", PLAYTHROUGHS, ids=lambda path: path.stem)
def test_the_rules_have_not_drifted(path):
    check_playthrough(path)


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_each_game_has_a_playthrough(game_id):
    assert texts_of(game_id)


def test_the_playthroughs_of_karts_use_every_item_and_the_exact_finish():
    text = "".join(texts_of("karts"))
    used = set(re.findall(r'^ +(?:used|dropped) .*item="(\w+)"', text, re.MULTILINE))
    assert used == {"trap", "banana", "ghost", "red", "green", "mushroom", "blue", "storm", "star"}
    assert re.search(r'blocked .*cause="exact_finish"', text)


def test_a_playthrough_shows_offers_weights_secrets_and_the_end(duel):
    check_playthrough(duel, toy.DUEL)
    text = duel.read_text(encoding="utf-8")
    assert "chance: card 0 ×3 | card 1 ×2 | card 2\n> card " in text
    assert "    dealt seat=1 only for [1]: card=" in text
    assert "seat 0: pass | raise\n" in text
    assert text.endswith('    reason="showdown"\n')


@pytest.mark.parametrize(
    ("constant", "value", "shown"),
    [
        ("DECK", [(2, 3), (3, 2), (4, 2)], "+chance: card 0 ×3 | card 1 ×2 | card 2 ×2"),
        ("NAMES", ["check", "bet", "card 0", "card 1", "card 2"], "+seat 0: check | bet"),
        ("BETS", 5, "-seat 1: pass | raise"),
        ("BETS", 7, "+seat 0: pass | raise"),
    ],
)
def test_a_drift_fails_with_a_diff_until_it_is_recorded(duel, monkeypatch, constant, value, shown):
    monkeypatch.setattr(toy, constant, value)
    with pytest.raises(AssertionError, match=re.escape(shown)):
        check_playthrough(duel, toy.DUEL)
    record_playthrough(duel, toy.DUEL)
    check_playthrough(duel, toy.DUEL)


def test_a_new_option_is_no_drift_but_a_new_default_is(duel):
    rule = tablee.Flag(name="house_rule", label="House rule", help="It does nothing.")
    grown = dataclasses.replace(toy.DUEL, options=[*toy.DUEL.options, rule])
    check_playthrough(duel, grown)
    record_playthrough(duel, grown)
    changed = dataclasses.replace(toy.DUEL, options=[*toy.DUEL.options, dataclasses.replace(rule, default=True)])
    with pytest.raises(AssertionError, match="house_rule=true"):
        check_playthrough(duel, changed)


def test_recording_again_keeps_the_steps_whatever_the_seed(duel):
    reseeded = duel.read_text(encoding="utf-8").replace("seed: 1", "seed: 2")
    duel.write_text(reseeded, encoding="utf-8")
    record_playthrough(duel, toy.DUEL)
    assert duel.read_text(encoding="utf-8") == reseeded


def test_a_playthrough_of_another_game_is_refused(duel):
    with pytest.raises(tablee.TableeError, match="of duel, not of other"):
        check_playthrough(duel, dataclasses.replace(toy.DUEL, id="other"))


def test_the_command_records_a_new_playthrough_and_names_a_bad_one(tmp_path):
    good, bad = tmp_path / "good.txt", tmp_path / "bad.txt"
    good.write_text(f'game: {tablee.game_ids()[0]}\noptions: {{"max_rounds": 1}}\nseed: 1\n')
    bad.write_text("game: karts\n")
    run = subprocess.run([sys.executable, "-m", "tablee.testing", good, bad], capture_output=True, check=False)
    check_playthrough(good)
    assert run.returncode == 1
    assert run.stderr.startswith(f"{bad}: a playthrough begins with".encode())
