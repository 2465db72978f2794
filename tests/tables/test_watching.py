import asyncio
import json

import pytest

from barpoint.server.routes.socket import _Connection

pytestmark = pytest.mark.anyio


class Line:
    """A socket as Uvicorn gives it: sending waits for as long as the other end reads nothing."""

    def __init__(self):
        self.reading, self.tables = asyncio.Event(), asyncio.Queue()

    async def send_text(self, text):
        self.tables.put_nowait(json.loads(text)["table"])
        await self.reading.wait()

    async def receive(self):
        await asyncio.Future()


async def test_a_watcher_who_has_stopped_reading_delays_nobody_and_catches_up_at_once(club):
    await club.open()
    watcher, player = Line(), Line()
    player.reading.set()
    viewers = (watcher, None), (player, club.players[0])
    tasks = [
        asyncio.create_task(_Connection(line, None, club.live, who).run()) for line, who in viewers
    ]
    async with asyncio.timeout(60):
        first = (await watcher.tables.get())["number"]
        for _ in range(5):
            await club.play()
            await club.act(club.live.table.match.game.actor, "roll")
            while (await player.tables.get())["number"] < club.live.table.number:
                pass
        assert watcher.tables.empty()
        watcher.reading.set()
        missed = (await watcher.tables.get())["events"]
    assert [event["number"] for event in missed] == list(range(first, first + 10))
    for task in tasks:
        task.cancel()
