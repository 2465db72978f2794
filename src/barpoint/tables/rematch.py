"""How the offer of a rematch stands, as the finished table shows it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from barpoint.rules.places import Side
from barpoint.store.tables import TableRow
from barpoint.tables.table import Status

RematchState = Literal["offered", "accepted", "declined", "withdrawn"]


@dataclass(frozen=True, slots=True)
class Rematch:
    state: RematchState
    by: Side  # who offered it, or else who declined or withdrew
    table_id: str | None = None
    watch_key: str | None = None

    @classmethod
    def at(cls, row: TableRow) -> Rematch:
        state: RematchState = "offered" if row.status == Status.WAITING else "accepted"
        return cls(state, row.opener.side, row.id, row.watch_key)

    def called_off(self, side: Side) -> Rematch:
        state: RematchState = "withdrawn" if side is self.by else "declined"
        return replace(self, state=state, by=side, table_id=None, watch_key=None)
