"""Takes users' files: a track or a mission for the form that sets a table up, and a record to make a table of.

A file goes to the disk as it arrives, and waits there for a worker, so the server's memory never holds it.
"""

from collections.abc import Callable
from contextlib import ExitStack
from typing import TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tablee.core.errors import InvalidRecord, TableeError
from tablee.core.messages import N_
from tablee.core.registry import spec_of
from tablee.display.texts import Texts
from tablee.files.loading import LARGEST_FILE, too_large
from tablee.processes import scratch
from tablee.tables.model.refusals import StorageFailure, TooMany
from tablee.tables.model.shared_games import shared
from tablee.tables.referee import Referee
from tablee.tables.user_files import checked_document, checked_record
from tablee.web.guards import UPLOADS, chunks_of
from tablee.web.requests import RefereeOf, address_of
from tablee.web.visitor import language_of, remember, token_of

LARGEST_RECORD = 4_000_000

T = TypeVar("T")

router = APIRouter(prefix=UPLOADS, include_in_schema=False)


@router.post("/record")
async def upload_record(request: Request, referee: RefereeOf) -> Response:
    referee.rates.uploads_from_an_address.spend(address_of(request))
    over = InvalidRecord(N_("the file is over {size} MB"), size=LARGEST_RECORD // 1_000_000)
    game, record = await _read(request, referee, LARGEST_RECORD, over, checked_record)
    game = await referee.set_up.run(shared, game)  # while it is held, its options are not checked again
    table = await referee.upload(record, token_of(request))
    return remember(request, JSONResponse({"url": f"/t/{table.id}{'/replay' if table.over else ''}"}, 201))


@router.post("/{game_id}/{option_name}")
async def upload(request: Request, game_id: str, option_name: str, referee: RefereeOf, name: str = "") -> Response:
    """The body is the file itself. Its name only hints at the format, and is never opened. Nothing is kept."""
    referee.rates.uploads_from_an_address.spend(address_of(request))
    spec, language = spec_of(game_id), language_of(request)
    try:
        about = game_id, option_name, name, language
        answer = await _read(request, referee, LARGEST_FILE, too_large(), checked_document, *about)
        return Response(answer, media_type="application/json")
    except (TooMany, StorageFailure):
        raise
    except TableeError as error:
        return JSONResponse({"code": "invalid_file", "message": Texts(language, spec.package).error(error)}, 422)


async def _read(
    request: Request, referee: Referee, largest: int, over: TableeError, read: Callable[..., T], *arguments: object
) -> T:
    """`read` is given the path of the body, then the arguments."""
    with referee.files.holding() as hold, ExitStack() as stack:
        try:
            path = stack.enter_context(scratch.empty_file())
            with path.open("wb") as file:
                async for chunk in chunks_of(request, largest, over):
                    hold(len(chunk))
                    file.write(chunk)
                size = file.tell()
        except OSError:
            raise StorageFailure(N_("the server has no room for the file: try again later")) from None
        return await referee.files.read(size, read, str(path), *arguments)
