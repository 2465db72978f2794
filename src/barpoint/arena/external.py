"""The engine as GNU Backgammon's external player: a line comes in, and a line goes back."""

import errno
import socketserver
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import suppress
from typing import BinaryIO, cast

from barpoint import BarpointError, Beaver, Double, Drop, Game, InvalidError, Offer, Play, Take
from barpoint.engine import Level, choose_action

from .fibs import write_play

LOOPBACK = "127.0.0.1"
MAX_LINE_BYTES = 4096

_WORDS = {type(None): "roll", Double: "double", Take: "take", Drop: "drop", Beaver: "beaver"}


def answer(game: Game, level: Level, executor: Executor | None = None) -> str:
    if game.cube.offer is Offer.BEAVER:  # the line does not say whether it is ours or a raccoon
        return "take"
    action = choose_action(game, level, executor=executor)
    return write_play(action) if isinstance(action, Play) else _WORDS[type(action)]


class ExternalServer(socketserver.ThreadingTCPServer):
    """Answers each line of any number of connections with `reply`."""

    daemon_threads = True
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port
    request_queue_size = 64

    def __init__(self, port: int, reply: Callable[[str], str]) -> None:
        self.reply = reply
        try:
            super().__init__((LOOPBACK, port), _Connection)
        except OSError as error:
            is_taken = error.errno == errno.EADDRINUSE
            raise InvalidError("port_taken", port=port, is_taken=is_taken) from None

    @property
    def port(self) -> int:
        return int(self.server_address[1])


class _Connection(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True

    def handle(self) -> None:
        reply = cast(ExternalServer, self.server).reply
        with suppress(ConnectionError):
            for line in _lines(cast(BinaryIO, self.rfile)):
                try:
                    text = reply(line)
                except BarpointError as error:
                    text = f"Error: {error.message}"
                self.wfile.write(f"{text}\n".encode())


def _lines(stream: BinaryIO) -> Iterator[str]:
    """GNU Backgammon follows each newline with a NUL, which therefore starts the next line."""
    while chunk := stream.readline(MAX_LINE_BYTES):
        line = chunk
        while len(chunk) == MAX_LINE_BYTES and not chunk.endswith(b"\n"):
            chunk = stream.readline(MAX_LINE_BYTES)  # the start is enough to refuse it
        if text := line.decode("utf-8", errors="replace").strip("\0 \t\r\n"):
            yield text
