"""Tables, seats, the race, storage and routes. The server holds the truth; pages only draw it."""
