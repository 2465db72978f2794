"""A TCP relay in front of a test's server, which fails in the ways that networks do."""

import asyncio
import threading
from contextlib import suppress


class Relay:
    """Stands in for a `Server` wherever a `url` and a `token` are wanted."""

    def __init__(self, server):
        self._server_port, self.token = int(server.port), server.token
        self._links = {}  # the task that carries each connection, and its two ends
        self._forgotten = set()
        self._refusing = False
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._carry, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def stall(self):
        """Holds every byte, on new connections too, and tells neither end."""
        self._run(self._set(flowing=False, refusing=False))

    def drop(self):
        """Breaks every connection, and each new one as it comes."""
        self._run(self._set(flowing=False, refusing=True))

    def forget(self):
        """The open connections go silent for good, as when a router restarts. New ones work."""
        self._run(self._forget())

    def restore(self):
        """Ends a stall or a drop. The bytes that were held arrive."""
        self._run(self._set(flowing=True, refusing=False))

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _set(self, *, flowing, refusing):
        self._refusing = refusing
        self._flowing.set() if flowing else self._flowing.clear()
        if refusing:
            for link in self._links:
                link.cancel()
            await asyncio.gather(*self._links, return_exceptions=True)

    async def _forget(self):
        self._forgotten.update(self._links)

    async def _carry(self, from_client, to_client):
        link, ends = asyncio.current_task(), [to_client]
        self._links[link] = ends
        with suppress(OSError, asyncio.CancelledError):
            if not self._refusing:
                from_server, to_server = await asyncio.open_connection(
                    "127.0.0.1", self._server_port
                )
                ends.append(to_server)
                await asyncio.gather(
                    self._copy(link, from_client, to_server),
                    self._copy(link, from_server, to_client),
                )
        del self._links[link]
        for end in ends:
            end.close()

    async def _copy(self, link, reader, writer):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                await self._until_open(link)
                writer.write(data)
                await writer.drain()
        await self._until_open(link)
        writer.close()

    async def _until_open(self, link):
        await self._flowing.wait()
        if link in self._forgotten:
            await asyncio.Future()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.drop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
