import asyncio
import multiprocessing
import time
from dataclasses import replace

import pytest

import tablee
from tablee.core.transcript import Transcript
from tablee.pages.scene import Scene
from tablee.processes.pool import ProcessPool
from tablee.tables.bots import thinking
from tablee.tables.bots.thinking import BotWorkers
from tablee.tables.live import presence
from tablee.tables.live import room as rooms
from tablee.tables.live.room import BOTS_LEAD, LONGEST_CATCHING_UP, PAGE_SECONDS, Room, Watcher
from tablee.tables.live.slow_work import SetUpThread
from tablee.tables.model import seating
from tablee.tables.model.limits import MOST_SEARCHES
from tablee.tables.model.playing import play_for_seat
from tablee.tables.model.refusals import NotNow, NotTheHost
from tablee.tables.model.seating import take_back
from tablee.tables.model.seats import Seat, holder_of
from tablee.tables.model.table import Settings, Table

AIMING = {"horses": [{"kart": "king", "at": 9, "item": "red"}, {"kart": "queen", "at": 12}]}
SIGHT = tablee.load("karts", players=2).start(AIMING).sight(0)


def test_a_bot_that_fails_is_logged_and_a_legal_move_is_played(caplog):
    async def think():
        bot_workers = BotWorkers(SetUpThread(), ProcessPool)
        move = await bot_workers.choose("retired", SIGHT)
        bot_workers.close()
        return move

    assert asyncio.run(think()) in SIGHT.moves()
    assert "the bot retired failed" in caplog.text


def test_bots_think_again_after_their_process_dies(caplog):
    async def think():
        bot_workers, others = BotWorkers(SetUpThread(), ProcessPool), set(multiprocessing.active_children())
        await bot_workers.choose("normal", SIGHT)
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
            worker.join()
        moves = [await bot_workers.choose("normal", SIGHT) for _ in range(2)]
        bot_workers.close()
        return moves

    during, after = asyncio.run(think())
    assert during in SIGHT.moves()
    assert after in ("throw", "roll")
    assert caplog.text.count("failed") == 1


def test_a_quick_bot_never_waits_for_those_that_search():
    async def think():
        bot_workers = BotWorkers(SetUpThread(), ProcessPool)
        searches = [asyncio.create_task(bot_workers.searching.run(time.sleep, 50)) for _ in range(2)]
        move = await bot_workers.choose("normal", SIGHT)
        are_done = [search.done() for search in searches]
        bot_workers.close()
        await asyncio.gather(*searches, return_exceptions=True)
        return move, are_done

    move, are_done = asyncio.run(think())
    assert (move in SIGHT.moves(), are_done) == (True, [False, False])


def test_with_every_searching_worker_busy_a_strong_bot_answers_as_the_normal_one(monkeypatch):
    async def name_the_bot(workers, _game, _call, name, _sight):
        asked.append((name, workers))
        return SIGHT.actions()[0]

    asked, bot_workers = [], BotWorkers(SetUpThread(), ProcessPool)
    monkeypatch.setattr(bot_workers.preparer, "run", name_the_bot)
    bot_workers.searching.busy = MOST_SEARCHES
    asyncio.run(bot_workers.choose("strong", SIGHT))
    assert asked == [("normal", bot_workers.quick)]


def test_a_bot_with_a_hidden_hand_takes_its_time_even_over_a_forced_move(monkeypatch):
    async def note_pause(seconds):
        pauses.append(seconds)

    async def at_once(*arguments):
        return arguments[-1].actions()[0]

    pauses, bot_workers, match = [], BotWorkers(SetUpThread(), ProcessPool), tablee.Match(tablee.load("monkey"), seed=1)
    while len(match.moves()) > 1:
        match.play(match.moves()[-1])
    monkeypatch.setattr(bot_workers.preparer, "run", at_once)
    monkeypatch.setattr(asyncio, "sleep", note_pause)
    asyncio.run(bot_workers.choose("strong", match.state.sight(match.state.player)))
    assert pauses == [thinking.THINK_SECONDS]


class Clock:
    now = 1000.0

    def time(self):
        return self.now

    monotonic = time


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(rooms, "time", Clock())
    monkeypatch.setattr(presence, "time", rooms.time)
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


def test_the_clock_starts_once_the_players_page_has_shown_the_moves_before(clock):
    room = room_of(BOT, PERSON, settings=Settings(timer=30))
    room.admit(Watcher(room.table, 1))
    room.presence.arrive("someone")
    room.presence.note_drawn("someone", 0)
    table = room.table
    while table.player == 0:
        table = play_for_seat(table, table.seq, table.state.moves()[0])
    room.publish(replace(table, updated=clock.now))
    assert room.deadline == clock.now + LONGEST_CATCHING_UP + 30
    clock.now += 14
    room.presence.note_drawn("someone", table.position)
    began = clock.now
    clock.now += 20
    room.presence.note_drawn("someone", table.position)  # a reload gains no time
    assert room.deadline == began + 30


def test_the_clock_waits_for_a_page_at_another_server_but_not_for_one_that_has_gone(clock):
    room = room_of(PERSON, PERSON, settings=Settings(timer=30), updated=clock.now)
    room.admit(Watcher(room.table, 1))
    room.presence.hear("other", ["someone"], clock.now, {"someone": [-1, clock.now]})
    assert room.deadline > clock.now + 30
    room.presence.hear("other", [], clock.now, {})
    assert room.deadline == clock.now + 30


def test_after_two_minutes_without_the_host_a_player_has_the_hosts_powers_and_a_spectator_has_not(clock):
    host, guest = holder_of("host"), holder_of("guest")
    room = room_of(Seat(holder=host), Seat(holder=guest), host=host)
    for holder in (host, guest):
        room.presence.arrive(holder)
    clock.now += 500
    room.presence.leave(host)
    clock.now += 119
    assert room.absence == ((0,), False, clock.now + 1)
    assert "It is the turn of" in Scene(room.table, "guest", "en", None, None, absence=room.absence).parts["prompt"]
    with pytest.raises(NotTheHost):
        seating.hand_to_bot(room.table, "guest", 0, room.absence.host)
    clock.now += 1
    assert "seats/0/bot" in Scene(room.table, "guest", "en", None, None, absence=room.absence).parts["overlay"]
    assert seating.hand_to_bot(room.table, "guest", 0, room.absence.host).bot_to_play == "normal"
    assert seating.free(room.table, "guest", 0, room.absence.host).seats[0].is_open
    assert seating.configure(room.table, "guest", Settings(30), room.absence.host).settings.timer == 30
    with pytest.raises(NotTheHost):
        seating.free(room.table, "spectator", 0, room.absence.host)
    room.note_look("host")
    assert room.absence[:2] == ((), False)
