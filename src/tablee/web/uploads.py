"""Reads a user's track or mission for the form that sets a table up. Nothing is kept: the form sends it back."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from tablee.core.documents import LARGEST_FILE, Document, too_large
from tablee.core.errors import InvalidOption, TableeError, quote
from tablee.core.events import Json
from tablee.core.registry import spec_of
from tablee.core.spec import GameSpec
from tablee.core.texts import Texts
from tablee.web.visitor import language_of

PREFIX = "/uploads"

router = APIRouter(prefix=PREFIX, include_in_schema=False)


@router.post("/{game_id}/{option_name}")
async def upload(request: Request, game_id: str, option_name: str, name: str = "") -> Response:
    """The body is the file itself. Its name only hints at the format, and is never opened."""
    spec = spec_of(game_id)
    try:
        content = await _body(request)
        return JSONResponse(await asyncio.to_thread(_read, spec, option_name, name, content))
    except TableeError as error:
        message = Texts(language_of(request), spec.package).error(error)
        return JSONResponse({"code": "invalid_file", "message": message}, 422)


async def _body(request: Request) -> bytes:
    if int(request.headers.get("content-length", 0)) > LARGEST_FILE:
        raise too_large()
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > LARGEST_FILE:
            raise too_large()
    return bytes(content)


def _read(spec: GameSpec, option_name: str, file_name: str, content: bytes) -> Json:
    option = next((option for option in spec.options if option.name == option_name), None)
    if not isinstance(option, Document):
        raise InvalidOption(f"{spec.id} takes no file as {quote(option_name)}")
    document = option.parse(file_name, content)
    return {"document": document, "implies": spec.implied_by({option_name: document})}
