"""The lab's page, and the runs that it follows. The lab itself is imported when it is first asked for.

A run's id comes from what was asked for, seed included. So a page that has been reloaded finds its run again, and a
server that has lost it plays the same games anew.
"""

import hashlib
import time
from typing import Annotated, Any, Literal

from pydantic import Field

from tablee.core.events import Json
from tablee.core.registry import game_named
from tablee.files.shapes import RequestShape
from tablee.pages.lobby import game_titles
from tablee.routes.routing import Routes
from tablee.routes.variants import VariantForm
from tablee.routes.visit import Answer, Visit, data, page
from tablee.tables.bots.lab_runs import Run
from tablee.tables.model.limits import MOST_LAB_GAMES
from tablee.tables.model.seats import holder_of

SOONEST_NEWS, LATEST_NEWS = 0.7, 4.0
PLAYING_TO_DRAWING = 6  # times as long

routes = Routes()


class Balance(RequestShape):
    aim: str
    rounds: int = 0
    varied: list[str]


class Wish(RequestShape):
    """The second variant is compared with the first. With `balance`, the search starts from the last."""

    variants: Annotated[list[VariantForm], Field(min_length=1, max_length=2)]
    bots: Literal["random", "easy", "normal"] = "normal"
    games: Annotated[int, Field(ge=1, le=MOST_LAB_GAMES)] = 1000
    seed: Annotated[int, Field(ge=0, lt=2**31)]
    balance: Balance | None = None


@routes.get("/lab")
async def any_lab(visit: Visit) -> Answer:
    return await lab(visit, next(iter(game_titles(visit.language))))


@routes.get("/lab/{game_id}")
async def lab(visit: Visit, game_id: str) -> Answer:
    return page(await visit.referee.set_up.run(_lab_page, game_id, visit.language))


@routes.post("/lab/{game_id}")
async def start(visit: Visit, game_id: str, body: Wish, resting: bool = False) -> Answer:
    """It pauses the visitor's other runs, unless it is asked for `resting`: then it waits to be followed."""
    runs, owner = visit.referee.lab, holder_of(visit.token)
    visit.referee.rates.runs_from_an_address.spend(visit.address)
    run_id = hashlib.sha256(f"{owner} {game_id} {body!r}".encode(errors="replace")).hexdigest()[:24]
    if not runs.has(run_id):
        values = [value for each in body.variants for value in each.options.values()]
        runs.add(run_id, await visit.referee.files.set_up(values, _job, game_id, body), owner)
    if not resting:
        runs.pause_all_of(owner)
        runs.watch(runs.of(run_id, owner))
    return data({"id": run_id})


@routes.get("/lab-runs/{run_id}")
async def follow(visit: Visit, run_id: str) -> Answer:
    """Keeps it going, and answers after a moment."""
    run = _run(visit, run_id)
    visit.referee.lab.watch(run)
    await run.wait(min(LATEST_NEWS, max(SOONEST_NEWS, PLAYING_TO_DRAWING * run.drawing_seconds)))
    return data(await _shown(visit, run, is_still=run.is_over))


@routes.post("/lab-runs/{run_id}/stop")
async def stop(visit: Visit, run_id: str, quietly: bool = False) -> Answer:
    run = _run(visit, run_id)
    run.pause()
    return data({} if quietly else await _shown(visit, run, is_still=True))


@routes.get("/lab-runs/{run_id}/report")
async def report(visit: Visit, run_id: str) -> Answer:
    from tablee.lab.live.showing import as_file

    return data({"file": await visit.referee.lab.draw(as_file, _run(visit, run_id).progress(), visit.language)})


def _run(visit: Visit, run_id: str) -> Run:
    return visit.referee.lab.of(run_id, holder_of(visit.token))


async def _shown(visit: Visit, run: Run, is_still: bool) -> Json:
    if run.error:
        raise run.error
    is_over = run.is_over
    shown, seconds = await visit.referee.lab.draw(_timed_showing, run.progress(), visit.language, is_still, is_over)
    run.drawing_seconds = 0.0 if is_still else seconds
    return {**shown, "is_over": is_over}


def _timed_showing(progress: bytes, language: str, is_still: bool, is_over: bool) -> tuple[Json, float]:
    from tablee.lab.live.showing import shown

    began = time.perf_counter()
    return shown(progress, language, is_still, is_over), time.perf_counter() - began


def _job(game_id: str, wish: Wish) -> Any:
    from tablee.lab.live.wishes import balancing, measuring

    variants, aim = [each.variant for each in wish.variants], wish.balance
    if aim is None:
        return measuring(game_id, variants, wish.bots, wish.games, wish.seed)
    return balancing(game_id, variants[-1], wish.bots, wish.seed, aim.aim, aim.rounds, aim.varied)


def _lab_page(game_id: str, language: str) -> str:
    from tablee.pages.lab import lab_page

    return lab_page(game_named(game_id), language)
