import asyncio

import pytest

import tablee
from tablee.core.match import transcript_of
from tablee.tables.model.seats import new_token
from tablee.tables.model.undo import brings_to_light
from tests.servers import match_at, refusal

ARMED = {"horses": [{"kart": "king", "at": 9, "item": "red"}, {"kart": "queen", "at": 30}, {"kart": "ten", "at": 40}]}


def undo(caller):
    return caller.page("/undo", {"seq": caller.table()["seq"]})


def vote(caller, asked, agrees=True):
    return caller.page("/vote", {"seq": asked.json()["seq"], "agrees": agrees})


def trio(server, steps=()):
    tokens = [new_token() for _ in range(3)]
    host = server.plant(match_at("karts", ARMED, steps), [("me", token) for token in tokens], tokens[0])
    return [host.using(token) for token in tokens]


def test_within_ones_turn_moves_are_taken_back_freely_one_by_one(server):
    me, *_ = trio(server, ["roll", "die 4"])
    views = [me.table()["view"], me.move("step").json()["view"]]
    me.move("step")
    for view in reversed(views):
        undo(me).raise_for_status()
        assert me.table()["view"] == view
    assert (me.table()["seq"], me.get("/record").json()["steps"]) == (4, ["roll", "die 4"])
    assert me.log().count("Player 1 takes a move back.") == 2
    assert refusal(undo(me)) == (409, "not_now")


def test_past_a_roll_everyone_must_agree_and_the_log_says_so(server):
    me, second, third = trio(server)
    before, rolled = me.table()["view"], me.move("roll").json()["view"]
    asked = undo(me)
    vote(second, asked).raise_for_status()
    vote(me, asked).raise_for_status()
    assert refusal(vote(me.using(None), asked)) == (403, "not_your_seat")
    assert me.table()["view"] == rolled
    vote(third, asked).raise_for_status()
    assert me.table()["view"] == before
    assert me.log()[-1] == "Player 1 takes a move back, and everyone at the table agrees."
    assert not any("rolls" in line for line in me.log())


def test_a_move_that_ended_the_turn_needs_agreement_too(server):
    me, second, _ = trio(server, ["roll", "die 4", "go"])
    me.move("end")
    vote(second, undo(me), agrees=False).raise_for_status()
    assert (me.table()["player"], me.log()[-1]) == (1, "Player 2 says no: the move stands.")


def test_to_play_on_is_to_refuse_and_an_old_yes_counts_for_nothing(server):
    me, second, _ = trio(server, ["roll", "die 4", "go"])
    me.move("end")
    first = undo(me)
    second.move("roll")
    assert refusal(vote(second, first)) == (409, "not_now")
    undo(me).raise_for_status()
    assert refusal(vote(second, first)) == (409, "not_now")


def test_a_double_tap_takes_one_move_back(server):
    me, *_ = trio(server, ["roll", "die 4"])
    me.move("step")
    me.move("step")
    assert [me.page("/undo", {"seq": 2}).status_code for _ in range(2)] == [200, 409]


@pytest.mark.parametrize("game_id", tablee.game_ids())
def test_alone_with_bots_one_goes_back_over_their_moves_in_any_game(server, game_id):
    me = server.create(["me", "normal"], game_id)
    before = me.play(3)
    after = me.play(1)
    undo(me).raise_for_status()
    assert me.table() == {**before, "seq": after["seq"] + 1}
    assert me.play(2)["seq"] > after["seq"] + 2


def test_a_page_is_drawn_afresh_after_an_undo(server):
    me, *_ = trio(server, ["roll", "die 4"])
    me.move("step")
    undo(me)
    frame = me.page("/scene", after=1).json()
    assert (frame["seq"], frame["beats"], frame["log"] is None) == (2, [], False)


def test_undos_and_requests_outlive_the_server(own_server):
    me, second, third = trio(own_server, ["roll", "die 4"])
    me.move("step")
    undo(me)
    start = me.table()["view"]
    me.page("/moves", {"seq": 2, "moves": ["go", "end"]}).raise_for_status()
    asked = undo(me)
    vote(second, asked)
    before = me.table(), me.log()
    own_server.stop(kill=True)
    own_server.start()
    assert (me.table(), me.log()) == before
    vote(third, asked).raise_for_status()
    assert me.table()["view"] == start


def test_what_was_hidden_counts_as_seen_with_no_die_rolled():
    """A row card lies there from the deal on: to peek at it, or to show a card from the hand, is no chance step."""
    verdicts = {}
    for seed in range(12):
        match = tablee.Match(tablee.load("monkey", players=2), seed=seed)
        bot = tablee.bot("random", seed=seed)
        while match.state.player != tablee.OVER and len(transcript_of(match).steps) < 200:
            before, made = match.state.copy(), len(transcript_of(match).steps)
            match.play(move := before.name(bot.choose(before.sight(before.player))))
            if len(transcript_of(match).steps) == made + 1 and len(verdicts.setdefault(move.split()[0], [])) < 4:
                verdicts[move.split()[0]].append(asyncio.run(brings_to_light(before, [move])))
    assert all(any(verdicts[kind]) for kind in ("peek", "play"))
    assert not all(verdicts["take"])


def test_those_who_must_agree_are_signalled(server):
    me, _, third = trio(server, ["roll", "die 4", "go"])
    me.move("end")
    with third.news() as news:
        assert not news()["yours"]
        asked = undo(me)
        assert news(lambda frame: frame["seq"] == 2)["yours"]
        vote(third, asked)
        assert not news(lambda frame: frame["seq"] == 3)["yours"]


def test_those_who_must_agree_are_told_what_else_would_go(server):
    me, second, third = trio(server, ["roll", "die 4", "go"])
    me.move("end")
    second.move("roll")
    undo(me)
    assert "The move made since would go too." in third.page("/scene").json()["parts"]["overlay"]


def test_a_second_yes_changes_nothing_and_a_yes_can_become_a_no(server):
    me, second, _ = trio(server)
    me.move("roll")
    asked = undo(me)
    assert [vote(second, asked).json()["seq"] for _ in range(2)] == [3, 3]
    assert ">Refuse<" in second.page("/scene").json()["parts"]["overlay"]
    vote(second, asked, agrees=False).raise_for_status()
    assert me.log()[-1] == "Player 2 says no: the move stands."


def test_at_one_screen_the_player_to_move_does_not_undo_the_others_move_in_their_name(server):
    both = server.plant(match_at("karts", ARMED, ["roll", "die 4", "go"]), ["me", "me", "normal"])
    both.move("end")
    assert refusal(undo(both)) == (409, "not_now")
    asked = both.page("/undo", {"seq": 1, "seat": 0})
    assert (both.table()["player"], both.log()[-1]) == (1, "Player 1 asks to take a move back.")
    vote(both, asked).raise_for_status()
    assert both.table()["player"] == 0


@pytest.mark.parametrize("is_present", [True, False])
def test_someone_for_whom_a_bot_stands_in_is_asked_if_they_are_there(server, is_present):
    me = server.create(["me", "open"])
    guest = me.guest(1)
    me.page("/seats/1/bot", {})
    me.play(1)
    with (guest if is_present else me).news() as news:
        news()
        asked = undo(me)
        if is_present:
            assert me.log()[-1] == "Player 1 asks to take a move back."
            vote(guest, asked).raise_for_status()
    ending = ", and everyone at the table agrees." if is_present else ". Away, and so not asked: Max."
    assert me.log()[-1] == "Player 1 takes a move back" + ending


def test_a_refusal_is_news_that_the_page_keeps_up(server):
    me, second, _ = trio(server, ["roll", "die 4", "go"])
    me.move("end")
    vote(second, undo(me), agrees=False)
    assert ["says no" in line for line in me.page("/scene", after=2).json()["news"]] == [True]
