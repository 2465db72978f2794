"""Matches that a player brought from elsewhere, kept as our own JSON."""

from __future__ import annotations

import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import func, select

from barpoint.store.database import Database
from barpoint.store.schema import imports


class ImportRow(NamedTuple):
    id: str
    summary: dict[str, Any]
    created: float


class ImportKey(NamedTuple):
    """What a copy of a stored match is found by. Early rows have no `opening` or `source`."""

    id: str
    fingerprint: str
    players: list[str]
    opening: str | None
    source: str | None


class Draft(NamedTuple):
    """A new match, or a fuller copy of a stored one. `is_fresh` dates its review."""

    id: str
    fingerprint: str
    summary: dict[str, Any]
    record: str
    is_fresh: bool = True


class Imports:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, player_id: str, drafts: Iterable[Draft]) -> dict[str, str]:
        """Gives, by a draft's id, the id of any match that another request has just stored."""
        mine, now, stored_meanwhile = imports.c.player_id == player_id, time.time(), {}
        with self._database.writing() as connection:
            for index, draft in enumerate(drafts):
                same = select(imports.c.id).where(mine, imports.c.fingerprint == draft.fingerprint)
                if (holder := connection.execute(same).scalar() or draft.id) != draft.id:
                    stored_meanwhile[draft.id] = holder
                    continue
                row = {name: getattr(draft, name) for name in ("fingerprint", "summary", "record")}
                dated = row | {"created": now - index / 1e6}  # so that a list has the file's order
                update = imports.update().where(mine, imports.c.id == draft.id)
                if not connection.execute(update.values(dated if draft.is_fresh else row)).rowcount:
                    connection.execute(
                        imports.insert(), dated | {"id": draft.id, "player_id": player_id}
                    )
        return stored_meanwhile

    def keys(self, player_id: str) -> list[ImportKey]:
        """The latest first."""
        in_summary = (imports.c.summary[name] for name in ImportKey._fields[2:])
        query = select(imports.c.id, imports.c.fingerprint, *in_summary)
        latest = query.where(imports.c.player_id == player_id).order_by(imports.c.created.desc())
        with self._database.reading() as connection:
            return [ImportKey(*row) for row in connection.execute(latest)]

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
