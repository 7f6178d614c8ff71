"""One child's way along the path, as it is stored: where they stand, and the turn that is under way."""

from contextlib import suppress

import msgspec
from msgspec import Struct, field

from hayloft.classroom.farm import path
from hayloft.storage.database import Database, Write
from hayloft.tables import saved
from hayloft.words.deck import Word


class Sitting(Struct):
    id: str
    language: str
    words: list[Word]
    answers: list[bool] = field(default_factory=list)


class Walk(Struct):
    place: path.Place = path.Place()
    sitting: Sitting | None = None
    """It is kept once it is finished, so that a last answer may be sent twice."""
    table: str | None = None
    """The code of the game that the path has dealt, until its answers are counted."""


def load(database: Database, child: str) -> Walk:
    """With the answers of its game counted, if that is over or was left while it went badly."""
    walk = stored(database, child)
    if walk.table is None:
        return walk
    setup = saved.load_setup(database, walk.table)
    answers = _answers_at(database, child, walk.table, walk.place.task)
    if setup and (setup.stage == "over" or path.goes_badly(answers)):
        return Walk(path.after(walk.place, answers))
    return walk if setup else Walk(walk.place)


def stored(database: Database, child: str) -> Walk:
    for reached, text in database.rows("SELECT reached, walk FROM paths WHERE child = ?", child):
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(text, type=Walk)
        return Walk(path.Place(step=reached, reached=reached))
    return Walk()


def save(child: str, walk: Walk) -> Write:
    row = child, walk.place.reached, msgspec.json.encode(walk).decode()
    return "INSERT OR REPLACE INTO paths VALUES (?, ?, ?)", row


def _answers_at(database: Database, child: str, code: str, task: path.Task) -> list[bool]:
    """A round that was given up is a miss. One that was won only once the call was shown is left out."""
    query = """SELECT given IS asked, level FROM rounds
        WHERE child = ? AND sitting = ? AND role = 'searcher' ORDER BY number"""
    rounds = database.rows(query, child, code)
    return [bool(right) for right, level in rounds if level == task.level or not right]
