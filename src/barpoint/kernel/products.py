"""Matrix products for fitting, which skip the zeros of their left side.

Inputs, activations and errors are mostly zeros, so these beat a dense BLAS several times over.
The right side is rounded to half precision, as the weights are in play. Every matrix is `padded`.
"""

import numpy as np

from .arrays import Floats, Halves, Rows, aligned_empty, wide
from .compiler import kernel
from .network import add_rows
from .vectors import LANES, list_nonzero, store_halves

_CHUNK = 256  # examples whose errors fit in the second-level cache together


def padded(matrix: Floats) -> Floats:
    """The same rows, contiguous, with zeros added up to a whole number of vectors."""
    if spare := -matrix.shape[1] % LANES:
        matrix = np.pad(matrix, ((0, 0), (0, spare)))
    return np.ascontiguousarray(matrix, np.float32)


def halved(matrix: Floats) -> Halves:
    matrix = padded(matrix)
    halves = aligned_empty(matrix.shape, np.uint16)
    _halve(halves, matrix)
    return halves


def product(left: Floats, right: Halves, bias: Floats, power: int = 0) -> Floats:
    """left @ right + bias; with a `power` of 1 or 2, rectified and raised to it."""
    out = aligned_empty((len(left), right.shape[1]), np.float32)
    _product(out, left, right.ravel(), bias, power, np.empty(left.shape[1] + LANES, np.int32))
    return out


@kernel
def pass_back(errors: Floats, units: Floats, squared: bool, penalties: Floats) -> None:
    """Turn the errors of rectified units into those of their sums, with a penalty on firing."""
    for example in range(len(errors)):
        error, unit = errors[example], units[example]
        for index in range(len(error)):
            slope = np.float32(2) * np.sqrt(unit[index]) if squared else np.float32(1)
            passed = slope * error[index] + penalties[index]
            error[index] = passed if unit[index] > 0 else np.float32(0)


def transposed_product(left: Floats, right: Floats) -> Floats:
    """left.T @ right, for matrices with a row for each example."""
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
def _halve(halves: Halves, matrix: Floats) -> None:
    store_halves(halves, matrix, matrix.size)


@kernel
def _product(
    out: Floats, left: Floats, right: Halves, bias: Floats, power: int, rows: Rows
) -> None:
    for example in range(len(left)):
        sums = out[example]
        count = list_nonzero(rows, left[example], left.shape[1])
        add_rows(sums, bias, right, len(sums), left[example], rows, count)
        for index in range(len(sums) if power else 0):
            fired = sums[index] if sums[index] > 0 else np.float32(0)
            sums[index] = fired * fired if power == 2 else fired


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
