"""What happens at a table without anybody asking: the computer's turns, and time running out."""

from __future__ import annotations

import asyncio
import logging
import time
from contextlib import suppress

from barpoint.rules.actions import NextGame
from barpoint.rules.errors import BarpointError
from barpoint.rules.match import approve
from barpoint.tables.computer import Computer
from barpoint.tables.live import LiveTable
from barpoint.tables.table import Status

BREAK_SECONDS = 20.0  # between the games of a timed match, unless both players are ready sooner
RETRY_SECONDS = 2.0

_log = logging.getLogger(__name__)


class Steward:
    def __init__(self, live: LiveTable, computer: Computer) -> None:
        self._live = live
        self._computer = computer
        self._break_ends: tuple[int, float] | None = None

    async def run(self) -> None:
        with self._live.listening() as changed:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._seconds_until_due()):
                        await changed.wait()
                changed.clear()
                try:
                    await self._do_what_is_due()
                except BarpointError as error:
                    _log.warning("Table %s: %s", self._live.table.id, error.message)
                    await asyncio.sleep(RETRY_SECONDS)
                    changed.set()

    def _seconds_until_due(self) -> float | None:
        table = self._live.table
        deadline = table.clock and table.clock.deadline
        due = deadline or self._end_of_break()
        return None if due is None else due - time.monotonic()

    def _end_of_break(self) -> float | None:
        table = self._live.table
        timed_match = table.clock and table.match.rules.length and not table.paused
        if not (timed_match and table.match.game.result and table.status is Status.PLAYING):
            self._break_ends = None
            return None
        if self._break_ends is None or self._break_ends[0] != table.number:
            self._break_ends = table.number, time.monotonic() + BREAK_SECONDS
        return self._break_ends[1]

    async def _do_what_is_due(self) -> None:
        live = self._live
        if live.is_stalled:
            await asyncio.sleep(RETRY_SECONDS)
        if live.table.clock:
            async with live.lock:
                if live.is_stalled:
                    await live.commit(live.table)
                await live.enforce_clock()
                if (end := self._end_of_break()) and end <= time.monotonic():
                    await live.apply(None, [NextGame()])
        await self._play_for_computer()

    async def _play_for_computer(self) -> None:
        live, table = self._live, self._live.table
        side, game = table.computer, table.match.game
        if side is None or game.actor is not side or table.status is not Status.PLAYING:
            return
        if live.computer_rolls_at == table.number:
            return
        choice = await self._computer.choose(game, table.settings.level)
        async with live.lock:
            if live.table.number != table.number:
                return
            if choice is None and table.settings.physical_dice:
                live.computer_rolls_at = table.number
                live.announce()
            else:
                await live.apply(side, [approve(table.match, choice or table.next_roll(), side)])
