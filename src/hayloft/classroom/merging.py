"""One child can come to have two records: by a typed name, a second device, or a browser that forgot."""

from pathlib import Path

from msgspec import Struct

from hayloft.classroom import child_data
from hayloft.classroom.progress.history import Child, no_child, records
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Database


class KnownChild(Struct):
    child: Child
    rounds: int
    seen: float | None
    """When they last played, in seconds since 1970."""


def everyone(path: Path) -> list[KnownChild]:
    """With what tells namesakes apart. Slow."""
    last = """SELECT max(at) FROM (SELECT max(at) AS at FROM rounds WHERE child = ?1
        UNION ALL SELECT max(at) FROM appearances WHERE child = ?1)"""
    with records(path) as stored:
        return [
            KnownChild(child, stored.answered(child), stored.db.execute(last, [child.id]).fetchone()[0])
            for child in stored.children()
        ]


def merge(database: Database, child: str, into: str) -> tuple[str, str]:
    """Returns the id that stays, and the other. Between a pupil and a non-pupil, the pupil stays."""
    other, stays = (child_data.own_id(database, each) for each in (child, into))
    for each in (other, stays):
        if not child_data.knows(database, each):
            raise no_child(each)
    if other == stays:
        raise Refusal("same_child", "these two are one record already", 409)
    if database.rows("SELECT id FROM children WHERE id IN (?, ?)", other, stays) == [(other,)]:
        other, stays = stays, other
    database.commit(child_data.merge(stays, other))
    return stays, other
