"""The routes for word lists, their photos and recordings, and decks to print."""

import asyncio
import re
from typing import Annotated
from urllib.parse import quote

import msgspec
from msgspec import Meta, Struct, structs
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.games.moos_code import pieces
from hayloft.server import limits, list_file, lists, media
from hayloft.server.refusal import Refusal
from hayloft.server.sheet import LIST, built_in_deck
from hayloft.server.web import answer, hall_of, json_body, raw_body
from hayloft.words.builder import prospect
from hayloft.words.wordlist import WordList


class Copy(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=80)]


class DeckQuery(Struct):
    deck: str = "classic"
    language: str = "en"
    tiles: Annotated[int, Meta(ge=1, le=pieces.MOST_TILES)] = pieces.MOST_TILES


async def index(request: Request) -> Response:
    """The latest first. A damaged list goes by its id, so that it can be deleted."""
    query = """SELECT id, coalesce(json_extract(sound, '$.name'), id),
            coalesce(json_extract(sound, '$.language'), 'en'),
            coalesce(json_array_length(sound, '$.entries'), 0), updated
        FROM (SELECT *, rowid AS number, iif(json_valid(content), content, '{}') AS sound FROM lists)
        WHERE deleted IS NULL ORDER BY updated DESC, number DESC"""
    fields = "id", "name", "language", "words", "updated"
    return answer([dict(zip(fields, row, strict=True)) for row in hall_of(request).store.rows(query)])


async def _sent_list(request: Request) -> WordList:
    words, store = await json_body(request, WordList, limits.LIST_BYTES), hall_of(request).store
    lists.check_words(words)
    wanted = msgspec.json.encode([media_id for media_id, _ in media.used_by(words)]).decode()
    query = "SELECT id, type FROM media WHERE id IN (SELECT value FROM json_each(?))"
    media.check_used(words, dict(store.rows(query, wanted)))
    return words


def _added(request: Request, words: WordList) -> Response:
    hall = hall_of(request)
    list_id, write = lists.add(words, hall.clock.date())
    hall.store.commit([write])
    return answer({"id": list_id}, 201)


def _stored(request: Request) -> WordList:
    return lists.load(hall_of(request).store, request.path_params["id"])


def _changed(request: Request, assignments: str, *values: object) -> Response:
    store, list_id = hall_of(request).store, request.path_params["id"]
    if not store.rows("SELECT 1 FROM lists WHERE id = ?", list_id):
        raise lists.missing(list_id)
    store.commit([(f"UPDATE lists SET {assignments} WHERE id = ?", [*values, list_id])])
    return answer({"id": list_id})


async def create(request: Request) -> Response:
    return _added(request, await _sent_list(request))


async def read(request: Request) -> Response:
    return answer(_stored(request))


async def replace(request: Request) -> Response:
    """Also brings back a list that another window has deleted, so that the edit is not lost."""
    content = msgspec.json.encode(await _sent_list(request)).decode()
    date = hall_of(request).clock.date()
    return _changed(request, "content = ?, updated = ?, deleted = NULL", content, date)


async def delete(request: Request) -> Response:
    return _changed(request, "deleted = ?", hall_of(request).clock.date())


async def restore(request: Request) -> Response:
    return _changed(request, "deleted = NULL")


async def copy(request: Request) -> Response:
    name = (await json_body(request, Copy)).name
    words = structs.replace(_stored(request), name=name)
    lists.check_words(words)
    return _added(request, words)


async def check(request: Request) -> Response:
    return answer(prospect(await json_body(request, WordList, limits.LIST_BYTES)))


async def export(request: Request) -> Response:
    words = _stored(request)
    content = await asyncio.to_thread(list_file.pack, words, hall_of(request).store.path)
    name = quote("-".join(re.findall(r"\w+", words.name)) or "words")
    disposition = f"attachment; filename=\"words.hayloft\"; filename*=UTF-8''{name}.hayloft"
    headers = {"content-disposition": disposition, "cache-control": "no-store"}
    return Response(content, 200, headers, "application/zip")


async def import_list(request: Request) -> Response:
    hall = hall_of(request)
    content = await raw_body(request, limits.LIST_FILE_BYTES, limits.UPLOAD_SECONDS)
    list_id, writes = await asyncio.to_thread(list_file.unpack, content, hall.clock.date())
    hall.store.commit(writes)
    return answer({"id": list_id}, 201)


async def upload(request: Request) -> Response:
    hall = hall_of(request)
    content = await raw_body(request, limits.PHOTO_BYTES, limits.UPLOAD_SECONDS)
    reference, write = media.add(await asyncio.to_thread(media.admit, content), hall.clock.date())
    hall.store.commit([write])
    return answer({"reference": reference}, 201)


async def medium(request: Request) -> Response:
    """Needs no key: an id cannot be guessed, and only a table's deck gives it away."""
    query = "SELECT type, content FROM media WHERE id = ?"
    rows = hall_of(request).store.rows(query, request.path_params["id"])
    # A restored backup could hold any type, and a page served from here would see the key.
    if not rows or rows[0][0] not in media.TYPES:
        raise Refusal("no_media", "there is no such photo or recording", 404)
    kind, content = rows[0]
    headers = {"cache-control": "private, max-age=31536000, immutable", "accept-ranges": "bytes"}
    # Safari plays no sound from a server that ignores ranges.
    if asked := re.fullmatch(r"bytes=(\d{1,12})-(\d{0,12})", request.headers.get("range", "")):
        first, last = int(asked[1]), min(int(asked[2] or len(content)), len(content) - 1)
        if first <= last:
            headers["content-range"] = f"bytes {first}-{last}/{len(content)}"
            return Response(content[first : last + 1], 206, headers, kind)
    return Response(content, 200, headers, kind)


async def deck(request: Request) -> Response:
    """A deck to print. Its words do not count as dealt."""
    hall = hall_of(request)
    try:
        asked = msgspec.convert(dict(request.query_params), DeckQuery, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", f"the query cannot be used: {error}") from error
    if asked.deck.startswith(LIST):
        list_id = asked.deck.removeprefix(LIST)
        name = lists.load(hall.store, list_id).name
        drawn = lists.Dealing(hall.store, hall.rng)(list_id, asked.tiles)
    else:
        # The lowest counts first, so that a small deck has the short words.
        tiles = sorted(sorted(pieces.CLASSIC_TILES, key=max)[: asked.tiles])
        name, drawn = asked.deck, built_in_deck(asked.deck, asked.language, tiles, hall.rng)
    cards = pieces.spread(len(drawn.tiles))
    return answer({"name": name, "deck": drawn, "cards": cards, "mice": pieces.MOUSE_CARDS})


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
    Route("/api/house/media", upload, methods=["POST"]),
    Route("/api/house/deck", deck),
    Route("/api/media/{id}", medium),
]
