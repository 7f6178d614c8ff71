"""The routes of the word library. Its words are no secret, so only finding pictures needs the key."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.classroom import lists
from hayloft.protocol import limits, messages
from hayloft.server.http import answer, json_body, slow_answer
from hayloft.words import library
from hayloft.words.library.pictures import search_pictures, suggest_picture
from hayloft.words.library.ready import ready_list
from hayloft.words.wordlist import MOST_WORDS, WordList

Typed = Annotated[str, Meta(max_length=200)]


class Unpictured(Struct):
    words: Annotated[list[Typed], Meta(max_length=MOST_WORDS)]
    language: messages.Short


class Search(Struct):
    query: Typed
    language: messages.Short


async def things(request: Request) -> Response:
    return answer(library.things(request.query_params.get("language", "en")))


def _ready(request: Request) -> WordList:
    if words := ready_list(request.path_params["id"]):
        return words
    raise lists.missing(request.path_params["id"])


async def read(request: Request) -> Response:
    return answer(_ready(request))


async def suggest(request: Request) -> Response:
    asked = await json_body(request, Unpictured, limits.LIST_BYTES)
    return await slow_answer(request, lambda: [suggest_picture(word, asked.language) for word in asked.words])


async def search(request: Request) -> Response:
    asked = await json_body(request, Search)
    return await slow_answer(request, lambda: search_pictures(asked.query, asked.language))


ROUTES: list[BaseRoute] = [
    Route("/api/library", things),
    Route("/api/library/lists/{id}", read),
    Route("/api/house/pictures/suggest", suggest, methods=["POST"]),
    Route("/api/house/pictures/search", search, methods=["POST"]),
]
