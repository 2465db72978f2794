"""The most recent examples, from which batches are drawn."""

from typing import Any, Generic, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Examples = TypeVar("Examples", bound=tuple[NDArray[Any], ...])  # a named tuple of columns


class Replay(Generic[Examples]):
    """A ring of examples, each a row of several arrays. It takes memory only as it fills."""

    def __init__(self, capacity: int, like: Examples) -> None:
        self._capacity, self._kind = capacity, cast(Any, type(like))
        self._columns: list[NDArray[Any]] = [
            np.zeros((capacity, *column.shape[1:]), column.dtype) for column in like
        ]
        self.added = 0

    def add(self, examples: Examples, chosen: NDArray[np.bool_] | slice = slice(None)) -> None:
        rows = np.arange(self.added, self.added + len(examples[0][chosen])) % self._capacity
        for stored, column in zip(self._columns, examples, strict=True):
            stored[rows] = column[chosen]
        self.added += len(rows)

    def draw(self, count: int, share: float, rng: np.random.Generator) -> Examples:
        """`count` examples from the newest `share` of all that were added, or none if none were."""
        window = min(round(min(share, 1) * self.added), self._capacity)
        ages = rng.integers(max(window, 1), size=count if self.added else 0)
        rows = (self.added - 1 - ages) % self._capacity
        return cast(Examples, self._kind(*(column.take(rows, axis=0) for column in self._columns)))
