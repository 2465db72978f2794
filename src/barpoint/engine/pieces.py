"""Sharing out a long job, so that its result does not depend on who did which piece."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future, wait
from typing import TypeVar

Piece = TypeVar("Piece")
Done = TypeVar("Done")

_MOST_WAITING = 512  # enough to keep a large cluster busy, in little memory
_WAKE_SECONDS = 0.2  # Windows hears Ctrl-C only between waits


def in_order(
    work: Callable[[Piece], Done], pieces: Iterable[Piece], executor: Executor | None
) -> Generator[Done, None, None]:
    """The result of each piece, in turn. Closing the generator cancels the work not yet begun."""
    if executor is None:
        yield from map(work, pieces)
        return
    waiting: deque[Future[Done]] = deque()
    try:
        for piece in pieces:
            waiting.append(executor.submit(work, piece))
            if len(waiting) == _MOST_WAITING:
                yield _take_first(waiting)
        while waiting:
            yield _take_first(waiting)
    finally:
        for future in waiting:
            future.cancel()


def _take_first(waiting: deque[Future[Done]]) -> Done:
    done = awaited(waiting[0])  # it stays in the queue, to be cancelled on Ctrl-C
    waiting.popleft()
    return done


def awaited(future: Future[Done]) -> Done:
    while not future.done():
        wait([future], _WAKE_SECONDS)
    return future.result()


def split(count: int, size: int) -> Iterable[range]:
    """The numbers below `count`, in runs of `size`."""
    return (range(first, min(first + size, count)) for first in range(0, count, size))
