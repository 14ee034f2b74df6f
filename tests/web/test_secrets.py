"""Two games that differ only in what a seat may not know give that seat, and a spectator, the same bytes.

Each game with secrets has a `twins` module, which builds such pairs from its rules and not from its engine.
"""

import html
import importlib
import json
import re
import threading

import pytest

import tablee
from tablee.core.transcript import Transcript
from tablee.pages import scene
from tablee.tables.model import playing
from tablee.tables.model.history import redone
from tablee.tables.model.seats import Seat, holder_of, new_token
from tablee.tables.model.table import Change, Table
from tablee.tables.storage.database import open_database
from tablee.web import api
from tablee.web import sockets as live
from tablee.web.server import TableServer
from tablee.web.sharing import Site
from tests.servers import Server, forgetful_client, referee_on, wait_until

GAMES = [game_id for game_id in tablee.game_ids() if tablee.load(game_id).secrets]
PAIRS = 12
FOCI = 4
CHANGES = 6
MINE, THEIRS = new_token(), new_token()


class ServerInThisProcess(Server):
    """So that a test can plant a leak in it."""

    def start(self):
        self.log.touch()
        self.uvicorn = TableServer(referee_on(open_database(str(self.database))), Site())
        self.uvicorn.config.port = 0
        self.thread = threading.Thread(target=self.uvicorn.run)
        self.thread.start()
        wait_until(lambda: self.uvicorn.started)
        self.url = f"http://127.0.0.1:{self.uvicorn.servers[0].sockets[0].getsockname()[1]}"
        self.http = forgetful_client(self.url)

    def stop(self):
        self.http.close()
        self.uvicorn.should_exit = True
        self.thread.join()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerInThisProcess(tmp_path_factory.mktemp("secrets")) as running:
        yield running


def twins(game_id, seed):
    game, first, second, seat = importlib.import_module(f"tests.games.{game_id}.twins").twins(seed)
    matches = [Transcript(game, None, steps) for steps in (first, second)]
    assert matches[0].state.position() != matches[1].state.position()
    return matches, seat


def tokens(game, seat):
    return [MINE if other == seat else THEIRS for other in range(game.players)]


def planted(server, match, seat):
    return server.plant(match, [("me", token) for token in tokens(match.game, seat)], MINE)


def table_with_history(match, seat):
    """The table as it would be had each move been made at it."""
    growing = Transcript(match.game)
    seats = tuple(Seat(holder=holder_of(token)) for token in tokens(match.game, seat))
    table, made = None, 0
    for step in match.steps:
        if table is None and growing.state.player != tablee.CHANCE:
            table, made = Table.opened("id", "host", seats, growing.state.copy(), growing.history), len(growing.steps)
        growing.replay([step])
        if table and growing.state.player != tablee.CHANCE:
            table, made = redone(table, Change(table.seq + 1, growing.steps[made:], table.player)), len(growing.steps)
    return table or Table.opened("id", "host", seats, growing.state, growing.history)


def frames_of_the_last_change(server, match, seat, token):
    """A table rolls its own dice, so only a last move with no chance after it can be made again."""
    before = Transcript(match.game, None, match.steps[:-1])
    if before.state.player == tablee.CHANCE:
        return []
    table = planted(server, before, seat)
    with table.using(token).live() as frame:
        frames = [frame()]
        table.using(tokens(match.game, seat)[before.state.player]).move(match.steps[-1]).raise_for_status()
        return [json.dumps(each).replace(table.id, "") for each in [*frames, frame()]]


def without_id(text, caller):
    return re.sub(r'<svg [^>]*class="qr".*?</svg>', "", text.replace(caller.id, ""))


def observed(server, match, seat, token, guesses):
    """All that reaches one caller, by channel."""
    caller = planted(server, match, seat).using(token)
    mine = token == MINE and match.state.player == seat
    page = caller.page()
    foci = [html.unescape(focus) for focus in re.findall(r'data-focus="([^"]*)"', page.text)][:FOCI]
    answers = {
        "view": [caller.get()],
        "page": [page, caller.page(lang="fr"), *(caller.page("/scene", after=0, focus=focus) for focus in foci)],
        "errors": [
            caller.get("/record"),
            *(caller.page(route, at=0) for route in ("/replay", "/replay/scene", "/review", "/play-on")),
            caller.move("nothing"),
            caller.move("nothing", seq=9),
            *(caller.get(seat=other) for other in range(match.game.players)),
            *(caller.page("/scene", seat=other) for other in range(match.game.players)),
            *(caller.move(guess) for guess in guesses if not mine),
        ],
    }
    seen = {
        name: [(each.status_code, without_id(each.text, caller)) for each in some] for name, some in answers.items()
    }
    with caller.live() as frame:
        seen["socket"] = [json.dumps(frame()).replace(caller.id, "")]
    seen["socket"] += frames_of_the_last_change(server, match, seat, token)
    table = table_with_history(match, seat)
    scenes = [scene.Scene(table, token or "", "en", moment.seq, None) for moment in table.moments[-CHANGES:]]
    seen["animation"] = [json.dumps(each.frame(guided=True)) for each in scenes]
    seen["events"] = json.dumps(match.events(seat if token else None))
    return seen


def leaks(server, game_id, seed):
    matches, seat = twins(game_id, seed)
    guesses = sorted({move for match in matches for move in match.state.moves()[:3]})
    found = set()
    for token in (MINE, None):
        first, second = (observed(server, match, seat, token, guesses) for match in matches)
        found |= {channel for channel in first if first[channel] != second[channel]}
    return found


@pytest.mark.parametrize("seed", range(PAIRS))
@pytest.mark.parametrize("game_id", GAMES)
def test_twin_games_give_the_same_bytes(server, game_id, seed):
    assert leaks(server, game_id, seed) == set()


@pytest.mark.parametrize("name", ["random", "normal"])
@pytest.mark.parametrize("game_id", GAMES)
def test_no_bot_chooses_otherwise_when_only_hidden_things_differ(game_id, name):
    compared = 0
    for seed in range(4 * PAIRS):
        matches, seat = twins(game_id, seed)
        if matches[0].state.player == seat:
            assert len({tablee.bot(name, seed=seed).choose(match.state.sight(seat)) for match in matches}) == 1
            compared += 1
    assert compared > 3


def leak_the_position(module):
    def plant(monkeypatch):
        honest = module.shown
        monkeypatch.setattr(module, "shown", lambda table, *rest: {**honest(table, *rest), "view": whole(table)})

    return plant


def whole(table):
    return table.state.position()


def leak_in_an_element_id(monkeypatch):
    honest = scene.Scene.log
    monkeypatch.setattr(scene.Scene, "log", lambda self: [*honest(self), f'<i id="{hash(str(whole(self.table)))}">'])


def leak_in_a_cue(monkeypatch):
    monkeypatch.setattr(scene.Scene, "beats", lambda self: [{"line": None, "cues": whole(self.table)}])


def leak_in_a_refusal(monkeypatch):
    def refuse(table, _):
        raise tablee.IllegalMove(f"not in {whole(table)}")

    honest = playing.require_seq
    monkeypatch.setattr(playing, "require_seq", lambda table, seq: (refuse if seq == 9 else honest)(table, seq))


@pytest.mark.parametrize(
    ("channel", "plant"),
    [
        ("view", leak_the_position(api)),
        ("socket", leak_the_position(live)),
        ("page", leak_in_an_element_id),
        ("animation", leak_in_a_cue),
        ("errors", leak_in_a_refusal),
    ],
)
@pytest.mark.parametrize("game_id", GAMES)
def test_a_planted_leak_is_caught(server, monkeypatch, game_id, channel, plant):
    plant(monkeypatch)
    assert any(channel in leaks(server, game_id, seed) for seed in range(PAIRS))


@pytest.mark.parametrize("game_id", GAMES)
def test_the_record_is_kept_until_the_game_is_over(server, game_id):
    me = server.create(["me", "random"], game_id, max_rounds=1)
    assert (me.get("/record").status_code, me.get("/record").json()["code"]) == (403, "still_secret")
    assert me.play(10_000)["over"]
    assert tablee.Match.from_record(me.using(None).get("/record").json()).state.player == tablee.OVER


@pytest.mark.parametrize("game_id", GAMES)
def test_a_caller_with_several_seats_sees_one_at_a_time(server, game_id):
    match = tablee.Match(tablee.load(game_id, players=2), seed=1)
    both = server.plant(match, ["me", "me"])
    assert [both.table(**query)["view"] for query in ({}, {"seat": 0}, {"seat": 1})] == [
        match.state.view(seat) for seat in (None, 0, 1)
    ]
    assert both.table(seat=1 - match.state.player)["moves"] == []
