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
    (
        # `content` is a WordList. `dealt` counts, by word, the games that it has been in.
        """CREATE TABLE lists (
            id TEXT PRIMARY KEY, content TEXT NOT NULL, dealt TEXT NOT NULL DEFAULT '{}',
            updated REAL NOT NULL, deleted REAL)""",
        # Photos and recordings. They never change, as the decks of past games name them.
        """CREATE TABLE media (
            id TEXT PRIMARY KEY, type TEXT NOT NULL, content BLOB NOT NULL, created REAL NOT NULL)""",
        # The class. `id` is what a seat stores as its `child`.
        """CREATE TABLE children (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, animal TEXT NOT NULL, created REAL NOT NULL)""",
        # One word of one child's practice: it has `count` syllables, and they tapped `tapped`.
        """CREATE TABLE practice (
            child TEXT NOT NULL, word TEXT NOT NULL, count INTEGER NOT NULL, tapped INTEGER NOT NULL,
            repeats INTEGER NOT NULL, ms REAL, at REAL NOT NULL)""",
        "CREATE INDEX practice_by_child ON practice (child)",
    ),
)
