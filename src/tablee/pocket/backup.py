"""All of a device's games as one file, which either door opens."""

import json
from contextlib import suppress

from tablee.files.archives import archived
from tablee.pocket.store import DeviceStore
from tablee.tables.model.refusals import BrokenTable, NoSuchTable
from tablee.tables.referee import Referee


async def all_games(referee: Referee, store: DeviceStore, token: str) -> bytes:
    """The oldest comes first, so that they are listed in the same order once opened."""
    files: dict[str, str] = {}
    for table in sorted(await referee.tables_of(token), key=lambda table: table.updated):
        series_id, name = table.gist.series, f"{table.game}-{table.id}"
        with suppress(BrokenTable, NoSuchTable):  # each of its games is then saved by itself
            if series_id:
                whole = f"{table.game}-{series_id}.json"
                files[whole] = files.get(whole) or json.dumps(await referee.series_record(series_id, token))
                continue
        try:
            files[f"{name}.json"] = json.dumps(await referee.record(table.id, token))
        except BrokenTable:  # it has no record, but nothing of it is lost
            files[f"{name}.txt"] = json.dumps(await store.entries_of(table.id))
    return archived(files)
