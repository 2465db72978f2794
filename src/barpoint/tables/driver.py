"""What happens at a table without anybody asking: the computer's turns, and time running out."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress

from barpoint.rules.actions import NextGame
from barpoint.rules.errors import BarpointError
from barpoint.rules.match import approve
from barpoint.store.errors import StorageError
from barpoint.tables.computer import Computer
from barpoint.tables.live import LiveTable
from barpoint.tables.table import Status

RETRY_SECONDS = 2.0

_log = logging.getLogger(__name__)


class TableDriver:
    def __init__(self, live: LiveTable, computer: Computer) -> None:
        self._live = live
        self._computer = computer

    async def run(self) -> None:
        live = self._live
        if live.table.clock is None and all(seat.kind == "person" for seat in live.table.seats):
            return
        with live.listening() as changed:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._seconds_until_due()):
                        await changed.wait()
                changed.clear()
                try:
                    await self._do_what_is_due()
                except StorageError:
                    pass  # the table is stalled now, which calls for another try
                except Exception as error:  # a table without its driver would wait for ever
                    is_fault = not isinstance(error, BarpointError)
                    _log.error("Table %s: %s", live.table.id, error, exc_info=is_fault)
                    await changed.wait()

    def _seconds_until_due(self) -> float | None:
        live = self._live
        due = (live.table.clock and live.table.clock.deadline) or live.grace_ends or live.break_ends
        return None if due is None else due - live.now()

    async def _do_what_is_due(self) -> None:
        live = self._live
        if live.is_stalled:
            await asyncio.sleep(RETRY_SECONDS)
        async with live.in_turn() as now:
            if live.is_stalled:
                await live.commit(live.table)
            if live.table.gathering and not live.wants_pause and not live.table.match.is_over:
                await live.commit(live.table.with_pause(False))
            if _has_passed(live.grace_ends, now):
                live.end_grace()
            await live.enforce_clock(now)
            if _has_passed(live.break_ends, now):
                await live.apply(None, [NextGame()])
        await self._play_for_computer()

    async def _play_for_computer(self) -> None:
        live, table = self._live, self._live.table
        seat, game = table.seat_to_act, table.match.game
        if seat is None or seat.kind != "computer" or table.status is not Status.PLAYING:
            return
        if live.computer_rolls_at == table.number:
            return
        choice = await self._computer.choose(game, table.settings.level or "", table.row.opener_id)
        async with live.lock:
            if live.table.number != table.number:
                return
            if choice is None and table.settings.physical_dice:
                live.computer_rolls_at = table.number
                live.announce()
            else:
                action = table.next_roll() if choice is None else choice
                await live.apply(seat, [approve(table.match, action, seat.side)])


def _has_passed(moment: float | None, now: float) -> bool:
    return moment is not None and moment <= now
