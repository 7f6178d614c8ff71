"""The gifts that a child has had: one for each finished game, and one for each turn on the path."""

from hayloft.storage.database import Database, Write
from hayloft.tables.setup import Setup

_GAME = "place || ' ' || at"
"""What a game is called in `gifts`, from its `appearances`. A code alone may come again."""


def for_game(code: str, setup: Setup) -> list[Write]:
    """It may run again for the same game. The children stay known by name even if the game is deleted."""
    if setup.stage != "over":
        return []
    members = [member for seat in setup.seats if seat.team for member in seat.team.members]
    seated = "FROM appearances WHERE place = ?"
    return [
        (f"INSERT OR IGNORE INTO gifts SELECT child, {_GAME} {seated}", [code]),
        (f"INSERT OR REPLACE INTO appearances SELECT 'farm', child, seat, name, animal, at {seated}", [code]),
        *(for_sitting(member.child, f"circle {code}") for member in members if member.here),
    ]


def for_sitting(child: str, sitting: str) -> Write:
    own = "coalesce((SELECT child FROM aliases WHERE alias = ?1), ?1)"
    return f"INSERT OR IGNORE INTO gifts VALUES ({own}, ?2)", (child, sitting)


def count(database: Database, child: str) -> int:
    return int(database.rows("SELECT count(*) FROM gifts WHERE child = ?", child)[0][0])


def number_at(database: Database, child: str, code: str) -> int:
    """Which of the child's gifts came from this table, from 1. It is 0 if none did."""
    query = f"""SELECT count(*) FROM gifts WHERE child = ?1 AND rowid <= (SELECT rowid FROM gifts
        WHERE child = ?1 AND earned = (SELECT {_GAME} FROM appearances WHERE child = ?1 AND place = ?2))"""
    return int(database.rows(query, child, code)[0][0])
