"""Matches that a player brought from elsewhere, kept as our own JSON."""

from __future__ import annotations

import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import LargeBinary, cast, func, select

from barpoint.store.batches import Row, encoded, insert_all
from barpoint.store.database import Database
from barpoint.store.schema import imports

_CONTENT = ("fingerprint", "summary", "record")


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
        now, rows = time.time(), []
        for index, draft in enumerate(drafts):
            row = {name: getattr(draft, name) for name in ("id", *_CONTENT)}
            row |= {"player_id": player_id, "created": now - index / 1e6}  # in the file's order
            rows.append((encoded(imports, row), draft.is_fresh))
        others = select(imports.c.fingerprint, imports.c.id).where(
            imports.c.player_id == player_id,
            imports.c.fingerprint.in_([row["fingerprint"] for row, _ in rows]),
            imports.c.id.not_in([row["id"] for row, _ in rows]),
        )
        stored_meanwhile, fresh, retouched = {}, list[Row](), list[Row]()
        with self._database.writing() as connection:
            holders: dict[str, str] = {row[0]: row[1] for row in connection.execute(others)}
            for each, is_fresh in rows:
                if (holder := holders.setdefault(each["fingerprint"], each["id"])) != each["id"]:
                    stored_meanwhile[each["id"]] = holder
                else:
                    (fresh if is_fresh else retouched).append(each)
            insert_all(connection, imports, fresh, replacing=(*_CONTENT, "created"))
            insert_all(connection, imports, retouched, replacing=_CONTENT)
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

    def record(self, player_id: str, match_id: str) -> bytes | None:
        """In UTF-8, since as text one emoji makes all of it take four times the memory."""
        query = select(cast(imports.c.record, LargeBinary)).where(
            imports.c.id == match_id, imports.c.player_id == player_id
        )
        with self._database.reading() as connection:
            return connection.execute(query).scalar()

    def delete(self, player_id: str, match_id: str) -> bool:
        statement = imports.delete().filter_by(id=match_id, player_id=player_id)
        with self._database.writing() as connection:
            return connection.execute(statement).rowcount > 0
