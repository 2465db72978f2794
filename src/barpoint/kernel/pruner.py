"""A tiny network in 16-bit integers that says which plays are worth the big network's time.

It sees only the checkers, so a play's score comes from the few slots that the play changed.
Scores are logits: their softmax over a roll's plays is the chance that each is the best.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .arrays import Bytes, Floats, Record, aligned_copy, wide
from .bits import at_least, differences
from .board import BOARD, CHECKERS
from .compiler import helper
from .inputs import RAW, encode_raw
from .plays import PLAY_ROWS
from .vectors import PRUNER_UNITS, move_units, rectified_dot

PRUNER_INPUTS = 2 * RAW
_UNIT_SCALE = 256
_OUTPUT_SCALE = 1024
LOGIT = _UNIT_SCALE * _OUTPUT_SCALE  # the score that stands for 1.0
_TAKEN = -(1 << 31)

SCORES = np.dtype(
    [
        ("before", np.int16, PRUNER_UNITS),
        ("after", np.int16, PRUNER_UNITS),
        ("empty", np.uint8, BOARD),
        ("scores", np.int32, PLAY_ROWS),
    ]
)


class Pruner(NamedTuple):
    table: NDArray[np.int16]  # by slot and number of checkers: what they add to each unit
    ends: NDArray[np.int16]  # the units' biases, and their weights in the score


def pack_pruner(layers: Sequence[Floats]) -> Pruner:
    hidden, output = layers
    boards = (
        np.eye(BOARD, dtype=np.uint8)[:, None] * np.arange(CHECKERS + 1, dtype=np.uint8)[:, None]
    )
    inputs = np.empty((BOARD * (CHECKERS + 1), PRUNER_INPUTS), np.float32)
    encode_raw(inputs, boards.reshape(-1, BOARD))
    ends = np.stack([hidden[-1] * _UNIT_SCALE, output[:-1, 0] * _OUTPUT_SCALE])
    return Pruner(_to_int16(inputs @ hidden[:-1] * _UNIT_SCALE), _to_int16(ends))


def _to_int16(values: Floats) -> NDArray[np.int16]:
    return aligned_copy(np.clip(np.rint(values), -32767, 32767).astype(np.int16))


@helper
def look_at(pruner: Pruner, memory: Record, board: Bytes) -> None:
    """Prepare to score plays from `board`."""
    move_units(memory.before, pruner.ends[0], pruner.table, memory.empty, board, at_least(board, 1))


@helper
def score_plays(pruner: Pruner, memory: Record, board: Bytes, plays: Bytes, count: int) -> None:
    for index in range(count):
        play = plays[index]
        move_units(memory.after, memory.before, pruner.table, board, play, differences(board, play))
        memory.scores[index] = rectified_dot(memory.after, pruner.ends[1])


@helper
def take_best(memory: Record, count: int) -> tuple[int, int]:
    """The index and score of the best play that has not been taken yet."""
    best = _TAKEN << 12
    for index in range(count):
        best = max(best, wide(memory.scores[index]) << 12 | index)
    memory.scores[best & 0xFFF] = _TAKEN
    return best & 0xFFF, best >> 12
