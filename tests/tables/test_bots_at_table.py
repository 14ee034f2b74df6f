import asyncio
import multiprocessing
import time
from dataclasses import replace

import pytest

import tablee
from tablee.core.transcript import Transcript
from tablee.tables import room as rooms
from tablee.tables import thinking
from tablee.tables.limits import MOST_SEARCHES
from tablee.tables.playing import play_for_seat
from tablee.tables.refusals import NotNow
from tablee.tables.room import BOTS_LEAD, PAGE_SECONDS, Room, Watcher
from tablee.tables.seating import take_back
from tablee.tables.seats import Seat, holder_of
from tablee.tables.table import Settings, Table
from tablee.tables.thinking import Thinkers
from tablee.web.scene import Scene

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


def test_a_quick_bot_never_waits_for_those_that_search():
    async def think():
        thinkers = Thinkers()
        searches = [asyncio.create_task(thinkers.searching.run(time.sleep, 50)) for _ in range(2)]
        move = await thinkers.choose("normal", SIGHT)
        are_done = [search.done() for search in searches]
        thinkers.close()
        await asyncio.gather(*searches, return_exceptions=True)
        return move, are_done

    move, are_done = asyncio.run(think())
    assert (move in SIGHT.moves(), are_done) == (True, [False, False])


def test_with_every_searching_worker_busy_a_strong_bot_answers_as_the_normal_one(monkeypatch):
    async def name_the_bot(_, name, __):
        asked.append(name)
        return SIGHT.actions()[0]

    asked, thinkers = [], Thinkers()
    monkeypatch.setattr(thinkers.quick, "run", name_the_bot)
    thinkers.searching.busy = MOST_SEARCHES
    asyncio.run(thinkers.choose("strong", SIGHT))
    assert asked == ["normal"]


def test_a_bot_with_a_hidden_hand_takes_its_time_even_over_a_forced_move(monkeypatch):
    async def note_pause(seconds):
        pauses.append(seconds)

    async def at_once(_, __, sight):
        return sight.actions()[0]

    pauses, thinkers, match = [], Thinkers(), tablee.Match(tablee.load("monkey"), seed=1)
    while len(match.moves()) > 1:
        match.play(match.moves()[-1])
    monkeypatch.setattr(thinkers.searching, "run", at_once)
    monkeypatch.setattr(asyncio, "sleep", note_pause)
    asyncio.run(thinkers.choose("strong", match.state.sight(match.state.player)))
    assert pauses == [thinking.THINK_SECONDS]


class Clock:
    now = 1000.0

    def time(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(rooms, "time", Clock())
    return rooms.time


def room_of(*seats, **fields):
    match = tablee.Match(tablee.load("karts", players=2), seed=1)
    return Room(replace(Table.opened("id", "host", seats, match.state, ()), **fields))


BOT, PERSON = Seat(bot="normal"), Seat(holder="someone")


@pytest.mark.parametrize("other", [BOT, Seat("normal", "someone who left")])
def test_bots_alone_stop_a_minute_after_the_last_look(clock, other):
    room = room_of(BOT, other)
    assert room.bot_due is None
    room.note_look()
    clock.now += 59
    assert room.bot_due <= clock.now
    clock.now += 2
    assert room.bot_due is None


def test_bots_wait_for_a_page_but_not_for_one_that_has_gone(clock):
    room = room_of(BOT, PERSON)
    room.note_shown(0)
    for _ in range(BOTS_LEAD):
        assert room.bot_due <= clock.now
        room.publish(room.table.noted(None))
    assert room.bot_due == clock.now + PAGE_SECONDS


def test_the_clock_runs_only_at_a_full_table_that_someone_watches(clock):
    timed = {"settings": Settings(timer=30), "updated": 5.0}
    full, waiting = room_of(PERSON, PERSON, **timed), room_of(PERSON, Seat(), **timed)
    assert full.deadline is None
    for room in (full, waiting):
        room.admit(Watcher(room.table, 1))
    assert (full.deadline, waiting.deadline) == (clock.now + 30, None)


def test_once_time_is_up_a_bot_hurries_through_the_turn_until_the_seat_is_taken_back(clock):
    match = Transcript(SIGHT.game, AIMING, ["roll", "die 2"])
    table = Table.opened("id", "host", (Seat(holder=holder_of("mine")), PERSON), match.state, ())
    table = replace(table, settings=Settings(timer=30), updated=clock.now + 100)
    with pytest.raises(NotNow):
        take_back(table, "mine", 0)
    for seq in range(2):
        table = play_for_seat(table, seq, "step")
    room = Room(table)
    room.admit(Watcher(table, 1))
    scene = Scene(table, "mine", "en", None, None)
    assert room.deadline == table.updated + 2
    assert "seats/0/back" in scene.parts["overlay"]
    assert sum("Time is up" in line for line in scene.log()) == 1
    room.publish(take_back(table, "mine", 0))
    assert room.deadline == table.updated + 30
