"""The database's layout. Version n is the first n steps; a released step never changes."""

STEPS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE tables (code TEXT PRIMARY KEY, created REAL NOT NULL, sheet TEXT NOT NULL)",
        """CREATE TABLE moves (
            code TEXT NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL, at REAL NOT NULL,
            PRIMARY KEY (code, number)) WITHOUT ROWID""",
        # What happened but is no move. `prompt` is the number of moves made when its question was put.
        # Kinds: hand (played), beaten (too late to be played), mistap, again.
        """CREATE TABLE observations (
            code TEXT NOT NULL, prompt INTEGER NOT NULL, seat INTEGER, kind TEXT NOT NULL,
            detail TEXT, ms REAL, at REAL NOT NULL)""",
        "CREATE INDEX observations_by_table ON observations (code)",
    ),
)
