"""The web application, put together."""

import mimetypes
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from tablee.tables.referee import Referee
from tablee.web import api, errors, page_routes, sockets
from tablee.web.guards import Guards, Repeats
from tablee.web.sharing import Site

SMALLEST_COMPRESSED = 2000
# Python takes these from Windows' registry, where `.js` may be text/plain, which no browser runs as a module.
STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(referee: Referee, site: Site) -> FastAPI:
    # FastAPI's own pages of docs load their scripts from another host, so `/docs` is ours.
    app = FastAPI(title="Tablée", version=version("tablee"), docs_url=None, redoc_url=None, redirect_slashes=False)
    app.state.referee, app.state.site = referee, site
    app.include_router(api.router)
    app.include_router(sockets.router)
    page_routes.install(app)
    for extension, kind in STATIC_TYPES.items():
        mimetypes.add_type(kind, extension)
    app.mount("/static", StaticFiles(packages=[("tablee.pages", "static"), ("tablee.display", "static")]))
    errors.install(app)
    app.add_middleware(Repeats)
    app.add_middleware(GZipMiddleware, minimum_size=SMALLEST_COMPRESSED, compresslevel=4)
    app.add_middleware(Guards, names=site.names, public=site.public)
    return app
