"""The routes of a finished game's replay and review."""

from typing import Annotated

from pydantic import Field

from tablee.pages.replay import ReplayScene, review_html
from tablee.pages.scene import LONGEST_FOCUS
from tablee.routes.routing import Routes
from tablee.routes.visit import Answer, Visit, data, page

routes = Routes("/t/{table_id}")


@routes.get("/replay")
async def replay_page(visit: Visit, table_id: str, at: int = 0) -> Answer:
    scene = ReplayScene(*await visit.referee.replay(table_id), at, visit.language)
    return page(scene.page())


@routes.get("/replay/scene")
async def replay_scene(
    visit: Visit,
    table_id: str,
    at: int,
    animated: bool = False,
    focus: Annotated[str | None, Field(max_length=LONGEST_FOCUS)] = None,
) -> Answer:
    scene = ReplayScene(*await visit.referee.replay(table_id), at, visit.language, focus)
    return data(scene.frame(animated))


@routes.get("/review")
async def review(visit: Visit, table_id: str) -> Answer:
    table, replay = await visit.referee.replay(table_id)
    reviewed = await visit.referee.coach.review(table, replay)
    return data({"review": review_html(table, replay, reviewed, visit.language)})
