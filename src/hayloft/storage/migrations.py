"""The database's layout. Version n is the first n steps; a released step never changes.

A table that holds anything about a child is also listed in classroom/child_data.py.
"""

_APPEARANCES = """INSERT OR IGNORE INTO appearances
    SELECT code,
        coalesce(
            (SELECT child FROM aliases WHERE alias = json_extract(value, '$.child')),
            json_extract(value, '$.child')),
        key, coalesce(json_extract(value, '$.name'), ''), json_extract(value, '$.animal'), created
    FROM tables, json_each(iif(json_valid(sheet), sheet, '{}'), '$.seats')
    WHERE iif(type = 'object', json_extract(value, '$.child') != '?', 0)"""
"""Part of step 3. "?" is the child of a seat whose own was erased."""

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
    (
        # One child's part in one round. classroom/progress/rounds.py says what each column means.
        """CREATE TABLE rounds (
            child TEXT NOT NULL, role TEXT NOT NULL, at REAL NOT NULL, asked TEXT NOT NULL, given TEXT,
            ms REAL, repeats INTEGER, word TEXT NOT NULL,
            source TEXT NOT NULL, sitting TEXT NOT NULL, number INTEGER NOT NULL, level TEXT NOT NULL)""",
        # Version 2 knew no sittings, so each day's practice counts as one. Practice never showed a count.
        """INSERT INTO rounds SELECT child, 'practice', at, count, tapped, ms, repeats, word,
            'practice', 'day ' || coalesce(date(at, 'unixepoch', 'localtime'), ''), rowid, 'know'
            FROM practice ORDER BY rowid""",
        "DROP TABLE practice",
        "CREATE INDEX rounds_by_child ON rounds (child, at, level, given)",
        "CREATE INDEX rounds_by_kind ON rounds (child, iif(source = 'marked', source, level), at)",
        "CREATE INDEX rounds_by_sitting ON rounds (sitting, number)",
        # The games whose rounds have yet to be read out of their moves.
        "CREATE TABLE unread_games (code TEXT PRIMARY KEY)",
        "INSERT INTO unread_games SELECT code FROM tables ORDER BY rowid",
        # The id of a record that was merged into `child`. Devices and seats go on using it.
        "CREATE TABLE aliases (alias TEXT PRIMARY KEY, child TEXT NOT NULL)",
        # The name and animal under which a child was seen at a `place`, which is mostly a table's code.
        """CREATE TABLE appearances (
            place TEXT NOT NULL, child TEXT NOT NULL, seat INTEGER NOT NULL, name TEXT NOT NULL,
            animal TEXT NOT NULL, at REAL NOT NULL, PRIMARY KEY (place, child)) WITHOUT ROWID""",
        _APPEARANCES,
        "CREATE INDEX appearances_by_child ON appearances (child, at)",
        f"CREATE TRIGGER table_added AFTER INSERT ON tables BEGIN {_APPEARANCES} AND code = new.code; END",
        f"""CREATE TRIGGER table_changed AFTER UPDATE ON tables BEGIN
            DELETE FROM appearances WHERE place = old.code; {_APPEARANCES} AND code = new.code; END""",
        """CREATE TRIGGER table_deleted AFTER DELETE ON tables BEGIN
            DELETE FROM appearances WHERE place = old.code;
            DELETE FROM unread_games WHERE code = old.code; END""",
        # `walk` is a Walk of classroom/farm/walks.py, and `reached` its furthest step.
        "CREATE TABLE paths (child TEXT PRIMARY KEY, reached INTEGER NOT NULL, walk TEXT NOT NULL)",
        # One for each thing on a child's farm, in their order. `earned` names the game or the sitting.
        "CREATE TABLE gifts (child TEXT NOT NULL, earned TEXT NOT NULL, UNIQUE (child, earned))",
        """INSERT INTO gifts SELECT child, place || ' ' || at FROM appearances JOIN tables ON code = place
            WHERE iif(json_valid(sheet), json_extract(sheet, '$.stage') = 'over', 0) ORDER BY at""",
        """INSERT INTO appearances SELECT 'farm', child, seat, name, animal, max(at) FROM appearances
            WHERE child IN (SELECT child FROM gifts) GROUP BY child""",
        # "upgraded" is when the trash's days begin. "wipe" is there while deleted rows linger in the file.
        "CREATE TABLE upkeep (name TEXT PRIMARY KEY, at REAL NOT NULL)",
        "INSERT INTO upkeep VALUES ('upgraded', strftime('%s', 'now'))",
        # Photos and recordings that a list has held and let go of, and when.
        "CREATE TABLE dropped_media (id TEXT PRIMARY KEY, at REAL NOT NULL)",
        """INSERT OR IGNORE INTO dropped_media SELECT substr(atom, 7), strftime('%s', 'now')
            FROM tables, json_tree(iif(json_valid(sheet), sheet, '{}'), '$.deck')
            WHERE instr(sheet, '"media:') AND atom LIKE 'media:%'""",
        # `badge` is a place in classroom/badges.py, which has 40. `class` names the pupil's class or group.
        "ALTER TABLE children ADD COLUMN badge INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE children ADD COLUMN class TEXT NOT NULL DEFAULT ''",
        """UPDATE children
            SET badge = (SELECT count(*) FROM children AS older WHERE older.rowid < children.rowid) % 40""",
        # `content` is a Goal of classroom/progress/goals.py.
        """CREATE TABLE goals (
            id TEXT PRIMARY KEY, child TEXT NOT NULL, content TEXT NOT NULL, at REAL NOT NULL)""",
        """CREATE TABLE notes (
            id TEXT PRIMARY KEY, child TEXT NOT NULL, content TEXT NOT NULL, at REAL NOT NULL)""",
        # One child's slip. Those that were set together share a `batch`.
        """CREATE TABLE homework (
            id TEXT PRIMARY KEY, child TEXT NOT NULL, batch TEXT NOT NULL, deck TEXT NOT NULL,
            link TEXT NOT NULL, at REAL NOT NULL)""",
        # Tells this teacher's homework from another's.
        "CREATE TABLE teacher (mark BLOB NOT NULL)",
        "INSERT INTO teacher VALUES (randomblob(4))",
    ),
)
