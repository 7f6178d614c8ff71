"""Limits, each well above real use. Past one comes a quick refusal that names it."""

MESSAGE_BYTES = 16 * 1024
HELLO_SECONDS = 10
SOCKETS = 10_000
SOCKETS_A_TOKEN = 16
UNASKED_BURST = 300
UNASKED_A_SECOND = 60
"""Signals, and messages sent without waiting for the last one's answer, from one socket."""
UNSENT_BYTES = 256 * 1024
"""A device this far behind is cut off. It comes back to a fresh view."""
LIVE_TABLES = 5000
IDLE_MS = 300_000
"""A table with nobody at it leaves memory after one to two of these, and loads again on demand."""
