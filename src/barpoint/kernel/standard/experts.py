"""Which of several networks judges a board. Each learns one kind of position.

The errors of one network largely cancel between the plays of a roll, and those of two do not. So
the kind goes by the points that the side on roll has made, which the play before cannot change.
Only a second anchor of the side that played is let in, for backgames are a game of their own.
"""

import numpy as np

from ..arrays import OTHER, Bytes, Ints
from ..bits import at_least, count_bits
from ..compiler import helper, kernel
from .board import FAR_HOME, HOME, OFF, POINTS

EXPERTS = 8
_OPENING, _HOLDING, _MIDPOINT, _OUTFIELD, _HOME, _OFF, _BACKGAME, _FACING_BACKGAME = range(EXPERTS)

_ANCHORS = FAR_HOME | 1 << 18
_MIDPOINTS = 0b111111 << 12


@helper
def expert_for(board: Bytes) -> int:
    stacked = at_least(board, 2)
    made = stacked & POINTS
    if count_bits(made & FAR_HOME) >= 2:
        return _BACKGAME
    if count_bits(stacked >> OTHER & FAR_HOME) >= 2:
        return _FACING_BACKGAME
    if board[OFF]:
        return _OFF
    if made & _ANCHORS:
        return _OPENING if made & _MIDPOINTS else _HOLDING
    return _MIDPOINT if made & _MIDPOINTS else _OUTFIELD if made & ~HOME else _HOME


def experts_for(boards: Bytes) -> Ints:
    experts = np.empty(len(boards), np.int64)
    _choose(experts, boards)
    return experts


@kernel
def _choose(out: Ints, boards: Bytes) -> None:
    for index in range(len(boards)):
        out[index] = expert_for(boards[index])
