"""Stores the changes of many tables with one write to the disk."""

from __future__ import annotations

import asyncio

from barpoint.store.tables import Tables, Update


class Journal:
    """Changes that arrive during a write share the next one, so the disk's speed sets no limit."""

    def __init__(self, store: Tables) -> None:
        self._store = store
        self._waiting: list[tuple[Update, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def save(self, update: Update) -> None:
        """Returns when the change is on the disk."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((update, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        await stored

    async def _write(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            failure = None
            try:
                await asyncio.to_thread(self._store.save, [update for update, _ in batch])
            except Exception as error:  # whoever waits for the write must hear of it
                failure = error
            for _, stored in batch:
                if stored.cancelled():
                    continue
                if failure:
                    stored.set_exception(failure)
                else:
                    stored.set_result(None)
