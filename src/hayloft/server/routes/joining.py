"""The routes by which other devices come to a table."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import pupils
from hayloft.protocol import messages
from hayloft.protocol.refusal import Refusal
from hayloft.server.http import answer, bearer, json_body, registry_of
from hayloft.server.invitations import invitation_to_table
from hayloft.tables import access, seat_history
from hayloft.tables.setup import fingerprint, new_token


async def take_seat(request: Request) -> Response:
    """A device that sends its token adds the seat to it. Any other gets a new token."""
    registry, code = registry_of(request), request.path_params["code"]
    person = await json_body(request, messages.Joiner)
    if "authorization" in request.headers:
        token = bearer(request)
        table = registry.admit(code, token)
    else:
        token, table = new_token(), registry.find(code)
    person = pupils.vouch_for_joiner(registry.database, table.setup, person, fingerprint(token))
    return answer({"seat": await access.take_seat(registry, table, person, token), "token": token}, 201)


async def history_of_seat(request: Request) -> Response:
    registry, token, since = registry_of(request), bearer(request), request.query_params.get("since", "0")
    table = registry.admit(request.path_params["code"], token)
    seat = request.path_params["seat"]
    if not all(number.isdecimal() and len(number) < 9 for number in (seat, since)):
        raise Refusal("bad_request", "the seat and since must be whole numbers, from 0")
    return answer(await seat_history.of_seat(registry, table, token, int(seat), int(since)))


async def look_on(request: Request) -> Response:
    held = (await json_body(request, messages.Visitor)).tokens
    return answer(await access.look_on(registry_of(request), request.path_params["code"], held), 201)


async def class_names(request: Request) -> Response:
    registry = registry_of(request)
    table = registry.admit(request.path_params["code"], bearer(request))
    return answer({"children": pupils.unseated(registry.database, table.setup)})


async def invitation(request: Request) -> Response:
    token = bearer(request)
    table = registry_of(request).admit(request.path_params["code"], token)
    if fingerprint(token) != table.setup.host:
        raise Refusal("not_yours", "only the host invites", 403)
    return answer(invitation_to_table(request, table.code))


ROUTES: list[BaseRoute] = [
    Route("/api/tables/{code}/seats", take_seat, methods=["POST"]),
    Route("/api/tables/{code}/seats/{seat}", history_of_seat),
    Route("/api/tables/{code}/onlookers", look_on, methods=["POST"]),
    Route("/api/tables/{code}/class", class_names),
    Route("/api/tables/{code}/invitation", invitation),
]
