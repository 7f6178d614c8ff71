"""The grown-ups' routes for saved games. The guard asks for the key at every address under /api/house."""

from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.server import wire
from hayloft.server.hall import tidy
from hayloft.server.joining import invite
from hayloft.server.refusal import Refusal
from hayloft.server.sheet import fingerprint, new_token
from hayloft.server.store import StorageError
from hayloft.server.web import answer, hall_of, json_body

PAGE = 20


class TakeOver(Struct):
    token: wire.Short = ""
    """The token that the device already has for this table. It keeps its seats."""


async def check(request: Request) -> Response:
    return answer({"open": True})


async def games(request: Request) -> Response:
    """One page, the newest first. A damaged table is named, so that it can be deleted."""
    hall, asked = hall_of(request), request.query_params.get("page", "0")
    if not (asked.isdecimal() and len(asked) < 9):
        raise Refusal("bad_request", "the page must be a whole number, from 0")
    hall.journal.flush()
    pages = max(1, -(-hall.store.rows("SELECT count(*) FROM tables")[0][0] // PAGE))
    page = min(int(asked), pages - 1)
    found: dict[str, list[Any]] = {"games": [], "damaged": []}
    query = "SELECT code FROM tables ORDER BY rowid DESC LIMIT ? OFFSET ?"
    for (code,) in hall.store.rows(query, PAGE, page * PAGE):
        try:
            if sheet := hall.store.sheet(code):
                found["games"].append(hall.summary(code, sheet))
        except StorageError:
            found["damaged"].append(code)
    return answer({**found, "page": page, "pages": pages})


async def record(request: Request) -> Response:
    return answer(hall_of(request).find(request.path_params["code"]).record())


async def invitation(request: Request) -> Response:
    return invite(request, hall_of(request).find(request.path_params["code"]).code)


async def take_over(request: Request) -> Response:
    """Makes the caller the host, with the seats of the old host, whose token stops working."""
    hall, token = hall_of(request), (await json_body(request, TakeOver)).token
    table = hall.find(request.path_params["code"])
    sheet = table.sheet
    if not sheet.knows(fingerprint(token)):
        token = new_token()
    old, new = sheet.host, fingerprint(token)
    if old != new:
        sheet.host = new
        for seat in sheet.seats:
            if seat.holder == old:
                seat.holder = new
        table.save()
        await hall.journal.saved(table.code)
        for link in [link for link in table.company.links if link.holder == old]:
            hall.turn_away(link, Refusal("bad_token", "another device now hosts this table", 403))
    return answer({"code": table.code, "token": token})


async def delete(request: Request) -> Response:
    hall, code = hall_of(request), tidy(request.path_params["code"])
    hall.journal.flush()
    if not hall.store.rows("SELECT 1 FROM tables WHERE code = ?", code):
        raise Refusal("no_table", "there is no such table", 404)
    hall.store.commit(
        (f"DELETE FROM {kept} WHERE code = ?", [code]) for kept in ("observations", "moves", "tables")
    )
    hall.forget(code)
    return answer({"code": code})


ROUTES: list[BaseRoute] = [
    Route("/api/house/key", check),
    Route("/api/house/games", games),
    Route("/api/house/games/{code}", delete, methods=["DELETE"]),
    Route("/api/house/games/{code}/record", record),
    Route("/api/house/games/{code}/invitation", invitation),
    Route("/api/house/games/{code}/host", take_over, methods=["POST"]),
]
