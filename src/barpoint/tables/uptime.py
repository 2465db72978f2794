"""The time that tables go by. It stands still while the server does."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable

_TICK_SECONDS = 0.25
SHORTEST_STALL_SECONDS = 1.0


class Uptime:
    """A frozen or sleeping server hears no move, so nobody may be charged for that time."""

    def __init__(self, on_stall: Callable[[float], None]) -> None:
        self._on_stall = on_stall
        self._last_reading = time.monotonic()
        self._lost = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def now(self) -> float:
        """Seconds from some moment in the past. Call it on the event loop."""
        reading = time.monotonic()
        gap, self._last_reading = reading - self._last_reading, reading
        if self._timer is None:
            self._tick_later()
        elif gap > SHORTEST_STALL_SECONDS:
            self._lost += gap
            asyncio.get_running_loop().call_soon(self._on_stall, gap)
        return reading - self._lost

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _tick_later(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(_TICK_SECONDS, self._tick)

    def _tick(self) -> None:
        self.now()
        self._tick_later()
