"""Running the server until it is stopped."""

from __future__ import annotations

import contextlib
import socket
import sys

import uvicorn

from barpoint.server.app import create_app
from barpoint.server.limits import MAX_SOCKET_MESSAGE_BYTES, MAX_SOCKETS
from barpoint.server.services import Services


def run(services: Services, listener: socket.socket) -> None:
    _allow_many_sockets()
    config = uvicorn.Config(
        create_app(services),
        log_level="warning",
        access_log=False,
        ws="websockets-sansio",
        # Far enough above our own limit that a message over it is refused with a sentence.
        ws_max_size=16 * MAX_SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=3,
    )
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (max(soft, min(2 * MAX_SOCKETS, hard)), hard)
            )
