"""Sharing work among an executor's workers, with results in order and memory that stays flat."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Executor, Future
from typing import TypeVar

Label = TypeVar("Label")
Item = TypeVar("Item")
Result = TypeVar("Result")


def split(items: Sequence[Item], plies: int) -> list[Sequence[Item]]:
    """Tasks long enough to be worth sending, and short enough to cancel."""
    size = 8 if plies <= 2 else 1
    return [items[start : start + size] for start in range(0, len(items), size)]


def in_order(
    work: Callable[[Item], Result],
    tasks: Iterable[tuple[Label, Item]],
    executor: Executor | None,
    workers: int | None = None,
) -> Generator[tuple[Label, Result], None, None]:
    """Each label with its item's result. Only a few tasks for each worker are ever waiting."""
    if executor is None:
        yield from ((label, work(item)) for label, item in tasks)
        return
    ahead = 4 * (workers or os.cpu_count() or 1)
    pending = deque[tuple[Label, Future[Result]]]()

    def oldest() -> tuple[Label, Result]:
        result = pending[0][1].result()
        return pending.popleft()[0], result

    try:
        for label, item in tasks:
            pending.append((label, executor.submit(work, item)))
            while pending and (len(pending) >= ahead or pending[0][1].done()):
                yield oldest()
        while pending:
            yield oldest()
    finally:
        for _, future in pending:
            future.cancel()
