"""The routes and what they work on, put together. Both hosts run this."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from random import Random, SystemRandom

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.routing import BaseRoute

from hayloft.classroom.lists import Dealing
from hayloft.classroom.open_practices import Practices
from hayloft.classroom.progress import recording
from hayloft.classroom.upkeep import Upkeep
from hayloft.engine.errors import HayloftError
from hayloft.server.http import refused, unrouted
from hayloft.server.routes import ROUTES
from hayloft.server.waiting import Waiting
from hayloft.storage.database import Database
from hayloft.tables.clock import Clock
from hayloft.tables.registry import Registry


def create_api(
    database: Database,
    clock: Clock,
    *,
    seed: int | None = None,
    pace: float = 1,
    patience: float = 1,
    more_routes: Sequence[BaseRoute] = (),
) -> Starlette:
    """The host must still set `state.key`, which says whether a request is a grown-up's."""
    rng = SystemRandom() if seed is None else Random(seed)
    registry = Registry(database, clock, rng, Dealing, pace, patience, recording.as_played)
    practices = Practices(database, clock, rng)
    transfers: dict[str, int] = {}

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        yield
        registry.close()

    app = Starlette(
        routes=[*ROUTES, *more_routes],
        exception_handlers={HayloftError: refused, HTTPException: unrouted},
        middleware=[Middleware(Waiting, registry.outbox, Upkeep(registry, practices), transfers)],
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    app.state.registry = registry
    app.state.practices = practices
    app.state.transfers = transfers
    return app
