"""A bot at a table, as a client of the public protocol. `hayloft join` runs it."""
