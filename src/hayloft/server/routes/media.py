"""The routes for photos and recordings."""

import re

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import media
from hayloft.protocol import limits
from hayloft.server.http import answer, raw_body, registry_of


async def upload(request: Request) -> Response:
    registry = registry_of(request)
    content = await raw_body(request, limits.PHOTO_BYTES, None)
    admitted = await registry.clock.wait_for(media.admit, content)
    reference, write = media.add(admitted, registry.clock.date())
    await registry.commit([write])
    return answer({"reference": reference}, 201)


async def medium(request: Request) -> Response:
    """Needs no key: an id cannot be guessed, and only a table's deck gives it away."""
    kind, content = media.load(registry_of(request).database, request.path_params["id"])
    headers = {"cache-control": "private, max-age=31536000, immutable", "accept-ranges": "bytes"}
    # Safari plays no sound from a server that ignores ranges.
    if asked := re.fullmatch(r"bytes=(\d{1,12})-(\d{0,12})", request.headers.get("range", "")):
        first, last = int(asked[1]), min(int(asked[2] or len(content)), len(content) - 1)
        if first <= last:
            headers["content-range"] = f"bytes {first}-{last}/{len(content)}"
            return Response(content[first : last + 1], 206, headers, kind)
    return Response(content, 200, headers, kind)


ROUTES: list[BaseRoute] = [
    Route("/api/house/media", upload, methods=["POST"]),
    Route("/api/media/{id}", medium),
]
