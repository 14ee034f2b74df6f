"""People roll their own dice, and the table rolls the rest."""

import asyncio
import json

import pytest

import tablee
from tablee.display.picture import picture_of
from tablee.pages.dice import DicePad, takes_real_dice
from tablee.pages.scene import Scene
from tablee.tables.model import opening, playing
from tablee.tables.model.history import History
from tablee.tables.model.table import Settings
from tests.servers import Caller, match_at, refusal, wait_until

ON = {"timer": 0, "hints": True, "real_dice": True}
ADVANCED = {"advanced": True, "weather": True, "laps": 2, "track": "race-city", "cars_per_seat": 2}


def test_karts_and_formula_d_take_real_dice():
    assert [game for game in tablee.game_ids() if takes_real_dice(tablee.load(game))] == ["formula", "karts"]


@pytest.mark.parametrize(
    ("game_id", "options"), [("karts", {}), ("formula", {"track": "race-city"}), ("formula", ADVANCED)]
)
def test_a_person_rolls_every_die_of_theirs_and_no_other_and_the_record_says_which(game_id, options):
    seats, rng = opening.seats_chosen(["me", "random", "me"], [], "me"), tablee.Rng(1)
    history = opening.new_game(game_id, {**options, "max_rounds": 12}, 3)
    table, record = asyncio.run(opening.new_table(history, seats, "host", Settings(real_dice=True)))
    changes, picture = [], picture_of(table.game, "fr")
    while not table.over:
        if table.state.player == tablee.CHANCE:
            pad = DicePad.of(table, picture)
            assert [json.loads(face.plan) for face in pad.faces] == [[name] for name in table.state.moves()]
            assert all(f'id="{pad.throw.art.format(face.number)}"' in art_of(picture) for face in pad.faces)
        move = table.state.name(table.state.random_action(rng))
        table = (
            playing.play_for_seat(table, table.seq, move)
            if table.bot_to_play
            else playing.play(table, "me", table.seq, [move])
        )
        changes.append(table.change)
    history = History.of(record, changes)
    saved, state, by_hand = history.record(table.state, table.sitters), table.game.start(history.start), 0
    for step, played_by in zip(saved["steps"], saved["played_by"], strict=True):
        is_theirs = state.player == tablee.CHANCE and table.game.thrower(state) in (0, 2)
        assert (played_by == "real_die") == is_theirs
        by_hand += is_theirs
        state.play(step)
    assert by_hand > 5
    reopened, _ = asyncio.run(opening.new_table(History.of(saved), seats, "host"))
    logs = [Scene(each, "me", "en", None, None).log() for each in (table, reopened)]
    assert logs[0] == logs[1]
    assert any("(a real die)" in line for line in logs[0])


ART = {}


def art_of(picture):
    if picture not in ART:
        ART[picture] = picture.asset("art.svg") + picture.asset("scenery.svg")
    return ART[picture]


def test_each_horse_dodges_a_blue_shell_with_its_own_die():
    horses = [{"at": 3, "item": "blue", "kart": "king"}, {"at": 10, "kart": "queen"}, {"at": 15, "kart": "ten"}]
    horses += [{"at": 20, "kart": "jack"}]
    match = match_at("karts", {"horses": horses})
    match.play(next(move for move in match.state.moves() if move != "roll"))
    assert match.game.thrower(match.state) == 1
    match.play("die 6")
    assert match.game.thrower(match.state) == 2


def test_a_die_is_awaited_through_a_restart_and_can_be_corrected_or_left_to_the_table(own_server):
    me = own_server.create(["me", "open"], karts="king,queen")
    me.page("/settings", ON).raise_for_status()
    assert me.move("roll").json()["moves"] == [f"die {face}" for face in range(1, 7)]
    own_server.stop(kill=True)
    own_server.start()
    me = Caller(own_server, me.id, me.token)
    seq = me.table()["seq"]
    assert refusal(me.page("/hint", {"seq": seq})) == (409, "not_now")
    assert (
        refusal(me.move("die 7"))
        == refusal(me.page("/moves", {"seq": seq, "moves": ["die 1", "go"]}))
        == (422, "illegal_move")
    )
    assert refusal(me.using("stranger").move("die 6")) == (403, "not_your_turn")
    me.page("/undo", {"seq": me.move("die 2").json()["seq"]}).raise_for_status()
    assert me.table()["moves"][0] == "die 1"
    me.page("/seats/0/bot", {}).raise_for_status()
    wait_until(lambda: me.table()["player"] == 1)
    assert "real_die" not in me.get("/record").json()["played_by"]
    assert "People roll real dice." in "".join(me.log())
