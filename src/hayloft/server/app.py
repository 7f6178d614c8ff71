"""The laptop's app: the routes and the page, behind the guard."""

from collections.abc import Iterable
from pathlib import Path

from starlette.applications import Starlette

from hayloft.server import page_files
from hayloft.server.api import create_api
from hayloft.server.guard import Guard
from hayloft.server.key import HouseKey
from hayloft.storage.database import Database
from hayloft.tables.clock import Clock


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
    clock = Clock()
    database = Database(data_dir, clock.aside)
    app = create_api(database, clock, seed=seed, pace=pace, patience=patience, more_routes=[page_files.ROUTE])
    app.state.key = HouseKey(data_dir)
    app.state.key.read()
    app.add_middleware(Guard, registry=app.state.registry, hosts=hosts)
    return app
