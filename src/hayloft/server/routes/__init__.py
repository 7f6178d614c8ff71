"""Every address under /api. A route parses its request, calls the tables or the classroom, and answers.

The guard asks for the key at every address under /api/house.
"""

from starlette.routing import BaseRoute

from hayloft.server.routes import (
    backups,
    children,
    circle,
    farm,
    homework,
    joining,
    library,
    lists,
    media,
    playback,
    practice,
    printing,
    progress,
    pupils,
    replay,
    saved_games,
    tables,
    trash,
    warm_up,
    words,
)

ROUTES: list[BaseRoute] = [
    *tables.ROUTES,
    *joining.ROUTES,
    *warm_up.ROUTES,
    *pupils.ROUTES,
    *practice.ROUTES,
    *farm.ROUTES,
    *circle.ROUTES,
    *homework.ROUTES,
    *playback.ROUTES,
    *replay.ROUTES,
    *saved_games.ROUTES,
    *progress.ROUTES,
    *children.ROUTES,
    *words.ROUTES,
    *lists.ROUTES,
    *library.ROUTES,
    *media.ROUTES,
    *trash.ROUTES,
    *printing.ROUTES,
    *backups.ROUTES,
]
