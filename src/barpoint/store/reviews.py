"""Reviews as they are stored: one for each player and match, with the puzzles that it gave."""

from __future__ import annotations

import json
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import select

from barpoint.rules.places import Side
from barpoint.store.database import Database
from barpoint.store.puzzles import NewPuzzle
from barpoint.store.schema import imports, seats, tables
from barpoint.store.study_schema import puzzles, reviews

Json = dict[str, Any]


class Source(NamedTuple):
    """Where a match came from. `seat` is the player's one side, if they had only one."""

    is_imported: bool
    seat: Side | None


class ReviewRow(NamedTuple):
    """A review less its content. Each change to a review gives it a new `id`."""

    id: str
    match_id: str
    import_id: str | None
    fingerprint: str
    engine: str
    created: float
    figures: Json


_ROWS = select(*(reviews.c[name] for name in ReviewRow._fields))


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    def source(self, player_id: str, match_id: str) -> Source | None:
        """None if the player has no such match."""
        imported = select(imports.c.id).filter_by(id=match_id, player_id=player_id)
        seated = select(seats.c.side).filter_by(table_id=match_id, player_id=player_id)
        with self._database.reading() as connection:
            if connection.execute(imported).first():
                return Source(True, None)
            sides = connection.execute(seated).scalars().all()
        return Source(False, Side(sides[0]) if len(sides) == 1 else None) if sides else None

    def save(
        self, player_id: str, row: ReviewRow, content: Json, blunders: Sequence[NewPuzzle]
    ) -> None:
        """Replace the player's review of that match."""
        packed = zlib.compress(json.dumps(content, separators=(",", ":")).encode())
        owned = {"player_id": player_id, "table_id": None if row.import_id else row.match_id}
        of_review = {"player_id": player_id, "review_id": row.id}
        earlier = reviews.delete().filter_by(player_id=player_id, match_id=row.match_id)
        with self._database.writing() as connection:
            connection.execute(earlier)
            connection.execute(reviews.insert(), row._asdict() | owned | {"content": packed})
            if blunders:
                rows = [blunder._asdict() | of_review for blunder in blunders]
                connection.execute(puzzles.insert(), rows)

    def row(self, player_id: str, match_id: str) -> ReviewRow | None:
        query = _ROWS.filter_by(player_id=player_id, match_id=match_id)
        with self._database.reading() as connection:
            found = connection.execute(query).first()
        return ReviewRow(*found) if found else None

    def content(self, review_id: str) -> Json | None:
        query = select(reviews.c.content).filter_by(id=review_id)
        with self._database.reading() as connection:
            packed = connection.execute(query).scalar()
        return json.loads(zlib.decompress(packed)) if packed else None

    def of_player(self, player_id: str) -> list[ReviewRow]:
        query = _ROWS.filter_by(player_id=player_id).order_by(reviews.c.created)
        with self._database.reading() as connection:
            return [ReviewRow(*row) for row in connection.execute(query)]

    def missing(self, player_id: str) -> list[str]:
        """The player's finished and imported matches that have no review, the latest first."""
        reviewed = select(reviews.c.match_id).filter_by(player_id=player_id)
        seated = select(seats.c.table_id).filter_by(player_id=player_id)
        played = select(tables.c.id, tables.c.created).where(
            tables.c.id.in_(seated),
            tables.c.status == "over",
            ~tables.c.settings["tutor"].as_boolean(),
        )
        imported = select(imports.c.id, imports.c.created).filter_by(player_id=player_id)
        both = played.union_all(imported).subquery()
        query = select(both.c.id).where(both.c.id.not_in(reviewed)).order_by(both.c.created.desc())
        with self._database.reading() as connection:
            return list(connection.execute(query).scalars())
