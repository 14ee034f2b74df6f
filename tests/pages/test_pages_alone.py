"""Pages are drawn with no server about, and in the table's own words whatever a game's catalogue says."""

import asyncio
import dataclasses
import json
import subprocess
import sys

import pytest

import tablee
from tablee.core.registry import spec_of
from tablee.display.picture import picture_of
from tablee.pages import lobby
from tablee.pages.scene import Scene
from tablee.tables.model import opening
from tablee.tables.model.history import History
from tests.conformance.toy import DUEL
from tests.core.test_texts import catalogue, forms

DRAW = """
import asyncio, json, sys, threading
import tablee
from tablee.pages import lobby
from tablee.pages.scene import Scene
from tablee.tables.model import opening

pages = [lobby.lobby_page([], "me", "fr", False)]
for game_id in tablee.game_ids():
    seats = opening.seats_chosen(["me", "normal"], ["Zoé"], "me")
    table, _ = asyncio.run(opening.new_table(opening.new_game(game_id, {}, 2), seats, "host"))
    pages += [lobby.setup_page(game_id, "fr", False, False), Scene(table, "me", "fr", None, None).page("link")]
print(json.dumps([pages, sorted({name.partition(".")[0] for name in sys.modules}), threading.active_count()]))
"""


def test_the_lobby_and_every_table_are_drawn_with_no_server_database_thread_or_process():
    said = subprocess.run([sys.executable, "-c", DRAW], capture_output=True, check=True).stdout
    pages, modules, threads = json.loads(said)
    assert all(spec_of(game_id).id in pages[0] for game_id in tablee.game_ids())
    assert all("Zoé" in page and 'id="board"' in page for page in pages[2::2])
    assert {"alembic", "fastapi", "multiprocessing", "sqlalchemy", "starlette", "uvicorn"}.isdisjoint(modules)
    assert threads == 1


@pytest.fixture
def overbearing_game(tmp_path, monkeypatch):
    """Its catalogue has its own French for every text of the table's."""
    entries = ['msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"', 'msgid "Duel"\nmsgstr "Le duel"']
    for english in catalogue("tablee", "fr"):
        one, *many = (json.dumps(form, ensure_ascii=False) for form in forms(english))
        said = f'msgid_plural {many[0]}\nmsgstr[0] "ZUT"\nmsgstr[1] "ZUT"' if many else 'msgstr "ZUT"'
        entries.append(f"msgid {one}\n{said}")
    folder = tmp_path / "overbearing"
    (folder / "locale").mkdir(parents=True)
    (folder / "__init__.py").touch()
    (folder / "locale" / "fr.po").write_text("\n\n".join(entries), "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    players = dataclasses.replace(DUEL.players, label="Duellists")
    return dataclasses.replace(DUEL, package="overbearing", options=[players]).build({})


def test_no_game_can_replace_the_french_of_the_table(overbearing_game):
    match = tablee.Match(overbearing_game, seed=1)
    start = overbearing_game.start().position()
    picture = picture_of(overbearing_game, "fr")
    assert picture.texts("Your turn.") == "ZUT"
    pages = [lobby.rules_page(picture, {})]
    while True:
        history = History(overbearing_game, start, match.record()["steps"], ())
        table, _ = asyncio.run(opening.new_table(history, opening.seats_chosen(["me", "open"], [], "me"), "host"))
        pages.append(Scene(table, "me", "fr", None, None).page("link"))
        if match.state.player == tablee.OVER:
            break
        match.play(match.moves()[0])
    assert [page for page in pages if "ZUT" in page or "Le duel" not in page] == []
    assert "gagne" in pages[-1]
