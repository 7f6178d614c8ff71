"""The routes for word lists."""

import re
from typing import Annotated
from urllib.parse import quote

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import list_file, lists
from hayloft.protocol import limits
from hayloft.server.http import answer, json_body, raw_body, registry_of
from hayloft.words.builder import prospect
from hayloft.words.wordlist import WordList


class Copy(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=80)]


async def index(request: Request) -> Response:
    return answer(lists.index(registry_of(request).database))


async def _sent_list(request: Request) -> WordList:
    return await json_body(request, WordList, limits.LIST_BYTES)


def _stored(request: Request) -> WordList:
    return lists.load(registry_of(request).database, request.path_params["id"])


def _tagged(request: Request, list_id: str, response: Response) -> Response:
    response.headers["etag"] = f'"{lists.version(registry_of(request).database, list_id)}"'
    return response


def _based_on(request: Request) -> list[str] | None:
    """The versions that If-Match names, with or without their quotes. None if any will do."""
    named = ",".join(request.headers.getlist("if-match"))
    return None if "if-match" not in request.headers or named.strip() == "*" else re.findall(r"\w+", named)


async def create(request: Request) -> Response:
    registry, words = registry_of(request), await _sent_list(request)
    list_id = lists.create(registry.database, words, registry.clock.date())
    return _tagged(request, list_id, answer({"id": list_id}, 201))


async def read(request: Request) -> Response:
    return _tagged(request, request.path_params["id"], answer(_stored(request)))


async def replace(request: Request) -> Response:
    registry, list_id, words = registry_of(request), request.path_params["id"], await _sent_list(request)
    lists.replace(registry.database, list_id, words, registry.clock.date(), _based_on(request))
    return _tagged(request, list_id, answer({"id": list_id}))


async def delete(request: Request) -> Response:
    registry, list_id = registry_of(request), request.path_params["id"]
    lists.delete(registry.database, list_id, registry.clock.date())
    return answer({"id": list_id})


async def restore(request: Request) -> Response:
    lists.restore(registry_of(request).database, request.path_params["id"])
    return answer({"id": request.path_params["id"]})


async def copy(request: Request) -> Response:
    registry, name = registry_of(request), (await json_body(request, Copy)).name
    copied = lists.copy(registry.database, request.path_params["id"], name, registry.clock.date())
    return answer({"id": copied}, 201)


async def check(request: Request) -> Response:
    return answer(prospect(await _sent_list(request)))


async def export(request: Request) -> Response:
    words = _stored(request)
    content = await registry_of(request).read_aside(lambda path: list_file.pack(words, path))
    name = quote("-".join(re.findall(r"\w+", words.name)) or "words")
    disposition = f"attachment; filename=\"words.hayloft\"; filename*=UTF-8''{name}.hayloft"
    headers = {"content-disposition": disposition, "cache-control": "no-store"}
    return Response(content, 200, headers, "application/zip")


async def import_list(request: Request) -> Response:
    registry = registry_of(request)
    content = await raw_body(request, limits.LIST_FILE_BYTES, None)
    list_id, writes = await registry.clock.wait_for(list_file.unpack, content, registry.clock.date())
    await registry.commit(writes)
    return answer({"id": list_id}, 201)


ROUTES: list[BaseRoute] = [
    Route("/api/house/lists", index),
    Route("/api/house/lists", create, methods=["POST"]),
    Route("/api/house/lists/check", check, methods=["POST"]),
    Route("/api/house/lists/import", import_list, methods=["POST"]),
    Route("/api/house/lists/{id}", read),
    Route("/api/house/lists/{id}", replace, methods=["PUT"]),
    Route("/api/house/lists/{id}", delete, methods=["DELETE"]),
    Route("/api/house/lists/{id}/restore", restore, methods=["POST"]),
    Route("/api/house/lists/{id}/copy", copy, methods=["POST"]),
    Route("/api/house/lists/{id}/export", export),
]
