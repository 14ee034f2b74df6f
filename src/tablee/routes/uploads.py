"""Takes users' files: a track, a mission or a variant for the form that sets a table up, and records to make tables of.

A file goes to the disk as it arrives, and waits there for a worker, so the server's memory never holds it.
"""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from tablee.core.errors import Faults, InvalidRecord, TableeError
from tablee.core.messages import N_, quote
from tablee.core.registry import spec_of
from tablee.display.texts import Texts
from tablee.files.archives import json_files_in
from tablee.files.loading import LARGEST_FILE, too_large
from tablee.pages.variants import described_file
from tablee.processes import scratch
from tablee.routes.errors import refusal
from tablee.routes.routing import Routes
from tablee.routes.visit import JSON, Answer, Visit, data
from tablee.tables.model.refusals import StorageFailure, TooMany
from tablee.tables.user_files import LARGEST_RECORD, checked_document, checked_record, checked_record_in

UPLOADS = "/uploads"
FAULTS_NAMED = 3


routes = Routes(UPLOADS)


@routes.post("/record")
async def upload_record(visit: Visit) -> Answer:
    visit.referee.rates.uploads_from_an_address.spend(visit.address)
    over = InvalidRecord(N_("the file is over {size} MB"), size=LARGEST_RECORD // 1_000_000)
    async with _received(visit, LARGEST_RECORD, over) as (path, size):
        games = await visit.referee.files.read(size, checked_record, path)
    table = await visit.referee.opener.upload(games, visit.token)
    return data({"url": f"{table.path}/replay" if table.over and not table.series else table.path}, 201)


@routes.post("/games")
async def upload_games(visit: Visit) -> Answer:
    """An archive of records. A game that is here already is not added again, and a faulty one keeps no other out."""
    referee, faults = visit.referee, []
    referee.rates.uploads_from_an_address.spend(visit.address)
    here = {table.gist.series or table.id for table in await referee.tables_of(visit.token)}
    async with _received(visit, LARGEST_FILE, too_large()) as (path, size):
        names = await referee.files.read(size, json_files_in, path)
        for name in names:
            if Path(name).stem.rpartition("-")[2] in here:
                continue
            referee.rates.tables_from_an_address.spend(visit.address)
            try:
                games = await referee.files.read(LARGEST_RECORD, checked_record_in, path, name)
                await referee.opener.upload(games, visit.token, only_once=True)
            except InvalidRecord as error:
                faults.append(f"{quote(name)}: {Texts(visit.language).error(error)}")
    if faults:
        wording = N_("{opened} of {count} games were opened: reload to see them. These were not:")
        opening = Texts(visit.language)(wording, opened=len(names) - len(faults), count=len(names))
        return refusal(
            422, "invalid_record", "\n".join([opening, *faults[:FAULTS_NAMED], *["…"][: len(faults) > FAULTS_NAMED]])
        )
    return data({"url": "/"}, 201)


@routes.post("/variant")
async def upload_variant(visit: Visit, name: str = "") -> Answer:
    visit.referee.rates.uploads_from_an_address.spend(visit.address)
    async with _received(visit, LARGEST_FILE, too_large()) as (path, size):
        return data(await visit.referee.files.read(size, described_file, path, name, visit.language))


@routes.post("/{game_id}/{option_name}")
async def upload(visit: Visit, game_id: str, option_name: str, name: str = "", previews: bool = False) -> Answer:
    """The body is the file itself. Its name only hints at the format, and is never opened. Nothing is kept.

    A caller that `previews` is told, by the code of a refusal, when the file has faults that a map can show.
    """
    visit.referee.rates.uploads_from_an_address.spend(visit.address)
    spec, language = spec_of(game_id), visit.language
    try:
        async with _received(visit, LARGEST_FILE, too_large()) as (path, size):
            answer = await visit.referee.files.read(size, checked_document, path, game_id, option_name, name, language)
        return Answer(answer, JSON)
    except (TooMany, StorageFailure):
        raise
    except TableeError as error:
        code = "faulty_file" if previews and isinstance(error, Faults) else "invalid_file"
        return refusal(422, code, Texts(language, spec.package).error(error))


@asynccontextmanager
async def _received(visit: Visit, largest: int, over: TableeError) -> AsyncIterator[tuple[str, int]]:
    """The path of the body, and its size."""
    with visit.referee.files.holding() as hold, ExitStack() as stack:
        try:
            path = stack.enter_context(scratch.empty_file())
            with path.open("wb") as file:
                async for chunk in visit.chunks(largest, over):
                    hold(len(chunk))
                    file.write(chunk)
                size = file.tell()
        except OSError:
            raise StorageFailure(N_("the server has no room for the file: try again later")) from None
        yield str(path), size
