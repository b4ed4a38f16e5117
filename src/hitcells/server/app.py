"""The application: the routes, the guards, and the client's files."""

from operator import attrgetter
from pathlib import Path

from fastapi import FastAPI, Response
from starlette.middleware.gzip import GZipMiddleware

from hitcells.server import errors
from hitcells.server.access import Site
from hitcells.server.guard import Guard
from hitcells.server.keeper import keeping
from hitcells.server.network import PublicUrl
from hitcells.server.openapi import describe
from hitcells.server.routes import (
    archive,
    board,
    builds,
    campaigns,
    catalogue,
    comparisons,
    creatures,
    days,
    encounters,
    features,
    fitting,
    hosting,
    library,
    log,
    odds,
    play,
    rules,
    seats,
    simulations,
)
from hitcells.server.static_files import ClientFiles
from hitcells.table.problems import NotFound
from hitcells.table.store import Store
from hitcells.text.language import Phrase

ROUTERS = (
    campaigns.router,
    play.router,
    seats.router,
    hosting.router,
    creatures.router,
    encounters.router,
    fitting.router,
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
    comparisons.router,
    days.router,
)

STATIC = Path(__file__).with_name("static")


def create_app(
    store: Store, gm_token: str, *, lan: bool = False, public: PublicUrl | None = None, static: Path = STATIC
) -> FastAPI:
    # FastAPI's own pages of documentation load their scripts from the internet.
    app = FastAPI(docs_url=None, redoc_url=None, lifespan=keeping, generate_unique_id_function=attrgetter("name"))
    app.state.site = Site(store, gm_token, lan, public)
    app.add_middleware(Guard)
    errors.install(app)
    for router in ROUTERS:
        app.include_router(router)
    describe(app)

    if static.is_dir():
        app.mount("/", GZipMiddleware(ClientFiles(directory=static, html=True)))
    else:
        app.add_api_route("/", _no_client, include_in_schema=False)
    return app


def _no_client() -> Response:
    raise NotFound(Phrase("The browser client is not built. Run: uv sync --reinstall-package hitcells"))
