"""A series' own addresses, which stay the same from game to game."""

from tablee.pages.series import standings_page
from tablee.routes.routing import Routes
from tablee.routes.table import big_screen, table_page
from tablee.routes.visit import Answer, Visit, data, page

routes = Routes("/s/{series_id}")


@routes.get("")
async def latest_table(visit: Visit, series_id: str) -> Answer:
    return await table_page(visit, await _latest(visit, series_id))


@routes.get("/screen")
async def latest_big_screen(visit: Visit, series_id: str) -> Answer:
    return await big_screen(visit, await _latest(visit, series_id))


@routes.get("/standings")
async def standings(visit: Visit, series_id: str) -> Answer:
    table = (await visit.referee.look(await _latest(visit, series_id))).table
    return page(standings_page(table, visit.token, visit.language))


@routes.get("/record")
async def record(visit: Visit, series_id: str) -> Answer:
    return data(await visit.referee.series_record(series_id, visit.token))


async def _latest(visit: Visit, series_id: str) -> str:
    return (await visit.referee.series_tables(series_id))[-1]
