"""Serves the built page."""

import gzip
from functools import lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import Scope

from hayloft.server.refusal import Refusal

PAGE = Path(__file__).parent / "page"

# Our own table: the system's gives scripts the wrong type on some Windows machines.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".md": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".png": "image/png",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
PACKED_ALREADY = {".png", ".woff", ".woff2"}


@lru_cache(maxsize=128)
def _packed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


def _locate(path: str) -> Path:
    """Addresses with no file ending are the page's own screens."""
    parts = path.split("/")
    is_screen = "." not in parts[-1]
    file = PAGE / "index.html" if is_screen else PAGE.joinpath(*parts)
    try:
        if file.resolve().is_relative_to(PAGE.resolve()) and file.is_file():
            return file
    except (OSError, ValueError, RuntimeError):
        pass
    if is_screen:
        raise Refusal("no_page", "the page has not been built: start Hayloft with scripts/play", 503)
    raise Refusal("not_found", "there is no such file", 404)


def page_file(request: Request) -> Response:
    file = _locate(request.path_params["path"])
    content = file.read_bytes()
    # The name of a file among the assets changes with its content.
    keep = "public, max-age=31536000, immutable" if file.parent.name == "assets" else "no-cache"
    headers = {"cache-control": keep, "vary": "accept-encoding"}
    if file.suffix not in PACKED_ALREADY and "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = _packed(content), "gzip"
    return Response(content, 200, headers, TYPES.get(file.suffix, "application/octet-stream"))


class PageRoute(Route):
    """Leaves /api alone, so that the router can tell a wrong method there from a wrong address."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        if f"{scope['path']}/".startswith("/api/"):
            return Match.NONE, {}
        return super().matches(scope)


ROUTE = PageRoute("/{path:path}", page_file)
