"""Sharing out a long job, so that its result does not depend on who did which piece."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, wait
from typing import TypeVar, cast

Piece = TypeVar("Piece")
Done = TypeVar("Done")
Items = TypeVar("Items", bound=Sequence[object])

_MOST_WAITING = 512  # enough to keep a large cluster busy, in little memory
_WAKE_SECONDS = 0.2  # Windows hears Ctrl-C only between waits


def in_order(
    work: Callable[[Piece], Done],
    pieces: Iterable[Piece],
    executor: Executor | None,
    most_waiting: int = _MOST_WAITING,
) -> Generator[Done, None, None]:
    """The result of each piece, in turn. Closing the generator cancels the work not yet begun."""
    if executor is None:
        yield from map(work, pieces)
        return
    waiting: deque[Future[Done]] = deque()
    try:
        for piece in pieces:
            waiting.append(executor.submit(work, piece))
            while waiting and (len(waiting) >= most_waiting or waiting[0].done()):
                yield awaited(waiting[0])
                waiting.popleft()
        while waiting:
            yield awaited(waiting[0])
            waiting.popleft()
    finally:
        for future in waiting:
            future.cancel()


def awaited(future: Future[Done]) -> Done:
    while not future.done():
        wait([future], _WAKE_SECONDS)
    return future.result()


def split(items: Items, size: int) -> Iterator[Items]:
    """The items in runs of `size`."""
    return (cast(Items, items[first : first + size]) for first in range(0, len(items), size))
