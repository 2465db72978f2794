"""A table in play. Every change is stored first, and only then shown."""

from __future__ import annotations

import asyncio
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from barpoint.rules.actions import Action, Forfeit, NextGame
from barpoint.rules.errors import IllegalError
from barpoint.rules.places import Side
from barpoint.store.database import StorageError
from barpoint.store.players import Player
from barpoint.store.tables import ActionRow, ChatLine, Seat, Update
from barpoint.tables.errors import ForbiddenError, LimitError, no_such_table
from barpoint.tables.journal import Journal
from barpoint.tables.requests import ActionRequest, acting_side, actions_for, is_repeat, open_to
from barpoint.tables.table import Status, Table

MAX_CHAT_LINES = 2000
MAX_ACTIONS = 100_000
BREAK_SECONDS = 20.0  # between the games of a timed match, unless both players are ready sooner
GRACE_SECONDS = 60.0  # after a restart, for the player on turn to come back
LONGEST_PAUSE_SECONDS = 24 * 3600


class LiveTable:
    def __init__(self, table: Table, chat: list[ChatLine], journal: Journal) -> None:
        now = time.monotonic()
        self.table = table
        # A table with a running clock stays in memory, so finding one means there was a restart.
        was_running = table.timed_side is not None
        self.grace_ends = now + GRACE_SECONDS if was_running else None
        self.break_ends = now + GRACE_SECONDS if table.is_in_break else None
        self.version = 0  # counts the announcements
        self.chat = chat
        self.lock = asyncio.Lock()
        self.touched = now
        self.is_deleted = False
        self.is_stalled = False  # the last write failed, so the clock stands still
        self.computer_rolls_at: int | None = None  # it waits there for physical dice
        self.wants_next_game: set[Side] = set()
        self.wants_pause = set(Side) if table.paused else set()
        self.present: Counter[Side | None] = Counter()  # open connections; None counts watchers
        self._seeded_at: dict[Side, float] = {}
        self._journal = journal
        self._listeners: set[asyncio.Event] = set()

    @contextmanager
    def listening(self) -> Iterator[asyncio.Event]:
        """A flag that is set on each change. Nothing queues, so a slow listener delays nobody."""
        changed = asyncio.Event()
        changed.set()
        self._listeners.add(changed)
        try:
            yield changed
        finally:
            self._listeners.remove(changed)

    @contextmanager
    def attended(self, player: Player | None) -> Iterator[None]:
        seats: Sequence[Side | None] = self.table.sides_of(player) or [None]
        self.present.update(seats)
        if self.grace_ends and self.table.match.game.actor in seats:
            self.end_grace()
        self.announce()
        try:
            yield
        finally:
            self.present.subtract(seats)
            self.announce()

    def end_grace(self) -> None:
        self.table, self.grace_ends = self.table.started(time.monotonic()), None
        self.announce()

    def announce(self) -> None:
        self.version += 1
        self.touched = time.monotonic()
        for changed in self._listeners:
            changed.set()

    def seats_of(self, player: Player) -> list[Side]:
        mine = self.table.sides_of(player)
        if not mine or self.is_deleted:
            raise no_such_table()
        return mine

    def open_to(self, mine: list[Side]) -> list[str]:
        throws_for_computer = bool(mine) and self.computer_rolls_at == self.table.number
        return ["roll"] * throws_for_computer + list(open_to(self.table, mine))

    async def act(self, player: Player, number: int, request: ActionRequest) -> None:
        """Carry out action `number`. Sent twice, it counts once."""
        async with self.lock:
            mine, table = self.seats_of(player), self.table
            if number < table.number and is_repeat(table.events(number)[0], mine, request):
                return
            await self.enforce_clock()
            self._check_number(number, request)
            table = self.table
            side = acting_side(table, mine, request)
            if side is table.computer and self.computer_rolls_at != number:
                raise IllegalError("out_of_turn", "It is not your turn.")
            actions = actions_for(table, side, request)
            if actions == [NextGame()] and not self._both_want_next_game(side):
                return
            is_opening_roll = request.type == "roll" and table.match.game.turn is None
            await self.apply(None if is_opening_roll else side, actions)

    def _check_number(self, number: int, request: ActionRequest) -> None:
        expected = self.table.number
        if number != expected:
            message = f"The match has moved on: the next action is number {expected}."
            raise IllegalError("stale_action", message, number=expected)
        if number >= MAX_ACTIONS and request.type not in ("forfeit", "end_session"):
            message = f"A table holds {MAX_ACTIONS:,} actions: end this one and open another."
            raise LimitError("table_full", message, limit=MAX_ACTIONS)

    def _both_want_next_game(self, side: Side) -> bool:
        if self.table.settings.opponent != "friend" or side.opponent in self.wants_next_game:
            return True
        self.wants_next_game.add(side)
        self.announce()
        return False

    async def sit(self, player: Player) -> None:
        """Take the free seat."""
        async with self.lock:
            table = self.table
            if table.sides_of(player):
                return
            free = [side for side in Side if table.seats[side].player_id is None]
            if table.settings.opponent != "friend" or not free:
                raise ForbiddenError("seat_taken", "Somebody has already taken this seat.")
            await self.commit(table.with_seat(free[0], Seat(player.id, player.name)))

    async def add_seed(self, player: Player, seed: str) -> None:
        """A player's share of the dice. Only the first counts, and play starts once all are in."""
        async with self.lock:
            table = self.table
            for side in self.seats_of(player):
                if table.seats[side].seed is None:
                    table = table.with_seat(side, replace(table.seats[side], seed=seed))
                    self._seeded_at[side] = time.monotonic()
            if table is self.table:
                return
            # An invitation may be accepted hours later, when its sender has long gone.
            if table.clock and table.status is Status.PLAYING and any(map(self._is_gone, Side)):
                table = replace(table, paused=True)
            await self.commit(table.opened())
            self.wants_pause = set(Side) if table.paused else set()

    def _is_gone(self, side: Side) -> bool:
        seen = self._seeded_at.get(side)
        return not self.present[side] and (seen is None or time.monotonic() - seen > GRACE_SECONDS)

    async def set_paused(self, player: Player, paused: bool) -> None:
        """A pause takes both players. Either ends it, but not behind the other's back."""
        async with self.lock:
            side = self.seats_of(player)[0]
            await self.enforce_clock()
            if self.table.clock is None or self.table.status is not Status.PLAYING:
                raise IllegalError("no_clock", "There is no running clock to pause.")
            wishes = self.wants_pause | {side} if paused else self._pause_outlasts(side)
            stands = bool(wishes) if self.table.paused else wishes == set(Side)
            if stands != self.table.paused:
                await self.commit(replace(self.table, paused=stands))
            self.wants_pause = wishes
            self.announce()

    def _pause_outlasts(self, side: Side) -> set[Side]:
        """Whose wish for a pause still holds when `side` wants to play on."""
        is_recent = time.time() - self.table.row.updated < LONGEST_PAUSE_SECONDS
        if self.table.paused and is_recent and not self.present[side.opponent]:
            return self.wants_pause - {side}
        return set()

    async def say(self, player: Player, text: str) -> None:
        async with self.lock:
            side = self.seats_of(player)[0]
            if len(self.chat) >= MAX_CHAT_LINES:
                message = f"A table's chat holds {MAX_CHAT_LINES} lines."
                raise LimitError("chat_full", message, limit=MAX_CHAT_LINES)
            line = ChatLine(len(self.chat), side, text, time.time())
            await self._journal.save(Update(self.table.row, chat=[line]))
            self.chat.append(line)
            self.announce()

    async def enforce_clock(self) -> None:
        """Forfeit for the side whose time has run out, if one has. Needs the lock."""
        clock = self.table.clock
        if clock and clock.running is not None and (clock.deadline or 0) <= time.monotonic():
            await self.apply(None, [Forfeit(clock.running)])

    async def apply(self, side: Side | None, actions: Sequence[Action]) -> None:
        """Store and show actions that are known to be legal. Needs the lock."""
        table = self.table.stopped(time.monotonic())
        for action in actions:
            table = table.after(side, action)
        await self.commit(table.opened())
        self.wants_next_game.clear()
        if not table.paused and table.match.game.result:
            self.wants_pause.clear()

    async def commit(self, changed: Table) -> None:
        """Store a new state, and then make it the table's. Needs the lock."""
        if self.is_deleted:
            raise no_such_table()
        began, before = time.monotonic(), self.table
        table = changed.stopped(began).stamped()
        actions = [ActionRow(e.number, e.side, e.action) for e in table.events(before.number)]
        try:
            await self._journal.save(Update(table.row, actions, (), table.seats != before.seats))
        except StorageError:
            # Nobody can move until there is room again, so nobody is charged for the time.
            self.table, self.is_stalled, self.grace_ends = before.stopped(began), True, None
            self.announce()
            raise
        now = time.monotonic()
        self.table, self.is_stalled, self.grace_ends = table.started(now), False, None
        self.break_ends = now + BREAK_SECONDS if table.is_in_break else None
        self.announce()
