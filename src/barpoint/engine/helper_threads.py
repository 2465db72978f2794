"""Threads that join the caller in a short job, if they come in time.

A search may take a few milliseconds, so the caller starts at once and never waits for a thread
to wake. For the same reason it may itself be one of the executor's threads, with no deadlock.
"""

import os
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from typing import Self, TypeVar

Piece = TypeVar("Piece")
Done = TypeVar("Done")


class HelperThreads:
    """Runs `work` on the executor's threads but one, for which the caller stands in."""

    def __init__(self, executor: Executor | None, work: Callable[[], object], pieces: int) -> None:
        self._work: Callable[[], object] | None = work
        self._helpers: list[Future[None]] = []
        if executor:
            # `Executor` has no public way to ask, but the standard pools all keep this.
            threads = getattr(executor, "_max_workers", None) or os.cpu_count() or 1
            self._helpers = [executor.submit(self._help) for _ in range(min(threads, pieces) - 1)]

    def wait(self) -> None:
        """Wait for the helpers that have begun, and raise what they raised."""
        for helper in self._helpers:
            if not helper.cancel():
                helper.result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._work = None  # a busy pool may queue a helper for long, which must keep nothing alive

    def _help(self) -> None:
        if work := self._work:
            work()


def share(
    work: Callable[[Piece], Done], pieces: Sequence[Piece], executor: Executor | None
) -> list[Done]:
    """The result of each piece, found by the caller and by any threads that join it."""
    waiting, done = deque(enumerate(pieces)), dict[int, Done]()

    def take_pieces() -> None:
        while True:
            try:
                number, piece = waiting.popleft()
            except IndexError:
                return
            done[number] = work(piece)

    try:
        with HelperThreads(executor, take_pieces, len(pieces)) as helpers:
            take_pieces()
            helpers.wait()
    finally:
        waiting.clear()
    return [done[number] for number in range(len(pieces))]
