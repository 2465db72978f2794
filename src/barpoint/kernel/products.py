"""Matrix products for fitting, which skip the zeros of their left side.

Inputs, activations and errors are mostly zeros, so these beat a dense BLAS several times over.
The right side is rounded to half precision, as the weights are in play.
"""

import numpy as np

from .arrays import Floats, Halves, Rows, aligned_empty, wide
from .compiler import kernel
from .network import add_rows
from .vectors import LANES, keep_where_positive, list_nonzero, store_halves

_CHUNK = 256  # examples whose errors fit in the second-level cache together


def padded(matrix: Floats) -> Floats:
    """The same rows, contiguous, with zeros added up to a whole number of vectors."""
    if spare := -matrix.shape[1] % LANES:
        matrix = np.pad(matrix, ((0, 0), (0, spare)))
    return np.ascontiguousarray(matrix, np.float32)


def product(
    left: Floats, right: Floats, bias: Floats, *, rectify: bool = False, where: Floats | None = None
) -> Floats:
    """left @ right + bias, kept only `where` is positive, or with `rectify` where it is itself.

    `left`, `where` and the result are padded.
    """
    right = padded(right)
    halves = aligned_empty(right.size, np.uint16)
    out = aligned_empty((len(left), right.shape[1]), np.float32)
    gate = where if where is not None else out if rectify else out[:0]
    rows = np.empty(left.shape[1] + LANES, np.int32)
    _product(out, left, right, padded(bias[None])[0], gate, halves, rows)
    return out


def transposed_product(left: Floats, right: Floats) -> Floats:
    """left.T @ right, for padded matrices with a row for each example."""
    out = aligned_empty((left.shape[1], right.shape[1]), np.float32)
    out[:] = 0
    halves = aligned_empty(_CHUNK * right.shape[1], np.uint16)
    shape = left.shape[1], _CHUNK + LANES  # rows of a power of two would share cache sets
    examples, values = np.empty(shape, np.int32), np.empty(shape, np.float32)
    lists = np.empty((2, left.shape[1] + LANES), np.int32)
    for first in range(0, len(left), _CHUNK):
        chunk = slice(first, first + _CHUNK)
        _add_transposed(out, left[chunk], right[chunk], halves, examples, values, lists)
    return out


@kernel
def _product(
    out: Floats, left: Floats, right: Floats, bias: Floats, gate: Floats, halves: Halves, rows: Rows
) -> None:
    store_halves(halves, right, right.size)
    for example in range(len(left)):
        sums = out[example]
        count = list_nonzero(rows, left[example], left.shape[1])
        add_rows(sums, bias, halves, len(sums), left[example], rows, count)
        if len(gate):
            keep_where_positive(sums, gate[example], len(sums))


@kernel
def _add_transposed(
    out: Floats,
    left: Floats,
    right: Floats,
    halves: Halves,
    examples: Rows,
    values: Floats,
    lists: Rows,
) -> None:
    store_halves(halves, right, right.size)
    units, counts = lists[0], lists[1]
    for unit in range(len(out)):
        counts[unit] = 0
    for example in range(len(left)):
        for index in range(list_nonzero(units, left[example], len(out))):
            unit = units[index]
            examples[unit, counts[unit]] = example
            values[unit, example] = left[example, unit]
            counts[unit] += 1
    for unit in range(len(out)):
        sums = out[unit]
        add_rows(sums, sums, halves, len(sums), values[unit], examples[unit], wide(counts[unit]))
