"""A full garbage collection stops every table, so the server chooses when."""

import asyncio
import gc
import weakref

from tablee.pages import rendering
from tablee.tables.model import opening
from tablee.web.server import CollectionClock


def collections(seconds, is_asked):
    clock, requests, times = CollectionClock(0), 0, []
    for now in range(1, seconds):
        requests += is_asked(now)
        if clock.is_due(now, requests):
            times.append(now)
    return times


def test_a_busy_server_collects_every_ten_minutes():
    assert collections(1500, lambda now: True) == [600, 1200]


def test_it_collects_in_the_first_quiet_moment_and_then_rests():
    assert collections(1500, lambda now: now <= 100) == [105]


def test_slow_play_collects_once_a_minute_at_most():
    assert collections(200, lambda now: now % 20 == 10) == [60, 120, 180]


def test_a_picture_that_nobody_draws_with_lets_its_game_go():
    seats = opening.seats_chosen(["me", "me"], [], "me")
    table, _ = asyncio.run(opening.new_table(opening.new_game("karts", {"max_rounds": 77}, 2), seats, "host"))
    picture = weakref.ref(rendering.picture_at(table, "en"))
    assert rendering.picture_at(table, "en") is picture()
    rendering._pictures.expire(rendering._pictures.timer() + rendering.PICTURE_IDLE_SECONDS + 1)
    gc.collect()
    assert picture() is None
