"""Serves the built page."""

from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from hayloft.protocol.refusal import Refusal

PAGE = Path(__file__).parent / "page"

# The system's table gives scripts the wrong type on some Windows machines, and may lack the others.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".md": "text/plain; charset=utf-8",
    ".png": "image/png",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


async def page_file(request: Request) -> Response:
    """Addresses with no file ending are the page's own screens."""
    files = StaticFiles(directory=PAGE, check_dir=False)
    is_screen = "." not in request.path_params["path"].rpartition("/")[2]
    name = PurePosixPath("index.html" if is_screen else request.path_params["path"])
    try:
        response = await files.get_response(str(name), request.scope)
    except HTTPException as error:
        if is_screen:
            said = "the page has not been built: start Hayloft with scripts/play"
            raise Refusal("no_page", said, 503) from error
        raise Refusal("not_found", "there is no such file", 404) from error
    # The name of a file among the assets changes with its content.
    lasting = name.parent.name == "assets"
    response.headers["cache-control"] = "public, max-age=31536000, immutable" if lasting else "no-cache"
    if name.suffix in TYPES:
        response.headers["content-type"] = TYPES[name.suffix]
    return response


class PageRoute(Route):
    """Leaves /api alone, so that the router can tell a wrong method there from a wrong address."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        if f"{scope['path']}/".startswith("/api/"):
            return Match.NONE, {}
        return super().matches(scope)


ROUTE = PageRoute("/{path:path}", page_file, middleware=[Middleware(GZipMiddleware, compresslevel=6)])
