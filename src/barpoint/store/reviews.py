"""Reviews as they are stored: one for each player and match, with the puzzles that it gave."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Executable, func, select

from barpoint.rules.places import Side
from barpoint.store.batches import encoded, insert_all
from barpoint.store.database import Database
from barpoint.store.puzzles import NewPuzzle
from barpoint.store.schema import actions, imports, seats, tables
from barpoint.store.study_schema import puzzles, reviews

Json = dict[str, Any]


class Source(NamedTuple):
    """Where a match came from. `seat` is the player's one side, if they had only one."""

    id: str
    is_imported: bool
    seat: Side | None
    created: float  # when its table was opened, or its file imported
    changed: float  # when it last gained something to review
    is_over: bool  # nothing more will be played here
    is_position: bool
    tutor: bool

    @property
    def began(self) -> float | None:
        """Only of a match that was played here is the moment known."""
        return None if self.is_imported else self.created


class ReviewRow(NamedTuple):
    """A review less its content. Each change to a review gives it a new `id`."""

    id: str
    match_id: str
    import_id: str | None
    fingerprint: str
    engine: str
    created: float  # when the match was read for it
    figures: Json

    def is_current(self, source: Source) -> bool:
        return self.created >= source.changed


_ROWS = select(*(reviews.c[name] for name in ReviewRow._fields))
_BETWEEN_GAMES = ("next_game", "end_session")


def _played(player_id: str, *conditions: ColumnElement[bool]) -> Executable:
    last_action = (
        select(actions.c.at)
        .where(actions.c.table_id == tables.c.id)
        .where(actions.c.action[0].as_string().not_in(_BETWEEN_GAMES))
        .order_by(actions.c.number.desc())
        .limit(1)
    )
    return (
        select(
            tables.c.id,
            func.min(seats.c.side).label("side"),
            func.count().label("sides"),
            tables.c.created,
            last_action.scalar_subquery().label("changed"),
            tables.c.status,
            tables.c.settings["tutor"].as_boolean().label("tutor"),
        )
        .join_from(seats, tables)
        .where(seats.c.player_id == player_id, *conditions)
        .group_by(tables.c.id)
    )


def _imported(player_id: str, *conditions: ColumnElement[bool]) -> Executable:
    position = imports.c.summary["position_id"].as_string().label("position")
    wanted = select(imports.c.id, imports.c.created, position)
    return wanted.where(imports.c.player_id == player_id, *conditions)


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    def source(self, player_id: str, match_id: str) -> Source | None:
        """None if the player has no such match."""
        played = _played(player_id, seats.c.table_id == match_id)
        imported = _imported(player_id, imports.c.id == match_id)
        return next(iter(self._sources(played, imported)), None)

    def matches(self, player_id: str) -> list[Source]:
        """All that the player has played or imported but single positions, the latest first."""
        every = self._sources(_played(player_id), _imported(player_id))
        return sorted((each for each in every if not each.is_position), key=lambda m: -m.created)

    def _sources(self, played: Executable, imported: Executable) -> list[Source]:
        with self._database.reading() as connection:
            at_tables, in_files = (connection.execute(query).all() for query in (played, imported))
        return [
            Source(
                id=row.id,
                is_imported=False,
                seat=Side(row.side) if row.sides == 1 else None,
                created=row.created,
                changed=row.changed or row.created,
                is_over=row.status == "over",
                is_position=False,
                tutor=bool(row.tutor),
            )
            for row in at_tables
        ] + [
            Source(
                id=row.id,
                is_imported=True,
                seat=None,
                created=row.created,
                changed=row.created,
                is_over=True,
                is_position=row.position is not None,
                tutor=False,
            )
            for row in in_files
        ]

    def save(
        self, player_id: str, row: ReviewRow, content: str, blunders: Iterable[NewPuzzle]
    ) -> None:
        """Replace the player's review of that match."""
        packed = zlib.compress(content.encode())
        owned = {"player_id": player_id, "table_id": None if row.import_id else row.match_id}
        of_review = {"player_id": player_id, "review_id": row.id}
        rows = [encoded(puzzles, blunder._asdict() | of_review) for blunder in blunders]
        earlier = reviews.delete().filter_by(player_id=player_id, match_id=row.match_id)
        with self._database.writing() as connection:
            connection.execute(earlier)
            connection.execute(reviews.insert(), row._asdict() | owned | {"content": packed})
            insert_all(connection, puzzles, rows)

    def row(self, player_id: str, match_id: str) -> ReviewRow | None:
        query = _ROWS.filter_by(player_id=player_id, match_id=match_id)
        with self._database.reading() as connection:
            found = connection.execute(query).first()
        return ReviewRow(*found) if found else None

    def content(self, review_id: str) -> str | None:
        query = select(reviews.c.content).filter_by(id=review_id)
        with self._database.reading() as connection:
            packed = connection.execute(query).scalar()
        return zlib.decompress(packed).decode() if packed else None

    def of_player(self, player_id: str) -> list[ReviewRow]:
        query = _ROWS.filter_by(player_id=player_id)
        with self._database.reading() as connection:
            return [ReviewRow(*row) for row in connection.execute(query)]
