"""The most recent examples, from which batches are drawn."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


class Replay:
    """A ring of examples, each a row of several arrays."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._columns: list[NDArray[Any]] = []
        self.added = 0

    def add(self, *columns: NDArray[Any]) -> None:
        if not self._columns:
            self._columns = [np.zeros((self._capacity, *c.shape[1:]), c.dtype) for c in columns]
        rows = np.arange(self.added, self.added + len(columns[0])) % self._capacity
        for stored, column in zip(self._columns, columns, strict=True):
            stored[rows] = column
        self.added += len(rows)

    def draw(self, count: int, window: int, rng: np.random.Generator) -> list[NDArray[Any]]:
        """`count` examples from among the newest `window`."""
        ages = rng.integers(min(window, self.added, self._capacity), size=count)
        rows = (self.added - 1 - ages) % self._capacity
        return [column.take(rows, axis=0) for column in self._columns]
