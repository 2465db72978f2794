"""A tiny network that ranks a roll's plays, so that the main one judges only the best few.

Its inputs depend on one slot each, so its first layer is a table with a row for each count on
each slot, and a play is scored from the few slots that it changes.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..arrays import Bytes, Floats, Halves, Record, aligned_copy, wide
from ..bits import at_least, differences, lowest_bit
from ..compiler import helper
from ..vectors import add_rows_128
from .board import BOARD, PINNED
from .inputs import RAW, encode_raw
from .plays import NODES

PRUNER_INPUTS = 2 * RAW
UNITS = 128

_COUNTS = PINNED + 1
_TAKEN = np.float32(-np.inf)

SCORES = np.dtype(
    [
        ("before", np.float32, UNITS),
        ("after", np.float32, UNITS),
        ("signs", np.float32, BOARD * _COUNTS),
        ("rows", np.int32, 2 * BOARD),
        ("scores", np.float32, NODES),
    ]
)


class Pruner(NamedTuple):
    table: Halves
    biases: Floats
    output: Floats


def pack_pruner(layers: Sequence[Floats]) -> Pruner:
    hidden, output = layers
    boards = np.kron(np.eye(BOARD), np.arange(_COUNTS)[:, None]).astype(np.uint8)
    inputs = np.empty((len(boards), PRUNER_INPUTS), np.float32)
    encode_raw(inputs, boards)
    table = (inputs @ hidden[:-1]).astype(np.float16).view(np.uint16).ravel()
    return Pruner(aligned_copy(table), aligned_copy(hidden[-1]), aligned_copy(output[:-1, 0]))


@helper
def _list_rows(memory: Record, board: Bytes, slots: int, sign: float, count: int) -> int:
    while slots:
        slot = lowest_bit(slots)
        slots &= slots - 1
        row = slot * _COUNTS + board[slot]
        memory.rows[count], memory.signs[row] = row, sign
        count += 1
    return count


@helper
def score_plays(pruner: Pruner, memory: Record, tree: Record, count: int) -> None:
    """Score the plays that have just been listed."""
    board, table, signs, rows = tree.boards[0], pruner.table, memory.signs, memory.rows
    listed = _list_rows(memory, board, at_least(board, 1), 1.0, wide(0))
    add_rows_128(memory.before, pruner.biases, table, UNITS, signs, rows, listed)
    for index in range(count):
        result = tree.boards[tree.results[index]]
        changed = differences(board, result)
        listed = _list_rows(memory, board, changed, -1.0, wide(0))
        listed = _list_rows(memory, result, changed, 1.0, listed)
        add_rows_128(memory.after, memory.before, table, UNITS, signs, rows, listed)
        score = np.float32(0)
        for unit in range(UNITS):
            score += (memory.after[unit] + abs(memory.after[unit])) * pruner.output[unit]
        memory.scores[index] = score * np.float32(0.5)


@helper
def take_best(memory: Record, count: int) -> tuple[int, float]:
    """The best play not yet taken, and its score."""
    best, top = 0, _TAKEN
    for index in range(count):
        if memory.scores[index] > top:
            best, top = index, memory.scores[index]
    memory.scores[best] = _TAKEN
    return best, float(top)
