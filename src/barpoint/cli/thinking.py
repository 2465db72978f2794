"""What the commands that ask the engine have in common."""

import os
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

CHANCES = {
    "win": "Win",
    "win_gammon": "Gammon",
    "win_backgammon": "Backg.",
    "lose_gammon": "Lose g.",
    "lose_backgammon": "Lose bg.",
}


@contextmanager
def search_threads(most: int | None) -> Iterator[Executor | None]:
    """A pool for the search, or None where one thread is all that there is to have."""
    cores = os.cpu_count() or 1
    threads = min(most or cores, cores)
    if threads == 1:
        yield None
        return
    pool = ThreadPoolExecutor(threads)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def depth_name(plies: int) -> str:
    return f"{plies}-ply ({plies + 1}-ply in eXtreme Gammon's count)"


def chance_headings() -> str:
    return "".join(f"{heading:>9}" for heading in CHANCES.values())


def chance_columns(row: Mapping[str, Any]) -> str:
    return "".join(f"{row[field]:>9.1%}" for field in CHANCES)
