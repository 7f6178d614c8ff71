"""The one way in which a database file is opened."""

import sqlite3
from pathlib import Path


def open_file(path: Path, *, patience: float = 5, create: bool = True) -> sqlite3.Connection:
    """It waits `patience` seconds for a lock, and starts no transaction by itself."""
    address = path if create else f"{path.resolve().as_uri()}?mode=rw"
    db = sqlite3.connect(
        address, timeout=patience, isolation_level=None, check_same_thread=False, uri=not create
    )
    try:
        # On macOS a plain sync leaves the data in the drive's cache, where a power cut can reorder it.
        db.execute("PRAGMA checkpoint_fullfsync = ON")
    except sqlite3.Error:
        db.close()
        raise
    return db
