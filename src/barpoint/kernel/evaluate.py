"""Judging a board without search, and choosing plays by that judgement."""

from typing import NamedTuple

import numpy as np

from .arrays import TRAITS, Bytes, Floats, Record, new_record
from .bearoff import Bearoff, is_bearoff, look_up
from .bits import at_least, copy_board, differences, flip_board, hash_board
from .board import (
    BOARD,
    CHECKERS,
    HIGH_DIE,
    IN_PLAY,
    LOSS,
    LOW_DIE,
    OFF,
    OTHER,
    OUTCOMES,
    ROLLS,
    has_contact,
    opposite,
)
from .compiler import helper, kernel
from .cube import VALUES
from .inputs import INPUTS, encode
from .learned_cube import CUBE_INPUTS
from .network import ACTIVATIONS, Network, forward, restart, softmax
from .plays import PLAY_ROWS, list_plays
from .pruner import LOGIT, PRUNER_INPUTS, SCORES, Pruner, look_at, score_plays, take_best
from .vectors import PRUNER_UNITS

JUDGEMENT = OUTCOMES + TRAITS  # the main network's outputs
SIZES = {
    "main": (INPUTS, 768, 256, 128, JUDGEMENT),
    "pruner": (PRUNER_INPUTS, PRUNER_UNITS, 1),
    "cube": (CUBE_INPUTS, 64, 64, 1),
}

_DEEP = IN_PLAY >> 19 << 19  # the bar and the other side's home: where a backgammon is lost

# One board in six that a turn's 21 rolls lead to has been judged already for another roll.
_JUDGED = np.dtype(
    [("board", np.uint8, BOARD), ("chances", np.float32, JUDGEMENT), ("era", np.int64)]
)
_MOST_JUDGED = 128

WORKSPACE = np.dtype(
    [
        ("plays", np.uint8, (PLAY_ROWS, BOARD)),
        ("activations", ACTIVATIONS),
        ("cube_activations", ACTIVATIONS),
        ("judged", _JUDGED, _MOST_JUDGED),  # by hash
        ("pruning", SCORES),
        ("after", np.uint8, BOARD),
        ("reply", np.uint8, BOARD),
        ("chances", np.float32, JUDGEMENT),
        ("replies", np.float32, (ROLLS, JUDGEMENT)),
        ("values", np.float64, VALUES),
        ("era", np.int64),
        ("evaluations", np.int64),
    ]
)


class Brain(NamedTuple):
    """All that is read, and never written, in judging a board. Threads share one."""

    network: Network
    pruner: Pruner
    cube: Network  # with no layers where the weights have learned nothing of the cube
    bearoff: Bearoff
    most_plays: int  # the network judges at most this many of a roll's plays,
    margin: float  # and only those that the pruner scores within this many logits of its best


def new_workspace() -> Record:
    """Scratch memory for one thread."""
    return new_record(WORKSPACE)


@helper
def begin(brain: Brain, work: Record) -> None:
    """Forget earlier boards, so that what follows does not depend on which thread does it."""
    restart(brain.network, work.activations)
    restart(brain.cube, work.cube_activations)
    work.era += 1


@helper
def _merge(out: Floats, impossible: int) -> None:
    out[impossible - 1] += out[impossible]
    out[impossible] = 0


@helper
def _rule_out(out: Floats, board: Bytes) -> None:
    """Move the chance of each outcome that can no longer happen to the next smaller one."""
    contact, occupied = has_contact(board), at_least(board, 1)
    for loser, single in ((OTHER, 0), (0, LOSS)):
        if board[loser + OFF] or not (contact or occupied >> loser & _DEEP):
            _merge(out, single + 2)
        if board[loser + OFF]:
            _merge(out, single + 1)


@helper
def is_over(board: Bytes) -> bool:
    """Whether the side that has just moved has won."""
    return bool(board[OTHER + OFF] == CHECKERS)


@helper
def judge(out: Floats, brain: Brain, work: Record, board: Bytes) -> None:
    """Write the chances of the six outcomes for the side on roll. Call `begin` once before."""
    if is_over(board):
        for outcome in range(OUTCOMES):
            out[outcome] = 0
        out[LOSS + (0 if board[OFF] else 2 if at_least(board, 1) & _DEEP else 1)] = 1
    elif is_bearoff(board):
        look_up(out, brain.bearoff, board)
    else:
        known = work.judged[hash_board(board) % _MOST_JUDGED]
        if known.era != work.era or differences(known.board, board):
            encode(work.activations.inputs[:], board)
            forward(brain.network, work.activations)
            outputs = work.activations.outputs[:]
            softmax(known.chances[:OUTCOMES], outputs)
            for trait in range(OUTCOMES, JUDGEMENT):
                known.chances[trait] = outputs[trait]
            _rule_out(known.chances[:], board)
            copy_board(known.board, board)
            known.era = work.era
            work.evaluations += 1
        for outcome in range(len(out)):
            out[outcome] = known.chances[outcome]


@helper
def mover_value(chances: Floats, payoffs: Floats) -> float:
    """What a board is worth to the side that has just moved, given the replier's chances."""
    value = 0.0
    for outcome in range(OUTCOMES):
        value += chances[outcome] * payoffs[opposite(outcome)]
    return value


@helper
def choose(
    after: Bytes, out: Floats, brain: Brain, work: Record, board: Bytes, roll: int, payoffs: Floats
) -> None:
    """Play a roll: write the best board, turned to the replier, and the replier's chances.

    The pruner must have looked at `board`.
    """
    count = list_plays(work.plays[:], board, HIGH_DIE[roll], LOW_DIE[roll])
    score_plays(brain.pruner, work.pruning, board, work.plays[:], count)
    exact = is_bearoff(board)  # the pruner is not trained there, and looking up is cheap
    best, floor = -np.inf, 0.0
    for rank in range(count if exact else min(count, brain.most_plays)):
        index, score = (rank, 0) if exact else take_best(work.pruning, count)
        if rank == 0:
            floor = score - brain.margin * LOGIT
        elif score < floor:
            break
        flip_board(work.reply, work.plays[index])
        judge(work.chances[:], brain, work, work.reply[:])
        value = mover_value(work.chances[:], payoffs)
        if value > best:
            best = value
            flip_board(after, work.plays[index])
            for outcome in range(JUDGEMENT):
                out[outcome] = work.chances[outcome]


@helper
def expand(
    afters: Bytes, chances: Floats, brain: Brain, work: Record, board: Bytes, payoffs: Floats
) -> None:
    """Play each of the 21 rolls: write the boards, turned to the replier, and their chances."""
    begin(brain, work)
    look_at(brain.pruner, work.pruning, board)
    for roll in range(ROLLS):
        choose(afters[roll], chances[roll], brain, work, board, roll, payoffs)


@kernel
def judge_boards(out: Floats, brain: Brain, work: Record, boards: Bytes) -> None:
    """Write each board's chances, for its side on roll."""
    begin(brain, work)
    for index in range(len(boards)):
        judge(out[index], brain, work, boards[index])
