import asyncio
import multiprocessing

import tablee
from tablee.tables import room as rooms
from tablee.tables.room import BOTS_LEAD, Room
from tablee.tables.seats import Seat
from tablee.tables.table import Moment, Table
from tablee.tables.thinking import Thinkers

AIMING = {"horses": [{"kart": "king", "at": 9, "item": "red"}, {"kart": "queen", "at": 12}]}
SIGHT = tablee.load("karts", players=2).start(AIMING).sight(0)


def test_a_bot_that_fails_is_logged_and_a_legal_move_is_played(caplog):
    async def think():
        thinkers = Thinkers()
        move = await thinkers.choose("retired", SIGHT)
        thinkers.close()
        return move

    assert asyncio.run(think()) in SIGHT.moves()
    assert "the bot retired failed" in caplog.text


def test_bots_think_again_after_their_process_dies(caplog):
    async def think():
        thinkers, others = Thinkers(), set(multiprocessing.active_children())
        await thinkers.choose("normal", SIGHT)
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
            worker.join()
        moves = [await thinkers.choose("normal", SIGHT) for _ in range(2)]
        thinkers.close()
        return moves

    during, after = asyncio.run(think())
    assert during in SIGHT.moves()
    assert after in ("throw", "roll")
    assert caplog.text.count("failed") == 1


class Clock:
    now = 1000.0

    def monotonic(self):
        return self.now


def bots_room(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(rooms, "time", clock)
    match = tablee.Match(tablee.load("karts", players=2), seed=1)
    return Room(Table("id", "host", (Seat(bot="normal"),) * 2, match, (Moment.of(0, match),))), clock


def test_bots_alone_stop_a_minute_after_the_last_look(monkeypatch):
    room, clock = bots_room(monkeypatch)
    assert not room.wants_bot
    room.note_look()
    clock.now += 59
    assert room.wants_bot
    clock.now += 2
    assert not room.wants_bot


def test_bots_wait_for_a_page_but_not_for_one_that_has_gone(monkeypatch):
    room, clock = bots_room(monkeypatch)
    room.note_shown(0)
    for _ in range(BOTS_LEAD):
        assert not room.page_lags
        room.publish(room.table.changed(room.table.match))
    assert room.page_lags
    clock.now += 60
    assert not room.page_lags
