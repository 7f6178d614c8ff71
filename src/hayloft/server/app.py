"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random, SystemRandom

from starlette.applications import Starlette

from hayloft.engine.errors import HayloftError
from hayloft.server import files, reel_routes, routes
from hayloft.server.clock import Clock
from hayloft.server.hall import Hall
from hayloft.server.web import refused


def create_app(data_dir: Path, *, seed: int | None = None, pace: float = 1, patience: float = 1) -> Starlette:
    """Raises HayloftError if the database cannot be used.

    For tests, `seed` fixes the dice, `pace` multiplies every pause and animation, and `patience`
    multiplies how long a race waits for a pick or for a seat that is away.
    """
    hall = Hall(data_dir, Clock(), SystemRandom() if seed is None else Random(seed), pace, patience)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        hall.close()

    app = Starlette(
        routes=[*routes.ROUTES, *reel_routes.ROUTES, files.ROUTE],
        exception_handlers={HayloftError: refused},
        lifespan=lifespan,
    )
    app.state.hall = hall
    return app
