"""Limits, each well above real use. Past one comes a quick refusal that names it."""

MESSAGE_BYTES = 16 * 1024
HELLO_SECONDS = 10
SOCKETS = 10_000
WINDOWS_CONNECTIONS = 500
"""Of every kind. On Windows the event loop can watch at most 512 sockets."""
SOCKETS_A_TOKEN = 16
UNASKED_BURST = 300
UNASKED_A_SECOND = 60
"""Signals, and messages sent without waiting for the last one's answer, from one socket."""
UNSENT_BYTES = 256 * 1024
"""A device this far behind is cut off. It comes back to a fresh view."""
LIVE_TABLES = 5000
IDLE_MS = 300_000
"""A table with nobody at it leaves memory after one to two of these, and loads again on demand."""

BODY_BYTES = 64 * 1024
BODY_SECONDS = 20
NESTING = 32
MISSES_BURST = 200
MISSES_A_SECOND = 0.5
"""Wrong codes, tokens and keys from one address. Right ones are not counted. A class of 40 behind one
address may mistype five times each."""
NEW_TABLES_BURST = 5000
NEW_TABLES_A_SECOND = 10
"""From one address."""
ADDRESSES = 10_000
"""How many addresses each of those counts remembers."""

PUPILS = 300
PRACTICES = 200
SITTINGS = 100
"""Open practices, and sittings in each. The oldest makes way."""
PRACTICE_HOURS = 12
NOTES = 500
"""A child's goals, and their notes."""
HOMEWORK_WORDS = 12
HOMEWORK_SITTINGS = 14
"""A result holds the latest so many."""
SITE_LETTERS = 200
LINK_LETTERS = 2000
"""Of a homework link. A dozen ordinary words stay under 800."""
RESULT_LETTERS = 4000
"""Of a pasted result, with the message that it came in."""

RECORD_FILE_BYTES = 32 * 1024**2
RECORD_FILE_GAMES = 20_000
RECORD_FILE_SECONDS = 120
REPLAY_MOVES = 25_000
REPLAYS = 8
"""Record files being received or read at once."""

LIST_BYTES = 2 * 1024**2
PHOTO_BYTES = 25 * 1024**2
PHOTO_PIXELS = 65_000_000
RECORDING_BYTES = 2 * 1024**2
LIST_FILE_BYTES = 100 * 1024**2
"""An exported list, packed or unpacked."""
LIST_FILE_PARTS = 5000
BACKUP_BYTES = 2 * 1024**3
STALL_SECONDS = 60
"""A file may take any time to come or go. It is given up once nothing has moved for this long."""
TRASH_DAYS = 30
RESTORE_LOCK_SECONDS = 5
"""How long a restore waits for another program to let go of the database."""
