"""The routes behind a word list's preview. They save nothing."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.protocol import messages
from hayloft.protocol.refusal import Refusal
from hayloft.server.http import json_body, raw_body, slow_answer
from hayloft.words.reading import FILE_BYTES, BadList, BadRow, read_list, read_word
from hayloft.words.reading.answers import column_numbers, mark_meaning


class SplitRequest(Struct):
    word: Annotated[str, Meta(max_length=200)]
    language: messages.Short


async def read(request: Request) -> Response:
    """The body is the file. `name` serves only to name it in a refusal."""
    data, asked = await raw_body(request, FILE_BYTES), request.query_params
    columns, marks = column_numbers(asked.get("columns", "")), mark_meaning(asked.get("marks"))
    try:
        return await slow_answer(
            request, lambda: read_list(data, asked.get("language", "en"), columns=columns, marks=marks)
        )
    except BadList as error:
        said = f"{asked['name'][:100]}: {error}" if asked.get("name") else str(error)
        raise Refusal(error.code, said, 413 if error.code == "too_large" else 400) from error


async def split(request: Request) -> Response:
    asked = await json_body(request, SplitRequest)
    try:
        return await slow_answer(request, lambda: read_word(asked.word, asked.language))
    except BadRow as error:
        raise Refusal(error.code, str(error)) from error


ROUTES: list[BaseRoute] = [
    Route("/api/house/words/read", read, methods=["POST"]),
    Route("/api/house/words/split", split, methods=["POST"]),
]
