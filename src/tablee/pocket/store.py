"""Tables in the browser's storage. Each tab is a referee of its own, as each process of a server is.

All is kept as JSON texts, under these keys:

    table ID            how it stands: its game, seq, seats and settings
    past ID opening     the record that it opened with
    past ID 0000001     each change, by its seq
"""

import json
import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Protocol

from pydantic_core import to_json

from tablee.core.events import Json
from tablee.core.messages import N_
from tablee.core.state import OVER
from tablee.tables.model.chat import Message
from tablee.tables.model.refusals import NotNow, StorageFailure
from tablee.tables.model.seats import Seat, Witness
from tablee.tables.model.table import Change, Gist, Settings, Summary, Table, UndoRequest
from tablee.tables.storage.interface import Hearer, Stored

LAST = "\uffff"
FULL = N_("this device has no room left, so nothing was changed: delete a game or free some room, and try again")
UNUSABLE = N_("the browser's storage cannot be used just now, and nothing was changed: {cause}")

Span = tuple[str, str]


class Entries(Protocol):
    """`storage.js`. It takes and gives JSON, and each call is one transaction."""

    def read(self, spans: str) -> Awaitable[str]: ...

    def write(self, edit: str) -> Awaitable[str]: ...

    def tell(self, news: str) -> None: ...

    def listen(self, hear: Callable[[str], None]) -> None: ...


class DeviceStore:
    is_shared = True

    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._tab = secrets.token_hex(8)

    async def add(self, table: Table, opening: Json) -> None:
        key = f"table {table.id}"
        await self._write(table.id, lacks=[key], put={key: _row(table), f"past {table.id} opening": opening})

    async def commit(self, before: Table, after: Table) -> bool:
        key, change = f"table {after.id}", _change_key(after.id, after.seq)
        return await self._write(
            after.id, has=[key], lacks=[change], put={key: _row(after), change: asdict(after.change)}
        )

    async def say(self, table_id: str, message: Message) -> None:
        raise NotNow(N_("there is nobody to chat with on one device"))

    async def delete(self, table_id: str) -> None:
        await self._write(table_id, remove=_all_of(table_id))

    async def marks(self, table_id: str) -> tuple[int, int] | None:
        row = await self._row(table_id)
        return None if row is None else (row["seq"], 0)

    async def wait_for_writers(self, table_id: str) -> None:
        """A browser always says whether it has committed."""

    async def host_of(self, table_id: str) -> str | None:
        row = await self._row(table_id)
        return None if row is None else row["host"]

    async def series_of(self, table_id: str) -> str | None:
        row = await self._row(table_id)
        return None if row is None else Gist(**row.get("gist", {})).series

    async def read(self, table_id: str, after: int | None) -> Stored | None:
        later = _change_key(table_id, (after or 0) + 1), f"past {table_id} {LAST if after is None else ':'}"
        found = await self._read(_only(f"table {table_id}"), later)
        if not (text := found.pop(f"table {table_id}", None)):
            return None
        row, opening = json.loads(text), found.pop(f"past {table_id} opening", None)
        standing = {
            "host": row["host"],
            "seats": _seats(row),
            "settings": Settings(**row["settings"]),
            "request": row["request"] and UndoRequest(**row["request"]),
            "updated": row["updated"],
        }
        return Stored(row["seq"], standing, opening, [Change(**json.loads(text)) for text in found.values()], [])

    async def tables_of(self, holder: str) -> list[Summary]:
        """All of them: they are the device's."""
        rows = map(json.loads, (await self._read(("table ", f"table {LAST}"))).values())
        tables = [
            Summary(r["id"], r["game"], r["player"], r["updated"], _seats(r), r["host"], Gist(**r.get("gist", {})))
            for r in rows
        ]
        return sorted(tables, key=lambda table: (table.player == OVER, -table.updated))

    async def entries_of(self, table_id: str) -> dict[str, str]:
        return await self._read(*_all_of(table_id))

    async def tell_other_servers(self, news: Json) -> None:
        self._entries.tell(json.dumps({**news, "server": self._tab}))

    def listen(self, hear: Hearer) -> None:
        self._entries.listen(lambda news: hear(json.loads(news)))

    async def close(self) -> None:
        pass

    async def _row(self, table_id: str) -> Json | None:
        return next(map(json.loads, (await self._read(_only(f"table {table_id}"))).values()), None)

    async def _read(self, *spans: Span) -> dict[str, str]:
        return dict(_outcome(await self._entries.read(json.dumps(spans)))["found"])

    async def _write(
        self,
        table_id: str,
        has: Sequence[str] = (),
        lacks: Sequence[str] = (),
        put: Mapping[str, Json] | None = None,
        remove: Sequence[Span] = (),
    ) -> bool:
        """False, with nothing written, unless the store `has` and `lacks` those keys."""
        texts = [(key, to_json(value).decode()) for key, value in (put or {}).items()]
        edit = {"has": has, "lacks": lacks, "put": texts, "remove": remove}
        is_written: bool = _outcome(await self._entries.write(json.dumps(edit)))["written"]
        if is_written:
            await self.tell_other_servers({"table": table_id})
        return is_written


def _outcome(answer: str) -> Json:
    outcome: Json = json.loads(answer)
    if "failure" in outcome:
        raise StorageFailure(FULL if outcome["failure"] == "QuotaExceededError" else UNUSABLE, cause=outcome["failure"])
    return outcome


def _only(key: str) -> Span:
    return key, key


def _all_of(table_id: str) -> list[Span]:
    return [_only(f"table {table_id}"), (f"past {table_id} ", f"past {table_id} {LAST}")]


def _change_key(table_id: str, seq: int) -> str:
    return f"past {table_id} {seq:07}"


def _row(table: Table) -> Json:
    return {
        "id": table.id,
        "game": table.game.id,
        "host": table.host,
        "seq": table.seq,
        "player": table.player,
        "updated": table.updated,
        "settings": asdict(table.settings),
        "request": table.request and asdict(table.request),
        "gist": asdict(table.gist),
        "seats": [asdict(seat) for seat in table.seats],
    }


def _seats(row: Json) -> tuple[Seat, ...]:
    return tuple(Seat(**seat | {"seen_by": tuple(Witness(*each) for each in seat["seen_by"])}) for seat in row["seats"])
