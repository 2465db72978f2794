"""The open sockets of each signed-in browser, so that signing out in one tab reaches the others."""

from __future__ import annotations

import asyncio
from weakref import WeakValueDictionary


class Sessions:
    def __init__(self) -> None:
        self._endings: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    def ending(self, session: str | None) -> asyncio.Event:
        """Set when that browser signs out. A program has no session, and its flag is never set."""
        if session is None:
            return asyncio.Event()
        return self._endings.setdefault(session, asyncio.Event())

    def end(self, session: str | None) -> None:
        if session is not None and (ending := self._endings.pop(session, None)):
            ending.set()
