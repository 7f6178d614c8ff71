"""Deleted rows linger in the database's files until it is rewritten, which takes time and room."""

from hayloft.storage.database import Rows, StorageError, Write, wipe
from hayloft.tables.registry import Registry


def owe(date: float) -> Write:
    """Commit this with the deletions. The wipe then follows even after a crash or a full disk."""
    return "INSERT OR IGNORE INTO upkeep VALUES ('wipe', ?)", [date]


def owed(rows: Rows) -> bool:
    return bool(rows("SELECT 1 FROM upkeep WHERE name = 'wipe'"))


async def finish(registry: Registry) -> bool:
    """Needs the registry `alone`. False if the wipe is still owed, so that upkeep.py tries again."""
    try:
        if owed(registry.database.rows):
            await registry.clock.wait_for(wipe, registry.database.path)
            registry.database.commit([("DELETE FROM upkeep WHERE name = 'wipe'", [])])
    except StorageError:
        return False
    return True
