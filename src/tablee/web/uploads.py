"""Reads users' files: a track or a mission for the form that sets a table up, and a record to make a table of."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tablee.core import records
from tablee.core.documents import LARGEST_FILE, Document, Noted, too_large
from tablee.core.errors import InvalidOption, InvalidRecord, TableeError, quote
from tablee.core.events import Json
from tablee.core.registry import spec_of
from tablee.core.spec import GameSpec, implied_by
from tablee.core.texts import N_, Texts
from tablee.web.guards import UPLOADS, body_of
from tablee.web.requests import RefereeOf, address_of
from tablee.web.visitor import language_of, remember, token_of

LARGEST_RECORD = 4_000_000

router = APIRouter(prefix=UPLOADS, include_in_schema=False)


@router.post("/record")
async def upload_record(request: Request, referee: RefereeOf) -> Response:
    referee.rates.uploads_from_an_address.spend(address_of(request))
    over = InvalidRecord(N_("the file is over {size} MB"), size=LARGEST_RECORD // 1_000_000)
    record = await asyncio.to_thread(records.parse, await body_of(request, LARGEST_RECORD, over))
    table = await referee.upload(record, token_of(request))
    return remember(request, JSONResponse({"url": f"/t/{table.id}{'/replay' if table.over else ''}"}, 201))


@router.post("/{game_id}/{option_name}")
async def upload(request: Request, game_id: str, option_name: str, referee: RefereeOf, name: str = "") -> Response:
    """The body is the file itself. Its name only hints at the format, and is never opened. Nothing is kept."""
    referee.rates.uploads_from_an_address.spend(address_of(request))
    spec = spec_of(game_id)
    texts = Texts(language_of(request), spec.package)
    try:
        content = await body_of(request, LARGEST_FILE, too_large())
        return JSONResponse(await asyncio.to_thread(_read, spec, option_name, name, content, texts))
    except TableeError as error:
        return JSONResponse({"code": "invalid_file", "message": texts.error(error)}, 422)


def _read(spec: GameSpec, option_name: str, file_name: str, content: bytes, texts: Texts) -> Json:
    option = next((option for option in spec.options if option.name == option_name), None)
    if not isinstance(option, Document):
        raise InvalidOption(N_("{game} takes no file as {name}"), game=spec.id, name=quote(option_name))
    document = option.parse(file_name, content)
    notes = [texts(note.wording, **note.facts) for note in document.notes] if isinstance(document, Noted) else []
    return {"document": document, "implies": implied_by(spec, {option_name: document}), "notes": notes}
