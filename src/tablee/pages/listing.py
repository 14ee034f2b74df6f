"""A visitor's tables as the lobby lists them. A series has one line."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta

from tablee.core.registry import companion_ids
from tablee.core.state import OVER
from tablee.display.picture import seat_name
from tablee.display.texts import Texts
from tablee.tables.model.table import Summary


@dataclass(frozen=True)
class Listed:
    """`winners` is None while it goes on."""

    id: str
    path: str
    title: str
    names: list[str]
    age: str
    winners: list[str] | None
    your_turn: bool
    is_hosted: bool
    is_series: bool


def listed(
    tables: Sequence[Summary], titles: Mapping[str, str], texts: Texts, holder: str
) -> tuple[list[Listed], list[Listed]]:
    """Those in progress and those that are finished, the latest first."""
    latest = {table.gist.series or table.id: table for table in sorted(tables, key=lambda table: table.gist.number)}
    running: list[Listed] = []
    finished: list[Listed] = []
    for table in sorted(latest.values(), key=lambda table: -table.updated):
        is_over = table.gist.champions is not None if table.gist.series else table.player == OVER
        (finished if is_over else running).append(_line(table, titles, texts, holder))
    return running, finished


def _line(table: Summary, titles: Mapping[str, str], texts: Texts, holder: str) -> Listed:
    from babel.dates import format_timedelta  # slow to import, and a first visit has no table

    gist, title = table.gist, titles.get(table.game, table.game)
    if gist.series:
        title += f" · {titles.get(f'{table.game} {gist.kind}', gist.kind)}"
        title += "" if gist.champions is not None else f" · {texts('Game {number}', number=gist.number + 1)}"
    names = [seat_name(number, seat.name, seat.own_bot, texts) for number, seat in enumerate(table.seats)]
    winners = gist.champions if gist.series else gist.winners
    is_companion = table.game in companion_ids()
    age = timedelta(seconds=min(table.updated - time.time(), -1))
    return Listed(
        id=table.id,
        path=f"/s/{gist.series}" if gist.series else f"/t/{table.id}",
        title=title,
        names=[texts("At a real table")] if is_companion else names,
        age=format_timedelta(age, add_direction=True, locale=texts.language),
        winners=None if winners is None or is_companion else [names[seat] for seat in winners],
        your_turn=not is_companion
        and any(seat.holder == holder for number, seat in enumerate(table.seats) if number == table.player),
        is_hosted=table.host == holder,
        is_series=gist.series is not None,
    )
