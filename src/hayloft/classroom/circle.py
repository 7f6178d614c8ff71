"""Circle time: a game in teams on one screen, and words that the class claps while the teacher marks."""

import secrets
from random import Random
from typing import Annotated, Any

from msgspec import Meta, Struct, field, structs

from hayloft import games
from hayloft.classroom import pupils
from hayloft.classroom.open_practices import words_of
from hayloft.classroom.progress import rounds
from hayloft.engine.word_game import WordGame
from hayloft.protocol import limits, messages
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Database, Write
from hayloft.tables import access
from hayloft.tables.registry import Registry
from hayloft.words.deck import Word
from hayloft.words.wordlist import MOST_SYLLABLES, Text

Children = Annotated[list[messages.ChildId], Meta(max_length=limits.PUPILS)]
Count = Annotated[int, Meta(ge=1, le=MOST_SYLLABLES)]


class NewCircle(Struct):
    game: messages.Short
    teams: Annotated[int, Meta(ge=2, le=len(messages.ANIMALS))]
    children: Children
    """Those who are here."""
    absent: Children = field(default_factory=list)
    """They get a team too, in case they come late."""
    options: dict[str, Any] = field(default_factory=dict)
    settings: messages.Settings = messages.Settings()


class NewClapping(Struct):
    deck: messages.Short = "classic"
    language: messages.Short = "en"


class Clapping(Struct):
    sitting: str
    language: str
    words: list[Word]
    """All of the deck's, shuffled."""


class Mark(Struct):
    child: messages.ChildId
    word: Text
    syllables: Count
    clapped: Count | None
    """None for a wrong answer whose count the teacher did not note."""


async def open_game(registry: Registry, asked: NewCircle) -> messages.Ticket:
    """Draws even teams, which take turns. The table waits for the host's `start`."""
    here = dict.fromkeys(asked.children)
    if len(here) < asked.teams:
        raise Refusal("too_few", f"{asked.teams} teams need at least {asked.teams} children")
    drawn = [*registry.rng.sample(list(here), len(here)), *sorted(set(asked.absent) - set(here))]
    known = [pupils.pupil(registry.database, child) for child in drawn]
    members = [messages.Member(one.id, one.name, one.animal, one.badge, one.id in here) for one in known]
    kind = games.game_type(asked.game)
    largest = -(-len(here) // asked.teams)
    table = messages.NewTable(
        asked.game,
        [messages.SeatRequest(name="")] * asked.teams,
        kind.team_options(asked.options, asked.teams, largest)
        if issubclass(kind, WordGame)
        else asked.options,
        structs.replace(asked.settings, calm=True, host_calls=False),
        arrange=True,
    )
    teams = [members[first :: asked.teams] for first in range(asked.teams)]
    return await access.open_table(registry, table, True, teams)


def start_clapping(database: Database, asked: NewClapping, rng: Random) -> Clapping:
    language, words = words_of(database, asked.deck, asked.language)
    return Clapping(secrets.token_hex(8), language, rng.sample(words, len(words)))


def mark(database: Database, sitting: str, number: int, given: Mark, date: float) -> None:
    """A second mark with the same number takes the place of the first."""
    answer = rounds.Round(
        pupils.pupil(database, given.child).id,
        "practice",
        date,
        (given.syllables,),
        () if given.clapped is None else (given.clapped,),
        word=given.word,
        source="marked",
        sitting=_stored(sitting),
        number=number,
        level="know",
    )
    database.commit([_without(sitting, number), *rounds.add([answer])])


def unmark(database: Database, sitting: str, number: int) -> None:
    database.commit([_without(sitting, number)])


def _without(sitting: str, number: int) -> Write:
    if len(sitting) > 64 or number > 1_000_000:
        raise Refusal("bad_request", "there is no such sitting or word")
    return rounds.take_back(_stored(sitting), number, number)


def _stored(sitting: str) -> str:
    """No mark can then stand in the place of a game's round."""
    return f"marked {sitting}"
