"""The routes that make and look up tables."""

import contextlib

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from hayloft.server import class_routes, joining, practice_routes, roster, warm_up, wire
from hayloft.server.key import has_key
from hayloft.server.sheet import fingerprint
from hayloft.server.sockets import table_socket
from hayloft.server.store import StorageError
from hayloft.server.web import answer, bearer, hall_of, json_body


async def create_table(request: Request) -> Response:
    hall, asked, keyed = hall_of(request), await json_body(request, wire.NewTable), has_key(request)
    roster.vouch_for_seats(hall.store, asked, keyed)
    table, token = hall.create(asked, keyed)
    await hall.journal.saved(table.code)
    return answer({"code": table.code, "token": token}, 201)


async def table_record(request: Request) -> Response:
    hall = hall_of(request)
    table = hall.admit(request.path_params["code"], bearer(request))
    record = table.record()
    await hall.journal.saved(table.code)
    return answer(record)


async def summaries(request: Request) -> Response:
    """The tables that a device has tokens for. One that is damaged does not hide the rest."""
    hall, found = hall_of(request), []
    for code, token in (await json_body(request, wire.SummaryRequest)).tables.items():
        with contextlib.suppress(StorageError):
            sheet = hall.store.sheet(code)
            if sheet and sheet.knows(fingerprint(token)):
                found.append(hall.summary(code, sheet))
    return answer(found)


ROUTES: list[BaseRoute] = [
    Route("/api/tables", create_table, methods=["POST"]),
    *joining.ROUTES,
    Route("/api/tables/{code}/record", table_record),
    WebSocketRoute("/api/tables/{code}/socket", table_socket),
    Route("/api/summaries", summaries, methods=["POST"]),
    warm_up.ROUTE,
    *class_routes.ROUTES,
    *practice_routes.ROUTES,
]
