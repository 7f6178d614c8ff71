"""The routes by which other devices come to a table."""

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.server import network, roster, wire
from hayloft.server.refusal import Refusal
from hayloft.server.sheet import fingerprint, new_token
from hayloft.server.web import answer, bearer, hall_of, json_body


async def take_seat(request: Request) -> Response:
    """A device that sends its token adds the seat to it. Any other gets a new token."""
    hall, code = hall_of(request), request.path_params["code"]
    person = await json_body(request, wire.Joiner)
    if "authorization" in request.headers:
        token = bearer(request)
        table = hall.admit(code, token)
    else:
        token, table = new_token(), hall.find(code)
    person = roster.vouch_for_joiner(hall.store, table.sheet, person, fingerprint(token))
    seat = table.join(person, fingerprint(token), person.options)
    await hall.journal.saved(table.code)
    return answer({"seat": seat, "token": token}, 201)


async def look_on(request: Request) -> Response:
    """Lets a device in with no seat. An old code leads to the latest rematch."""
    hall = hall_of(request)
    held = (await json_body(request, wire.Visitor)).tokens
    table = hall.find(request.path_params["code"])
    while table.sheet.next:
        table = hall.find(table.sheet.next)
    token = next((token for token in held if table.sheet.knows(fingerprint(token))), None)
    if token is None:
        token = new_token()
        table.welcome(fingerprint(token))
    await hall.journal.saved(table.code)
    return answer({"code": table.code, "token": token}, 201)


async def class_names(request: Request) -> Response:
    hall = hall_of(request)
    table = hall.admit(request.path_params["code"], bearer(request))
    return answer({"children": roster.unseated(hall.store, table.sheet)})


async def invitation(request: Request) -> Response:
    token = bearer(request)
    table = hall_of(request).admit(request.path_params["code"], token)
    if fingerprint(token) != table.sheet.host:
        raise Refusal("not_yours", "only the host invites", 403)
    return invite(request, table.code)


def invite(request: Request, code: str) -> Response:
    return answer(invitation_to(request, f"t/{code}"))


def invitation_to(request: Request, screen: str) -> wire.Invitation:
    bound = request.scope.get(network.BOUND)
    own, others = network.urls(*bound) if bound else (str(request.base_url), [])
    links = [f"{url}{screen}" for url in others or [own]]
    return wire.Invitation([_address(link) for link in links], bool(others))


def _address(url: str) -> wire.Address:
    rows = segno.make_qr(url, error="m").matrix
    return wire.Address(url, ["".join(map(str, row)) for row in rows])


ROUTES: list[BaseRoute] = [
    Route("/api/tables/{code}/seats", take_seat, methods=["POST"]),
    Route("/api/tables/{code}/onlookers", look_on, methods=["POST"]),
    Route("/api/tables/{code}/class", class_names),
    Route("/api/tables/{code}/invitation", invitation),
]
