"""Running the server until it is stopped."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import socket
import sys

import uvicorn

from barpoint.server.app import create_app
from barpoint.server.limits import MAX_SOCKET_MESSAGE_BYTES, MAX_SOCKETS
from barpoint.server.listen import allow_open_files
from barpoint.server.memory import collect_when_quiet, return_freed_memory
from barpoint.server.services import Services


class _Server(uvicorn.Server):
    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        collector = asyncio.create_task(collect_when_quiet())
        try:
            await super().serve(sockets)
        finally:
            collector.cancel()


def run(services: Services, listener: socket.socket) -> None:
    allow_open_files(2 * MAX_SOCKETS)
    return_freed_memory()
    config = uvicorn.Config(
        create_app(services),
        log_level="warning",
        access_log=False,
        http="h11",  # the other parser, where it is installed, sets no limit on headers
        ws="websockets-sansio",
        # Far enough above our own limit that a message over it is refused with a sentence.
        ws_max_size=16 * MAX_SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=3,
    )
    # A move takes the interpreter's lock some hundred times, and waits this long for it each time
    # that a review or an import has it.
    sys.setswitchinterval(0.0002)
    gc.freeze()
    gc.enable()
    with contextlib.suppress(KeyboardInterrupt):
        _Server(config).run([listener])
