"""Matches that a player brought from elsewhere, kept as our own JSON."""

from __future__ import annotations

import time
from typing import Any, NamedTuple

from sqlalchemy import func, select

from barpoint.store.database import Database, new_id
from barpoint.store.schema import imports


class ImportRow(NamedTuple):
    id: str
    summary: dict[str, Any]
    created: float


class Imports:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self, player_id: str, fingerprint: str, summary: dict[str, Any], record: str
    ) -> tuple[str, bool]:
        """The match's id, and whether it is new: the same match twice is stored once."""
        same = (imports.c.player_id == player_id) & (imports.c.fingerprint == fingerprint)
        with self._database.writing() as connection:
            if known := connection.execute(select(imports.c.id).where(same)).scalar():
                return known, False
            match_id = new_id()
            keys = {"id": match_id, "player_id": player_id, "fingerprint": fingerprint}
            content = {"summary": summary, "record": record, "created": time.time()}
            connection.execute(imports.insert(), keys | content)
        return match_id, True

    def of_player(
        self, player_id: str, limit: int | None = None, offset: int = 0
    ) -> list[ImportRow]:
        query = select(imports.c.id, imports.c.summary, imports.c.created)
        latest = query.where(imports.c.player_id == player_id).order_by(imports.c.created.desc())
        with self._database.reading() as connection:
            return [
                ImportRow(*row) for row in connection.execute(latest.limit(limit).offset(offset))
            ]

    def stored_size(self, player_id: str) -> int:
        size = select(func.sum(func.length(imports.c.record)))
        with self._database.reading() as connection:
            return connection.execute(size.where(imports.c.player_id == player_id)).scalar() or 0

    def record(self, player_id: str, match_id: str) -> str | None:
        query = select(imports.c.record).filter_by(id=match_id, player_id=player_id)
        with self._database.reading() as connection:
            return connection.execute(query).scalar()

    def delete(self, player_id: str, match_id: str) -> bool:
        statement = imports.delete().filter_by(id=match_id, player_id=player_id)
        with self._database.writing() as connection:
            return connection.execute(statement).rowcount > 0
