"""The report's three sentences, its choice of charts, and its words."""

import base64
import html
import re
from xml.etree import ElementTree as ET

import pytest

import tablee
from tablee import lab
from tablee.display.images import _as_xml
from tablee.display.texts import Texts
from tablee.lab.findings import shown_tables
from tablee.lab.numbers import Numbers
from tablee.lab.words import Words
from tests.core.test_texts import catalogue
from tests.lab.odds import RAFFLE


def run(games=2000, **wishes):
    return lab.run(RAFFLE, games=games, seed=1, **wishes)


def report(results, tmp_path, language="en"):
    results.report(tmp_path / "report.html", language)
    return (tmp_path / "report.html").read_text("utf-8")


def charts(page):
    return [html.unescape(title) for title in re.findall(r'class="chart" role="group" aria-label="([^"]*)"', page)]


def test_the_sentences_say_what_was_changed_what_it_did_and_how_sure_that_is():
    results = run(compare={"edge": [1, 3]})
    was, now = (each["seats"] for each in results.json()["compare"]["values"])
    changed, did, sure = results.summary()
    assert changed == "“Edge” is 3 instead of 1."
    assert did.startswith(f"Seat 1 wins {now['1st']['rate']:.1%} of the time instead of {was['1st']['rate']:.1%} and")
    margin = (now["1st"]["high"] - now["1st"]["low"]) * 50
    assert sure == (
        "Bots played 2,000 games with each set of rules: this is very unlikely to be chance, "
        f"and each rate is right to about {margin:.1f} points."
    )
    assert f"dans {100 * now['1st']['rate']:.1f}\xa0% des cas".replace(".", ",") in results.summary("fr")[1]


def test_a_change_that_does_nothing_is_not_said_to_do_something():
    _, did, sure = run(compare={"edge": [2, 2]}).summary()
    assert did == "Nothing clearly changes in who wins or in how long a game lasts."
    assert "may have gone unseen" in sure
    assert "unlikely to be chance" not in sure


def test_one_set_of_rules_is_told_by_its_imbalance():
    assert run().summary()[:2] == [
        "Nothing was changed: these are the usual rules.",
        "Nobody has a clear advantage and a game lasts 1.00 rounds on average.",
    ]
    changed, did, _ = run(options={"edge": 5}).summary()
    assert changed == "These are the usual rules, but “Edge” is 5 instead of 1."
    assert re.match(r"Seat 1 wins 6\d\.\d% of the time against 1\d\.\d% for seat [234] and", did)


def test_french_has_the_singular_below_two():
    numbers = Numbers(Texts("fr"))
    assert [numbers.in_points(share) for share in (0.004, 0.019, 0.0199)] == ["0,4 point", "1,9 point", "2,0 points"]
    assert run(20).summary("fr")[1].endswith("1,00 tour de table.")
    assert Numbers(Texts("en")).in_points(0.012) == "1.2 points"


def test_seats_are_said_to_rotate_only_among_different_bots():
    assert "rotated" not in run(2).text()
    assert "4 players, seats rotated" in run(2, bots="normal,random", options={"players": 4}).text()


def test_usual_rules_say_so_when_they_have_the_variants_players(tmp_path):
    (tmp_path / "Duel.toml").write_text("[options]\nplayers = 2\nedge = 3")
    changed = run(1, variants=[tmp_path / "Duel.toml"]).summary()[0]
    assert changed == "Compared with “Usual rules, 2 players”: in “Duel”, “Edge” is 3 instead of 1."


def test_too_few_games_say_nothing():
    assert run(9, compare={"edge": [1, 9]}).summary()[1] == "It is too early to say what that does."


def test_an_unknown_language_is_refused():
    with pytest.raises(tablee.InvalidOption, match="one of en, fr, not 'de'"):
        run(1).summary("de")


def test_charts_that_say_nothing_are_left_out(tmp_path):
    assert charts(report(run(50), tmp_path)) == ["Wins by seat", "Events"]
    assert charts(report(run(50, options={"players": 1}), tmp_path)) == ["Events"]
    varied = run(50, bots="normal,random", options={"limit": True})
    assert charts(report(varied, tmp_path)) == ["Wins by bot", "Wins by seat", "What ends games", "Events"]


GAMES = {game_id: (game_id, {}) for game_id in tablee.game_ids()}
GAMES["advanced"] = "formula", {"advanced": True, "weather": True, "laps": 2, "track": "race-city", "players": 6}


@pytest.mark.parametrize(("game_id", "options"), GAMES.values(), ids=GAMES)
def test_each_name_is_the_tables_own_and_each_chart_is_a_whole_image(tmp_path, monkeypatch, game_id, options):
    results = lab.run(game_id, games=3, seed=1, options=options, bots="random" if game_id == "formula" else "normal")
    page = report(results, tmp_path, "fr")
    images = re.findall(r'download="[^"]*" href="data:image/svg\+xml;base64,([^"]*)"', page)
    assert len(images) == len(charts(page)) > 3
    for image in images:
        drawn = ET.fromstring(base64.b64decode(image))
        ids = {f"#{each.get('id')}" for each in drawn.iter()}
        assert {use.get("href") for use in drawn.iter("{http://www.w3.org/2000/svg}use")} <= ids

    asked, translate = [], Texts.__call__
    monkeypatch.setattr(
        Texts,
        "__call__",
        lambda texts, english, **facts: asked.append((texts, english)) or translate(texts, english, **facts),
    )
    words = Words(results._plan, "fr")
    for table, *_ in shown_tables(results._findings):
        assert all([words.title(table), *(words.row(table, name) for name in table.figures)])
    assert all(map(words.own_title, results.json()["heat"]))
    known = {*catalogue("tablee", "fr"), *catalogue(words.spec.package, "fr")}
    assert {english for _, english in asked} - known == set()


def test_a_board_written_as_html_becomes_an_image():
    drawn = ET.fromstring(_as_xml("<g hidden x=3 class='a' class=\"b\" id='\"'><text>&nbsp;&lt; & é</text></g>"))
    assert (drawn.attrib, drawn[0].text) == ({"hidden": "", "x": "3", "class": "a", "id": '"'}, "\xa0< & é")


def test_a_game_that_is_won_together_shows_how_often(tmp_path):
    results = lab.run("crusade", games=2, seed=1, bots="random", options={"players": 2, "max_rounds": 1})
    assert {"Wins by bot", "Wins by seat"} & set(charts(report(results, tmp_path))) == {"Wins by bot"}
