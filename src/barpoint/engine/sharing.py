"""Sharing rows of work among threads, for jobs as short as a millisecond."""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress

_CORES = os.cpu_count() or 1
_MOST_IN_PIECE = 256  # some 20 ms of a search, after which Ctrl-C is heard


def share_out(work: Callable[[slice], None], rows: int, executor: Executor | None) -> None:
    """Call `work` on pieces that together cover the rows."""
    if executor is None or rows == 1:
        for first in range(0, rows, _MOST_IN_PIECE):
            work(slice(first, first + _MOST_IN_PIECE))
        return
    pieces = _shrinking_pieces(rows)

    # A thread helps itself to pieces, since a future for each would cost more than a small one.
    def drain() -> None:
        while piece := _next(pieces):
            work(piece)

    try:
        for thread in [executor.submit(drain) for _ in range(min(_CORES, len(pieces)))]:
            thread.result()
    finally:
        pieces.clear()


def _next(pieces: deque[slice]) -> slice | None:
    with suppress(IndexError):
        return pieces.popleft()
    return None


def _shrinking_pieces(rows: int) -> deque[slice]:
    """Large pieces first and small ones last, so that the threads finish together."""
    pieces, first = deque[slice](), 0
    while first < rows:
        size = min(max((rows - first) // (2 * _CORES), 1 + rows // 64), _MOST_IN_PIECE)
        pieces.append(slice(first, first + size))
        first += size
    return pieces
