"""The routes of practice."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom.open_practices import NewPractice, NewSitting, Tapped
from hayloft.server.http import (
    answer,
    bearer,
    json_body,
    practices_of,
)
from hayloft.server.invitations import invitation_to


async def open_practice(request: Request) -> Response:
    token = practices_of(request).open(await json_body(request, NewPractice))
    return answer({"token": token, "invitation": invitation_to(request, f"practise/{token}")}, 201)


async def show(request: Request) -> Response:
    practices = practices_of(request)
    return answer(practices.show(practices.admit(bearer(request))))


async def sit(request: Request) -> Response:
    practices = practices_of(request)
    practice = practices.admit(bearer(request))
    return answer(practices.sit(practice, (await json_body(request, NewSitting)).child), 201)


async def judge(request: Request) -> Response:
    practices = practices_of(request)
    practice = practices.admit(bearer(request))
    return answer(practices.judge(practice, await json_body(request, Tapped)))


ROUTES: list[BaseRoute] = [
    Route("/api/house/practice", open_practice, methods=["POST"]),
    Route("/api/practice", show),
    Route("/api/practice/sittings", sit, methods=["POST"]),
    Route("/api/practice/answers", judge, methods=["POST"]),
]
