"""The application: the routes, the guards, and the client's files."""

import mimetypes
from operator import attrgetter
from pathlib import Path

from fastapi import FastAPI, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from hitcells.server import errors
from hitcells.server.access import Site
from hitcells.server.guard import Guard
from hitcells.server.keeper import keeping
from hitcells.server.openapi import describe
from hitcells.server.routes import (
    archive,
    board,
    builds,
    campaigns,
    catalogue,
    creatures,
    encounters,
    features,
    library,
    log,
    odds,
    play,
    rules,
    seats,
    simulations,
)
from hitcells.table.problems import NotFound
from hitcells.table.store import Store
from hitcells.text.language import Phrase

ROUTERS = (
    campaigns.router,
    play.router,
    seats.router,
    creatures.router,
    encounters.router,
    board.router,
    log.router,
    rules.router,
    archive.router,
    catalogue.router,
    builds.router,
    library.router,
    features.router,
    odds.router,
    simulations.router,
)

STATIC = Path(__file__).with_name("static")


def create_app(store: Store, gm_token: str, *, lan: bool = False, static: Path = STATIC) -> FastAPI:
    # FastAPI's own pages of documentation load their scripts from the internet.
    app = FastAPI(docs_url=None, redoc_url=None, lifespan=keeping, generate_unique_id_function=attrgetter("name"))
    app.state.site = Site(store, gm_token, lan)
    app.add_middleware(Guard, lan=lan)
    errors.install(app)
    for router in ROUTERS:
        app.include_router(router)
    describe(app)

    if static.is_dir():
        mimetypes.add_type("text/javascript", ".js")  # The registry of Windows may say otherwise.
        app.mount("/", GZipMiddleware(StaticFiles(directory=static, html=True)))
    else:
        app.add_api_route("/", _no_client, include_in_schema=False)
    return app


def _no_client() -> Response:
    raise NotFound(Phrase("The browser client is not built. Run: uv sync --reinstall-package hitcells"))
