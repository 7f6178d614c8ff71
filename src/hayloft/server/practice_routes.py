"""The routes of practice. The key opens one, and its token reaches that deck and the class's names alone."""

from dataclasses import dataclass, field
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from hayloft.engine.errors import BadOption, quoted
from hayloft.server import limits, wire
from hayloft.server.joining import invitation_to
from hayloft.server.practice import Sitting, deal, past_answers
from hayloft.server.refusal import Refusal
from hayloft.server.roster import pupil, pupils
from hayloft.server.sheet import new_token
from hayloft.server.store import Store
from hayloft.server.web import answer, bearer, hall_of, json_body
from hayloft.words.classic import classic
from hayloft.words.deck import Word
from hayloft.words.foods import FOODS
from hayloft.words.wordlist import WordList

Kept = TypeVar("Kept")


class NewPractice(Struct):
    deck: wire.Short = "classic"
    language: wire.Short = "en"
    child: wire.ChildId | None = None
    """Left out, children pick themselves."""


class NewSitting(Struct):
    child: wire.ChildId


class Tapped(Struct):
    sitting: wire.Short
    number: Annotated[int, Meta(ge=0)]
    tapped: Annotated[int, Meta(ge=1, le=99)]
    repeats: Annotated[int, Meta(ge=0, le=999)] = 0
    ms: Annotated[float, Meta(ge=0, le=86_400_000)] | None = None
    """From the word to the first knock."""


@dataclass
class Practice:
    language: str
    words: list[Word]
    child: str | None
    ends: float
    sittings: dict[str, Sitting] = field(default_factory=dict)


async def open_practice(request: Request) -> Response:
    hall, asked = hall_of(request), await json_body(request, NewPractice)
    if asked.child:
        pupil(hall.store, asked.child)
    ends = hall.clock.date() + limits.PRACTICE_HOURS * 3600
    practice = Practice(*_words(hall.store, asked), asked.child, ends)
    token = _keep(request.app.state.practices, practice, limits.PRACTICES)
    return answer({"token": token, "invitation": invitation_to(request, f"practise/{token}")}, 201)


async def show(request: Request) -> Response:
    practice = _admit(request)
    children = [each for each in pupils(hall_of(request).store) if practice.child in (None, each.id)]
    return answer({"language": practice.language, "children": children})


async def sit(request: Request) -> Response:
    """The words come without their syllables."""
    hall, practice = hall_of(request), _admit(request)
    child = pupil(hall.store, (await json_body(request, NewSitting)).child).id
    if practice.child not in (None, child):
        raise Refusal("not_yours", "this practice is another child's", 403)
    words = deal(practice.words, past_answers(hall.store, child), hall.rng)
    sitting = _keep(practice.sittings, Sitting(child, words), limits.SITTINGS)
    unsplit = [msgspec.structs.replace(word, syllables=[]) for word in words]
    return answer({"sitting": sitting, "words": unsplit}, 201)


async def judge(request: Request) -> Response:
    """Only the first answer to each word of a sitting is stored."""
    hall, practice = hall_of(request), _admit(request)
    given = await json_body(request, Tapped)
    sitting = practice.sittings.get(given.sitting)
    if sitting is None or given.number >= len(sitting.words):
        raise Refusal("no_sitting", "this practice has no such sitting or word", 404)
    child, word = pupil(hall.store, sitting.child), sitting.words[given.number]
    count = len(word.syllables)
    if given.number not in sitting.answered:
        row = (child.id, word.text, count, given.tapped, given.repeats, given.ms, hall.clock.date())
        hall.store.commit([("INSERT INTO practice VALUES (?, ?, ?, ?, ?, ?, ?)", row)])
        sitting.answered.add(given.number)
    return answer({"right": given.tapped == count, "syllables": word.syllables})


def _admit(request: Request) -> Practice:
    practice: Practice | None = request.app.state.practices.get(bearer(request))
    if practice is None or hall_of(request).clock.date() > practice.ends:
        raise Refusal("no_practice", "this practice is over; start another in the grown-ups' area", 404)
    return practice


def _keep(kept: dict[str, Kept], value: Kept, most: int) -> str:
    """Files `value` under a new token. Past `most`, the oldest makes way."""
    if len(kept) >= most:
        del kept[next(iter(kept))]
    token = new_token()
    kept[token] = value
    return token


def _words(store: Store, asked: NewPractice) -> tuple[str, list[Word]]:
    """The deck's language and all of its words, whether or not they could make a game."""
    if asked.deck == "classic":
        return asked.language, classic(asked.language, []).words
    if asked.deck == "pantry":
        if asked.language not in FOODS:
            raise BadOption(f"the pantry deck has no language {quoted(asked.language)}")
        return asked.language, list(FOODS[asked.language])
    query = "SELECT content FROM lists WHERE 'list:' || id = ? AND deleted IS NULL"
    for (content,) in store.rows(query, asked.deck):
        found = msgspec.json.decode(content, type=WordList)
        if not found.entries:
            raise Refusal("no_words", f"the list {quoted(found.name)} has no words yet")
        return found.language, [Word(e.word, e.syllables, e.picture, e.voice) for e in found.entries]
    raise Refusal("no_list", f"there is no deck {quoted(asked.deck)}", 404)


ROUTES: list[BaseRoute] = [
    Route("/api/house/practice", open_practice, methods=["POST"]),
    Route("/api/practice", show),
    Route("/api/practice/sittings", sit, methods=["POST"]),
    Route("/api/practice/answers", judge, methods=["POST"]),
]
