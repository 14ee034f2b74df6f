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
from tablee.display.picture import seat_names
from tablee.display.texts import Texts
from tablee.files.printable import is_visible
from tablee.series import Series
from tablee.tables.model import limits
from tablee.tables.model.authors import sitters_of
from tablee.tables.model.history import History
from tablee.tables.model.playing import DICE
from tablee.tables.model.seating import STAND_IN_BOT
from tablee.tables.model.seats import Seat, Witness, holder_of, seat_for
from tablee.tables.model.series import SeriesGame
from tablee.tables.model.shared_games import build_shared
from tablee.tables.model.table import Settings, Table

NO_SETTINGS = Settings()


def new_game(game_id: str, options: Mapping[str, object], seats: int) -> History:
    spec = spec_of(game_id)
    if not spec.players.low <= seats <= spec.players.high:
        wording = N_("{game} needs {low} to {high} seats, not {seats}")
        raise InvalidOption(wording, game=spec.id, low=spec.players.low, high=spec.players.high, seats=seats)
    game = build_shared(spec, {"players": seats, **options}, spec.rules)
    return History(game, game.start().position(), (), ())


def next_in_series(game_id: str, series_id: str, series: Series) -> History:
    spec, coming = spec_of(game_id), series.next_game
    game = build_shared(spec, coming.options, spec.rules)
    return History(game, game.start(coming.position).position(), (), (), series=SeriesGame(series_id, series))


def seats_after(table: Table, token: str, language: str) -> tuple[Seat, ...]:
    """For the next game. A bot goes on standing in, until its player asks for that game too."""
    seats = [
        Seat(None if seat.holder == holder_of(token) else seat.bot, seat.holder, seat.name) for seat in table.seats
    ]
    now = table.series_now
    if not table.series or not now or not now.kind.seats_move:
        return tuple(seats)
    # Those with no name of their own are called after their seats, and must not change names as they move.
    names = seat_names(table.sitters, Texts(language))
    seats = [
        seat if seat.is_open or seat.name else replace(seat, name=name) for seat, name in zip(seats, names, strict=True)
    ]
    players = range(now.players) if now.is_over else now.seating
    return tuple(seats[table.series.before.seating.index(player)] for player in players)


def seats_chosen(
    kinds: Sequence[str], names: Sequence[str], token: str, guest_bots: Sequence[str] = ()
) -> tuple[Seat, ...]:
    pairs = zip_longest(kinds, names[: len(kinds)], fillvalue="")
    return tuple(seat_for(kind, holder_of(token), name, guest_bots) for kind, name in pairs)


def recorded_game(record: object) -> History:
    history = History.of(record)
    if len(history.opening) > limits.MOST_CHANGES:
        raise InvalidRecord(N_("the record has over {most} steps, too many for a table"), most=limits.MOST_CHANGES)
    return history


def id_for(record: Json, token: str) -> str:
    return hmac.digest(token.encode(), json.dumps(record).encode(), "sha256").hex()[:24]


def seats_recorded(record: Json, players: int, token: str, guest_bots: Sequence[str]) -> tuple[Seat, ...]:
    """Bots stay bots, and the people's seats go to whoever brings the record."""
    return tuple(
        Seat(bot=bot if bot in (*BOTS, *guest_bots) else STAND_IN_BOT, name=_fitted(name or ""))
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


async def new_table(
    history: History, seats: tuple[Seat, ...], host: str, settings: Settings = NO_SETTINGS
) -> tuple[Table, Json]:
    """The table, with the chance that is due resolved, and the record of its opening."""
    if history.game.players != len(seats):
        wording = N_("option players is {players}, but there are {seats} seats")
        raise InvalidOption(wording, players=history.game.players, seats=len(seats))
    opened = await history.opened()
    opened.roll_on(DICE, settings.throwers(seats))
    series = history.series
    table_id = series.table_id if series else secrets.token_hex(12)
    table = Table.opened(table_id, host, seats, opened.state, opened.entries)
    if not all(seat.is_played_in_person for seat in seats):
        table.require_game()
    table = replace(table, settings=Settings(hints=False) if table.is_companion else settings, series=series)
    record = replace(history, start=opened.start, opening=opened.steps).unsealed(table.sitters)
    return table, record | ({"series": series.written()} if series else {})
