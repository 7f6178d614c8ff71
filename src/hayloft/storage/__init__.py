"""The database, its migrations and its backups."""
