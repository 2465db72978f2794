"""Players, tables, imported matches and reviews, in one SQLite file."""
