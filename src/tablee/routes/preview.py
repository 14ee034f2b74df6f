"""The routes of a document's preview. Each is sent the document, and works on it where users' files are read."""

from collections.abc import Callable
from typing import Any

from pydantic import Base64Bytes, Field

from tablee.core.errors import TableeError
from tablee.core.events import Json
from tablee.display.texts import Texts
from tablee.files.shapes import RequestShape
from tablee.pages import preview
from tablee.routes.errors import answer_to, refusal
from tablee.routes.routing import Routes
from tablee.routes.visit import Answer, Visit, data, page

routes = Routes("/preview/{game_id}/{option_name}")


class Held(RequestShape):
    document: dict[str, Any] | str


class Viewed(Held):
    view: dict[str, str] = Field(default_factory=dict)


class Edit(Held):
    edit: str
    value: str = ""


class FaultyFile(RequestShape):
    name: str = Field(max_length=255)
    content: Base64Bytes = Field(strict=False)


@routes.get("")
async def preview_page(visit: Visit, game_id: str, option_name: str) -> Answer:
    return page(preview.preview_page(game_id, option_name, visit.language))


@routes.post("/drawing")
async def draw(visit: Visit, game_id: str, option_name: str, body: Viewed) -> Answer:
    return await _aside(visit, preview.drawn, game_id, option_name, body.document, body.view)


@routes.post("/thumbnail")
async def thumbnail(visit: Visit, game_id: str, option_name: str, body: Held) -> Answer:
    return await _aside(visit, preview.thumbnail, game_id, option_name, body.document)


@routes.post("/faults")
async def draw_faults(visit: Visit, game_id: str, option_name: str, body: FaultyFile) -> Answer:
    size = len(body.content)
    return await _aside(visit, preview.drawn_faulty, game_id, option_name, body.name, body.content, size=size)


@routes.post("/edit")
async def edit(visit: Visit, game_id: str, option_name: str, body: Edit) -> Answer:
    return await _aside(visit, preview.edited, game_id, option_name, body.document, body.edit, body.value)


@routes.post("/file")
async def write(visit: Visit, game_id: str, option_name: str, body: Held) -> Answer:
    return await _aside(visit, preview.written, game_id, option_name, body.document)


async def _aside(
    visit: Visit, work: Callable[..., Json], game_id: str, option_name: str, *given: object, size: int = 0
) -> Answer:
    visit.referee.rates.uploads_from_an_address.spend(visit.address)
    spec, _ = preview.previewed(game_id, option_name)
    try:
        return data(await visit.referee.files.read(size, work, game_id, option_name, visit.language, *given))
    except TableeError as error:
        return refusal(*answer_to(error), Texts(visit.language, spec.package).error(error))
