"""Results of recent searches."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float64]


class Memo:
    """Rows by key, for any number of threads. The oldest are forgotten first."""

    def __init__(self, capacity: int = 1 << 14) -> None:
        self._capacity = capacity
        self._rows: OrderedDict[Hashable, Rows] = OrderedDict()
        self._lock = threading.Lock()

    def rows(self, keys: Sequence[Hashable], compute: Callable[[list[int]], Rows]) -> Rows:
        """A row for each key. `compute` is given the indices of the keys that are not known."""
        with self._lock:
            known = {i: self._rows[key] for i, key in enumerate(keys) if key in self._rows}
        if missing := [index for index in range(len(keys)) if index not in known]:
            known.update(zip(missing, compute(missing), strict=True))
            with self._lock:
                self._rows.update((keys[index], known[index]) for index in missing)
                while len(self._rows) > self._capacity:
                    self._rows.popitem(last=False)
        return np.array([known[index] for index in range(len(keys))])
