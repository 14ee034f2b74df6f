"""The web application, put together."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from tablee.tables.referee import Referee
from tablee.web import api, errors, live, lobby, table_page, uploads
from tablee.web.guards import Guards


def create_app(referee: Referee) -> FastAPI:
    # FastAPI's own pages of docs load their scripts from another host, so `/docs` is ours.
    app = FastAPI(title="Tablée", version=version("tablee"), docs_url=None, redoc_url=None)
    app.state.referee = referee
    for router in (api.router, live.router, lobby.router, table_page.router, uploads.router):
        app.include_router(router)
    app.mount("/static", StaticFiles(packages=[("tablee.web", "static")]))
    errors.install(app)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guards)
    return app
