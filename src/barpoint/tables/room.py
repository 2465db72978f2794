"""All the tables of one server: opening them, and keeping those in use in memory."""

from __future__ import annotations

import asyncio
import secrets
import time
from dataclasses import replace

from barpoint import engine
from barpoint.dice.scheme import new_secret
from barpoint.rules.errors import IllegalError
from barpoint.rules.places import Side
from barpoint.store.database import new_id
from barpoint.store.players import Player
from barpoint.store.tables import ChatLine, Seat, TableRow, Tables
from barpoint.tables.computer import Computer
from barpoint.tables.errors import ForbiddenError, LimitError, NotFoundError, no_such_table
from barpoint.tables.journal import Journal
from barpoint.tables.live import LiveTable
from barpoint.tables.settings import TableSettings
from barpoint.tables.steward import Steward
from barpoint.tables.table import Status, Table

MAX_TABLES_IN_USE = 5000
MAX_UNFINISHED_PER_GUEST = 20
IDLE_SECONDS = 120.0


class Room:
    def __init__(self, store: Tables, computer: Computer) -> None:
        self.store = store
        self._computer = computer
        self._journal = Journal(store)
        self._live: dict[str, tuple[LiveTable, asyncio.Task[None]]] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._opening = asyncio.Lock()
        self._next_sweep = 0.0

    def in_memory(self, table_id: str) -> LiveTable | None:
        found = self._live.get(table_id)
        return found[0] if found else None

    async def get(self, table_id: str) -> LiveTable:
        if live := self.in_memory(table_id):
            live.touched = time.monotonic()
            return live
        if table_id not in self._loading:  # a second reading could be stale when it arrives
            self._loading[table_id] = asyncio.create_task(self._fetch(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def _fetch(self, table_id: str) -> LiveTable:
        try:
            table, chat = await asyncio.to_thread(self.load, table_id)
            return self.in_memory(table_id) or self._admit(table, chat)
        finally:
            del self._loading[table_id]

    def load(self, table_id: str) -> tuple[Table, list[ChatLine]]:
        stored = self.store.load(table_id)
        if stored is None:
            raise no_such_table()
        row, actions, chat = stored
        return Table.load(row, actions), chat

    async def invited_to(self, invitation: str) -> TableRow:
        row = await asyncio.to_thread(self.store.invited_by, invitation)
        if row is None:
            message = "This invitation is not known here: it may have been withdrawn."
            raise NotFoundError("no_such_invitation", message)
        return row

    async def open(
        self, opener: Player, settings: TableSettings, side: Side, names: tuple[str | None, ...]
    ) -> LiveTable:
        """A new table with `opener` on `side`. `names` may rename the players, by side."""
        settings = settings.checked()
        own, other = Seat(opener.id, names[side] or opener.name), Seat()
        if settings.opponent == "computer":
            level = engine.find_level(settings.level) if settings.level else engine.LEVELS[-1]
            settings = settings.model_copy(update={"level": level.name})
            other = Seat(name=f"Barpoint {level.title}", seed="")
        elif settings.opponent == "local":
            own = Seat(opener.id, names[side] or str(side))
            other = Seat(opener.id, names[side.opponent] or str(side.opponent))
        return await self._create(opener, settings, (other, own) if side else (own, other))

    async def rematch(self, live: LiveTable, player: Player) -> LiveTable:
        """The same players on the same terms. It starts when both have given a seed."""
        async with live.lock:
            live.seats_of(player)
            table = live.table
            if table.status is not Status.OVER:
                raise IllegalError("match_unfinished", "A rematch comes after the match.")
            if table.row.rematch_id:
                try:
                    return await self.get(table.row.rematch_id)
                except NotFoundError:
                    pass  # it was declined or deleted, so offer another
            seats = tuple(replace(s, seed=None) if s.player_id else s for s in table.seats)
            settings = table.settings.model_copy(update={"listed": False})
            again = await self._create(player, settings, seats)
            await live.commit(replace(table, row=replace(table.row, rematch_id=again.table.id)))
            return again

    async def delete(self, live: LiveTable, player: Player) -> None:
        async with live.lock:
            live.seats_of(player)
            table = live.table
            if table.settings.opponent == "friend" and table.status is not Status.WAITING:
                message = "A match with a friend belongs to both of you, so it cannot be deleted."
                raise ForbiddenError("shared_match", message)
            await asyncio.to_thread(self.store.delete, table.id)
            live.is_deleted = True
            live.announce()
            self._dismiss(table.id)

    def close(self) -> None:
        for table_id in list(self._live):
            self._dismiss(table_id)
        self._journal.close()

    async def _create(
        self, opener: Player, settings: TableSettings, seats: tuple[Seat, ...]
    ) -> LiveTable:
        row = TableRow(
            id=new_id(),
            opener_id=opener.id,
            settings=settings.model_dump(mode="json"),
            dice_secret=new_secret(),
            invitation=secrets.token_urlsafe(16),
            watch_key=secrets.token_urlsafe(16),
            rematch_id=None,
            status=Status.WAITING,
            clock=None,
            standing={},
            created=time.time(),
            updated=time.time(),
            seats=seats,
        )
        table = Table.load(row).stamped()
        async with self._opening:
            self._make_room()
            await asyncio.to_thread(self._store_within_quota, opener, table.row)
        return self.in_memory(table.id) or self._admit(table, [])

    def _store_within_quota(self, opener: Player, row: TableRow) -> None:
        limit = MAX_UNFINISHED_PER_GUEST
        if not opener.is_owner and self.store.count_unfinished(opener.id) >= limit:
            message = f"You have {limit} unfinished matches: finish or delete one first."
            raise LimitError("too_many_tables", message, limit=limit)
        self.store.create(row)

    def _admit(self, table: Table, chat: list[ChatLine]) -> LiveTable:
        self._make_room()
        live = LiveTable(table, chat, self._journal)
        self._live[table.id] = live, asyncio.create_task(Steward(live, self._computer).run())
        return live

    def _make_room(self) -> None:
        now = time.monotonic()
        if now > self._next_sweep:
            self._next_sweep = now + IDLE_SECONDS / 4
            for table_id, (live, _) in list(self._live.items()):
                if live.touched < now - IDLE_SECONDS and _can_rest(live):
                    self._dismiss(table_id)
        if len(self._live) >= MAX_TABLES_IN_USE:
            message = f"The server is full: {MAX_TABLES_IN_USE} tables are in use."
            raise LimitError("server_full", message, limit=MAX_TABLES_IN_USE)

    def _dismiss(self, table_id: str) -> None:
        _, steward = self._live.pop(table_id)
        steward.cancel()


def _can_rest(live: LiveTable) -> bool:
    ticking = live.table.timed_side is not None or live.table.is_in_break
    return not (ticking or live.present.total() or live.lock.locked())
