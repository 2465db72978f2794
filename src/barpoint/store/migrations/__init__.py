"""Alembic migrations. They run whenever a data folder is opened."""
