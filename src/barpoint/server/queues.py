"""Where a guest's requests wait: behind that guest's own, and seldom behind anybody else's."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import Any

from fastapi import Depends, Request

from barpoint.server.auth import KnownPlayer, Server
from barpoint.server.limits import MAX_GUEST_UPLOAD_BYTES, MAX_UPLOAD_BYTES, TooLargeError
from barpoint.server.services import Services
from barpoint.store.errors import LimitError

MAX_WAITING_PER_GUEST = 32


class WorkQueue:
    """One request at a time for each guest, and a few guests at a time."""

    def __init__(self, guests_at_once: int) -> None:
        self.threads = asyncio.Semaphore(guests_at_once)
        self._lines: dict[str, asyncio.Lock] = {}
        self._lengths: Counter[str] = Counter()

    @asynccontextmanager
    async def first_in_line(self, guest_id: str) -> AsyncIterator[None]:
        if self._lengths[guest_id] >= MAX_WAITING_PER_GUEST:
            raise LimitError("too_fast.waiting", limit=MAX_WAITING_PER_GUEST, retry_after=1)
        self._lengths[guest_id] += 1
        try:
            async with self._lines.setdefault(guest_id, asyncio.Lock()):
                yield
        finally:
            self._lengths[guest_id] -= 1
            if not self._lengths[guest_id]:
                del self._lengths[guest_id], self._lines[guest_id]


def _queue(guests_at_once: int) -> Any:
    """A dependency for routes that share one queue. The owner never waits in it."""

    def make(_: Services) -> WorkQueue:
        return WorkQueue(guests_at_once)

    # Held from before the upload is read until the answer has left, so a guest fills memory with
    # one file at a time. A thread is held only in between, so a slow line takes nobody else's.
    async def place(server: Server, player: KnownPlayer) -> AsyncIterator[None]:
        queue = server.part(make)
        async with nullcontext() if player.is_owner else queue.first_in_line(player.id):
            yield

    async def thread(
        request: Request,
        server: Server,
        player: KnownPlayer,
        _: None = Depends(place),
    ) -> AsyncIterator[None]:
        limit = MAX_UPLOAD_BYTES if player.is_owner else MAX_GUEST_UPLOAD_BYTES
        declared = int(request.headers.get("content-length", 0))
        if declared > limit or len(await request.body()) > limit:
            raise TooLargeError(limit, is_guest=True)
        async with nullcontext() if player.is_owner else server.part(make).threads:
            yield

    return Depends(thread, scope="function")


# Together they leave some of AnyIO's 40 threads for the routes that wait in no queue.
PLAY_QUEUE = _queue(guests_at_once=16)
ADVICE_QUEUE = _queue(guests_at_once=4)
STUDY_QUEUE = _queue(guests_at_once=8)
