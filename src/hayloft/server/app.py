"""Puts the server together."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random, SystemRandom

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware

from hayloft.engine.errors import HayloftError
from hayloft.server import backup, files, house, list_routes, reading_routes, reel_routes, routes
from hayloft.server.clock import Clock
from hayloft.server.guard import Guard
from hayloft.server.hall import Hall
from hayloft.server.key import HouseKey
from hayloft.server.progress import routes as progress
from hayloft.server.web import refused, unrouted


def create_app(
    data_dir: Path,
    *,
    seed: int | None = None,
    pace: float = 1,
    patience: float = 1,
    hosts: Iterable[str] = (),
) -> Starlette:
    """Raises HayloftError if the database cannot be used.

    `hosts` are further names that the server answers to.
    For tests, `seed` fixes the dice, `pace` multiplies every pause and animation, and `patience`
    multiplies how long a race waits for a pick or for a seat that is away.
    """
    hall = Hall(data_dir, Clock(), SystemRandom() if seed is None else Random(seed), pace, patience)
    key = HouseKey(data_dir)
    key.read()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        hall.close()

    app = Starlette(
        routes=[
            *routes.ROUTES,
            *reel_routes.ROUTES,
            *house.ROUTES,
            *progress.ROUTES,
            *reading_routes.ROUTES,
            *list_routes.ROUTES,
            *backup.ROUTES,
            files.ROUTE,
        ],
        exception_handlers={HayloftError: refused, HTTPException: unrouted},
        middleware=[Middleware(Guard, hall=hall, hosts=hosts)],
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.hall = hall
    app.state.key = key
    app.state.practices = {}
    return app
