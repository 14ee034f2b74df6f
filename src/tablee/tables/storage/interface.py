"""What the referee asks of wherever tables are kept: a server's database, or a browser's."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from tablee.core.events import Json
from tablee.tables.model.chat import Message
from tablee.tables.model.table import Change, Summary, Table

Hearer = Callable[[Json | None], None]


@dataclass(frozen=True)
class Stored:
    """A table's rows. `standing` are the fields of a `Table` that no replay gives."""

    seq: int
    standing: Json
    opening: str | None
    changes: list[Change]
    messages: list[Message]


class TableStore(Protocol):
    """Each call is one transaction, or raises StorageFailure. Other referees may write to one that `is_shared`."""

    is_shared: bool

    async def add(self, table: Table, opening: Json) -> None:
        """A table that is there already is left as it is."""

    async def commit(self, before: Table, after: Table) -> bool:
        """By compare-and-set on `seq`. False if another change was stored first."""

    async def say(self, table_id: str, message: Message) -> None: ...

    async def delete(self, table_id: str) -> None: ...

    async def marks(self, table_id: str) -> tuple[int, int] | None:
        """A table's `seq`, and the number of its last message."""

    async def wait_for_writers(self, table_id: str) -> None:
        """After this, a commit that was never answered has either happened or never will."""

    async def host_of(self, table_id: str) -> str | None: ...

    async def series_of(self, table_id: str) -> str | None: ...

    async def read(self, table_id: str, after: int | None) -> Stored | None:
        """All of a table, or only what a reader who has it at the seq `after` lacks."""

    async def tables_of(self, holder: str) -> list[Summary]:
        """Those that a person made or sits at: the unfinished first, then the latest."""

    async def tell_other_servers(self, news: Json) -> None: ...

    def listen(self, hear: Hearer) -> None:
        """From now on, `hear` gets the other referees' news, and None whenever some may have been missed."""

    async def close(self) -> None: ...
