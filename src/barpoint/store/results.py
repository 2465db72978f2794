"""The results that ratings and a season's standings are worked out from."""

from __future__ import annotations

from typing import NamedTuple

from sqlalchemy import func, select

from barpoint.store.database import Database
from barpoint.store.event_schema import entrants, event_lines, events
from barpoint.store.matches import MatchRow
from barpoint.store.schema import matches, players, tables


class SeasonEntry(NamedTuple):
    player_id: str
    event_id: str
    place: int
    wins: int
    losses: int


_BETWEEN_FRIENDS = select(tables.c.id).where(
    tables.c.settings["opponent"].as_string() == "friend",
    tables.c.settings["start"].as_string().is_(None),
    tables.c.settings["event"].as_string().is_(None),  # the event says whether its match counts
)
_IS_RATED = matches.c.winner.is_not(None) & (
    matches.c.id.in_(_BETWEEN_FRIENDS) | matches.c.id.in_(select(event_lines.c.rated_match))
)


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def rated(self, variant: str) -> list[MatchRow]:
        """In the order in which they ended."""
        query = matches.select().where(_IS_RATED, matches.c.variant == variant)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(matches.c.closed, matches.c.id)).mappings()
            return [MatchRow.read(row) for row in rows]

    def rated_variants(self) -> list[str]:
        """The most played first."""
        query = select(matches.c.variant).where(_IS_RATED).group_by(matches.c.variant)
        with self._database.reading() as connection:
            order = func.count().desc(), matches.c.variant
            return list(connection.execute(query.order_by(*order)).scalars())

    def names(self) -> dict[str, str]:
        with self._database.reading() as connection:
            return dict(connection.execute(select(players.c.id, players.c.name)).tuples().all())

    def seasons(self) -> list[str]:
        """Those with a finished event, the latest first."""
        query = select(events.c.season).filter_by(status="over").group_by(events.c.season)
        with self._database.reading() as connection:
            latest = func.max(events.c.created).desc()
            return list(connection.execute(query.order_by(latest)).scalars())

    def season(self, season: str) -> list[SeasonEntry]:
        query = select(*(entrants.c[name] for name in SeasonEntry._fields)).join(events)
        query = query.where(events.c.season == season, entrants.c.place.is_not(None))
        with self._database.reading() as connection:
            return [SeasonEntry(*row) for row in connection.execute(query)]
