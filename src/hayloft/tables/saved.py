"""A table as it is stored: its set-up, its moves and its observations."""

import msgspec

from hayloft import games
from hayloft.engine.errors import BadOption, quoted
from hayloft.storage.database import Database, StorageError, Write
from hayloft.tables.setup import Setup


def load_setup(database: Database, code: str) -> Setup | None:
    for (text,) in database.rows("SELECT sheet FROM tables WHERE code = ?", code):
        try:
            return msgspec.json.decode(text, type=Setup)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise StorageError(f"table {code} is damaged ({error})") from error
    return None


def load_moves(database: Database, code: str) -> list[str]:
    rows = database.rows("SELECT number, move FROM moves WHERE code = ? ORDER BY number", code)
    for expected, (number, move) in enumerate(rows):
        # Past a gap, the next move would take a number that is in use, and fail every table's commit.
        if number != expected or not isinstance(move, str):
            raise StorageError(f"table {code} is damaged (move {expected} is missing)")
    return [move for _, move in rows]


def updated(database: Database, code: str) -> float:
    """When the table was made or last moved at, in seconds since 1970."""
    last = "SELECT at FROM moves WHERE code = ?1 ORDER BY number DESC LIMIT 1"
    return float(database.rows(f"SELECT coalesce(({last}), created) FROM tables WHERE code = ?1", code)[0][0])


def check_rules(code: str, setup: Setup) -> None:
    """Refuses a table whose moves might mean something else under this Hayloft's rules."""
    try:
        known = games.game_type(setup.game).rules == setup.rules
    except BadOption:
        known = False
    if not known:
        raise StorageError(
            f"table {code} follows rules {setup.rules} of {quoted(setup.game)}, which this Hayloft lacks"
        )


def add_table(code: str, setup: Setup, date: float) -> Write:
    return "INSERT INTO tables VALUES (?, ?, ?)", (code, date, msgspec.json.encode(setup).decode())


def save_setup(code: str, setup: Setup) -> Write:
    return "UPDATE tables SET sheet = ? WHERE code = ?", (msgspec.json.encode(setup).decode(), code)


def add_move(code: str, number: int, move: str, date: float) -> Write:
    return "INSERT INTO moves VALUES (?, ?, ?, ?)", (code, number, move, date)


def add_observation(
    code: str, prompt: int, seat: int | None, kind: str, detail: str | None, ms: float | None, date: float
) -> Write:
    row = code, prompt, seat, kind, detail, ms, date
    return "INSERT INTO observations VALUES (?, ?, ?, ?, ?, ?, ?)", row
