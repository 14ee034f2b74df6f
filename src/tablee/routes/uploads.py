"""Takes users' files: a track or a mission for the form that sets a table up, and a record to make a table of.

A file goes to the disk as it arrives, and waits there for a worker, so the server's memory never holds it.
"""

from collections.abc import Callable
from contextlib import ExitStack
from typing import TypeVar

from tablee.core.errors import InvalidRecord, TableeError
from tablee.core.messages import N_
from tablee.core.registry import spec_of
from tablee.display.texts import Texts
from tablee.files.loading import LARGEST_FILE, too_large
from tablee.processes import scratch
from tablee.routes.routing import Routes
from tablee.routes.visit import JSON, Answer, Visit, data
from tablee.tables.model.refusals import StorageFailure, TooMany
from tablee.tables.model.shared_games import shared
from tablee.tables.user_files import checked_document, checked_record

UPLOADS = "/uploads"
LARGEST_RECORD = 4_000_000

T = TypeVar("T")

routes = Routes(UPLOADS)


@routes.post("/record")
async def upload_record(visit: Visit) -> Answer:
    visit.referee.rates.uploads_from_an_address.spend(visit.address)
    over = InvalidRecord(N_("the file is over {size} MB"), size=LARGEST_RECORD // 1_000_000)
    game, record = await _read(visit, LARGEST_RECORD, over, checked_record)
    game = await visit.referee.set_up.run(shared, game)  # while it is held, its options are not checked again
    table = await visit.referee.upload(record, visit.token)
    return data({"url": f"/t/{table.id}{'/replay' if table.over else ''}"}, 201)


@routes.post("/{game_id}/{option_name}")
async def upload(visit: Visit, game_id: str, option_name: str, name: str = "") -> Answer:
    """The body is the file itself. Its name only hints at the format, and is never opened. Nothing is kept."""
    visit.referee.rates.uploads_from_an_address.spend(visit.address)
    spec, language = spec_of(game_id), visit.language
    try:
        about = game_id, option_name, name, language
        answer = await _read(visit, LARGEST_FILE, too_large(), checked_document, *about)
        return Answer(answer, JSON)
    except (TooMany, StorageFailure):
        raise
    except TableeError as error:
        return data({"code": "invalid_file", "message": Texts(language, spec.package).error(error)}, 422)


async def _read(visit: Visit, largest: int, over: TableeError, read: Callable[..., T], *arguments: object) -> T:
    """`read` is given the path of the body, then the arguments."""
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
        return await visit.referee.files.read(size, read, str(path), *arguments)
