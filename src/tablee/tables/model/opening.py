"""How a table begins: with a new game, or where a record or another table leaves off."""

import hmac
import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

from tablee.bots import BOTS
from tablee.core.errors import InvalidOption, InvalidRecord
from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.registry import spec_of
from tablee.files.printable import is_visible
from tablee.tables.model import limits
from tablee.tables.model.authors import sitters_of
from tablee.tables.model.history import History
from tablee.tables.model.playing import DICE
from tablee.tables.model.seating import STAND_IN_BOT
from tablee.tables.model.seats import Seat, Witness, holder_of, seat_for
from tablee.tables.model.shared_games import build_shared
from tablee.tables.model.table import Table


def new_game(game_id: str, options: Mapping[str, object], seats: int) -> History:
    spec = spec_of(game_id)
    if not spec.players.low <= seats <= spec.players.high:
        wording = N_("{game} needs {low} to {high} seats, not {seats}")
        raise InvalidOption(wording, game=spec.id, low=spec.players.low, high=spec.players.high, seats=seats)
    game = build_shared(spec, {"players": seats, **options}, spec.rules)
    return History(game, game.start().position(), (), ())


def seats_chosen(kinds: Sequence[str], names: Sequence[str], token: str) -> tuple[Seat, ...]:
    pairs = zip_longest(kinds, names[: len(kinds)], fillvalue="")
    return tuple(seat_for(kind, holder_of(token), name) for kind, name in pairs)


def recorded_game(record: object) -> History:
    history = History.of(record)
    if len(history.opening) > limits.MOST_CHANGES:
        raise InvalidRecord(N_("the record has over {most} steps, too many for a table"), most=limits.MOST_CHANGES)
    return history


def id_for(record: Json, token: str) -> str:
    return hmac.digest(token.encode(), json.dumps(record).encode(), "sha256").hex()[:24]


def seats_recorded(record: Json, players: int, token: str) -> tuple[Seat, ...]:
    """Bots stay bots, and the people's seats go to whoever brings the record."""
    return tuple(
        Seat(bot=bot if bot in BOTS else STAND_IN_BOT)
        if bot
        else Seat(holder=holder_of(token), name=_fitted(name or ""))
        for name, bot in sitters_of(record, players)
    )


def seen_by(seats: tuple[Seat, ...], token: str) -> tuple[Seat, ...]:
    """Whoever opens a table in the middle of a game had its replay or its record, where nothing is hidden."""
    witness = Witness(holder_of(token), None)
    return tuple(seat if seat.holder else replace(seat, seen_by=(witness,)) for seat in seats)


def _fitted(name: str) -> str | None:
    name = name.strip()[: limits.LONGEST_NAME]
    return name if is_visible(name) else None


async def new_table(history: History, seats: tuple[Seat, ...], host: str) -> tuple[Table, Json]:
    """The table, with the chance that is due resolved, and the record of its opening."""
    if history.game.players != len(seats):
        wording = N_("option players is {players}, but there are {seats} seats")
        raise InvalidOption(wording, players=history.game.players, seats=len(seats))
    opened = await history.opened()
    opened.roll_on(DICE)
    table = Table.opened(secrets.token_hex(12), host, seats, opened.state, opened.entries)
    if not all(seat.is_played_in_person for seat in seats):
        table.require_game()
    return table, replace(history, start=opened.start, opening=opened.steps).unsealed(table.sitters)
