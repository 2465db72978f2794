"""Tables as they are stored: who sits there, on what terms, and every action so far."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, bindparam, func, select

from barpoint.rules.places import Side
from barpoint.store.actions import TableAction, decode_action, encode_action
from barpoint.store.database import Database
from barpoint.store.schema import actions, chat, seats, tables

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Seat:
    """A seat has no player while it waits for a friend, or when the computer sits in it."""

    player_id: str | None = None
    name: str = ""
    seed: str | None = None


@dataclass(frozen=True, slots=True)
class TableRow:
    id: str
    opener_id: str
    settings: Json
    dice_secret: str
    invitation: str
    watch_key: str
    rematch_id: str | None
    status: str
    clock: Json | None
    standing: Json
    created: float
    updated: float
    seats: tuple[Seat, ...]

    @property
    def opener_side(self) -> Side:
        return Side([seat.player_id for seat in self.seats].index(self.opener_id))


class ActionRow(NamedTuple):
    number: int
    side: Side | None
    action: TableAction


class ChatLine(NamedTuple):
    number: int
    side: int
    text: str
    at: float


@dataclass(frozen=True, slots=True)
class Update:
    """One change to a table, stored whole or not at all."""

    row: TableRow
    actions: Sequence[ActionRow] = field(default=())
    chat: Sequence[ChatLine] = field(default=())
    seats_changed: bool = False


_CHANGING = ("rematch_id", "status", "clock", "standing", "updated")
_UPDATE_TABLE = tables.update().where(tables.c.id == bindparam("key"))
_UPDATE_SEAT = seats.update().where(
    seats.c.table_id == bindparam("key"), seats.c.side == bindparam("seat")
)


class Tables:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, row: TableRow) -> None:
        values = asdict(row)
        taken = [{"table_id": row.id, "side": n, **s} for n, s in enumerate(values.pop("seats"))]
        with self._database.writing() as connection:
            connection.execute(tables.insert(), values)
            connection.execute(seats.insert(), taken)

    def save(self, updates: Sequence[Update]) -> None:
        """Store changes to any number of tables with one write to the disk."""
        rows, moves, lines, taken = [], [], [], []
        for update in updates:
            row, now = update.row, time.time()
            rows.append({"key": row.id, **{name: getattr(row, name) for name in _CHANGING}})
            for number, side, action in update.actions:
                stored = {"number": number, "side": side, "action": encode_action(action)}
                moves.append({"table_id": row.id, "at": now, **stored})
            lines += [{"table_id": row.id, **line._asdict()} for line in update.chat]
            if update.seats_changed:
                taken += [{"key": row.id, "seat": n, **asdict(s)} for n, s in enumerate(row.seats)]
        work = (_UPDATE_TABLE, actions.insert(), chat.insert(), _UPDATE_SEAT)
        with self._database.writing() as connection:
            for statement, values in zip(work, (rows, moves, lines, taken), strict=True):
                if values:
                    connection.execute(statement, values)

    def delete(self, table_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute(tables.delete().where(tables.c.id == table_id))

    def load(self, table_id: str) -> tuple[TableRow, list[ActionRow], list[ChatLine]] | None:
        with self._database.reading() as connection:
            found = _rows(connection, tables.c.id == table_id)
            if not found:
                return None
            moves = [
                ActionRow(number, None if side is None else Side(side), decode_action(action))
                for number, side, action, _ in _in_order(connection, actions, table_id)
            ]
            lines = [ChatLine(*line) for line in _in_order(connection, chat, table_id)]
        return found[0], moves, lines

    def of_player(
        self, player_id: str, limit: int | None = None, offset: int = 0
    ) -> list[TableRow]:
        """The tables at which a player sits, the latest first."""
        theirs = select(seats.c.table_id).where(seats.c.player_id == player_id)
        with self._database.reading() as connection:
            return _rows(connection, tables.c.id.in_(theirs), limit, offset)

    def waiting_in_lobby(self, limit: int) -> list[TableRow]:
        vacant = select(seats.c.table_id).where(
            seats.c.table_id == tables.c.id, seats.c.player_id.is_(None)
        )
        listed = (tables.c.status == "waiting") & tables.c.settings["listed"].as_boolean()
        with self._database.reading() as connection:
            return _rows(connection, listed & vacant.exists(), limit)

    def waiting_for_friend(self, player_id: str) -> list[TableRow]:
        theirs = select(seats.c.table_id).where(seats.c.player_id == player_id)
        with_friend = tables.c.settings["opponent"].as_string() == "friend"
        waiting = tables.c.id.in_(theirs) & (tables.c.status == "waiting") & with_friend
        with self._database.reading() as connection:
            return _rows(connection, waiting)

    def find(self, table_id: str) -> TableRow | None:
        return self._first(tables.c.id == table_id)

    def invited_by(self, invitation: str) -> TableRow | None:
        return self._first(tables.c.invitation == invitation)

    def before_rematch(self, rematch: TableRow) -> TableRow | None:
        theirs = select(seats.c.table_id).where(seats.c.player_id == rematch.opener_id)
        return self._first(tables.c.id.in_(theirs) & (tables.c.rematch_id == rematch.id))

    def _first(self, where: ColumnElement[bool]) -> TableRow | None:
        with self._database.reading() as connection:
            return next(iter(_rows(connection, where)), None)

    def count_unfinished(self, opener_id: str) -> int:
        unfinished = tables.c.status.in_(("waiting", "playing"))
        query = select(func.count()).where(unfinished, tables.c.opener_id == opener_id)
        with self._database.reading() as connection:
            return connection.execute(query).scalar_one()


def _in_order(connection: Connection, table: Table, table_id: str) -> list[tuple[Any, ...]]:
    query = table.select().where(table.c.table_id == table_id).order_by(table.c.number)
    return [tuple(row)[1:] for row in connection.execute(query)]


def _rows(
    connection: Connection, where: ColumnElement[bool], limit: int | None = None, offset: int = 0
) -> list[TableRow]:
    latest = tables.c.updated.desc(), tables.c.id
    page = tables.select().where(where).order_by(*latest).limit(limit).offset(offset)
    on_page = seats.c.table_id.in_(page.with_only_columns(tables.c.id))
    seated: dict[str, list[Seat]] = {}
    for seat in connection.execute(seats.select().where(on_page).order_by(seats.c.side)):
        seated.setdefault(seat.table_id, []).append(Seat(seat.player_id, seat.name, seat.seed))
    found = connection.execute(page).mappings()
    return [TableRow(**row, seats=tuple(seated[row["id"]])) for row in found]
