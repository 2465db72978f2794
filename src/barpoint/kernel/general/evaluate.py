"""Judging a board without search, and playing throws by that judgement."""

from typing import NamedTuple

import numpy as np

from ..arrays import Bytes, Floats, Ints, Record
from ..bits import copy_board, flip_board
from ..compiler import helper, kernel
from ..network import ACTIVATIONS, Network, forward, restart, softmax
from .board import BOARD
from .endings import MOST_OUTCOMES, UNFINISHED, ending, opposite, rule_out, settle
from .inputs import encode
from .plays import TREE, is_played_in_full, list_plays
from .pruner import SCORES, Pruner, score_plays, take_best

NAMED = -1  # in place of a throw: whichever double is best

# Where a turn leads.
OUTLOOK = np.dtype(
    [
        ("board", np.uint8, BOARD),  # turned to the side that rolls next
        ("chances", np.float32, MOST_OUTCOMES),  # for that side
        ("value", np.float32),  # to the side that moved
        ("again", np.int32),  # whether they are the same side
    ]
)

WORKSPACE = np.dtype(
    [
        ("tree", TREE),
        ("pruning", SCORES),
        ("activations", ACTIVATIONS),
        ("halfway", np.uint8, BOARD),
        ("trial", OUTLOOK),
    ]
)


class Brain(NamedTuple):
    """All that is read, and never written, in judging a board. Threads share one."""

    network: Network
    pruner: Pruner
    most_plays: int  # the network judges at most this many of a roll's plays,
    margin: float  # and only those that the pruner scores within this many logits of its best


@helper
def judge(out: Floats, brain: Brain, work: Record, rules: Record, board: Bytes) -> None:
    """Write the chance of each outcome for the side on roll. Call `restart` once before."""
    if not settle(out, rules, board):
        encode(work.activations.inputs[:], rules, board)
        forward(brain.network, work.activations)
        softmax(out[: 2 * rules.multiples + 1], work.activations.outputs[:])
        rule_out(out, rules, board)


@helper
def try_result(
    brain: Brain, work: Record, rules: Record, payoffs: Floats, result: Bytes, again: bool
) -> None:
    """Fill `work.trial` for a board in the mover's view."""
    trial = work.trial
    if again:
        copy_board(trial.board, result)
    else:
        flip_board(trial.board, result)
    judge(trial.chances[:], brain, work, rules, trial.board[:])
    value = 0.0
    for outcome in range(len(payoffs)):
        value += payoffs[outcome] * trial.chances[outcome if again else opposite(rules, outcome)]
    trial.value, trial.again = value, again


@helper
def keep(out: Record, outlook: Record) -> None:
    copy_board(out.board, outlook.board)
    out.value, out.again = outlook.value, outlook.again
    for outcome in range(MOST_OUTCOMES):
        out.chances[outcome] = outlook.chances[outcome]


@helper
def _improve(
    out: Record, brain: Brain, work: Record, rules: Record, payoffs: Floats, count: int, again: bool
) -> None:
    """Replace `out` by the best of the plays just listed, if that is better."""
    tree, floor = work.tree, 0.0
    score_plays(brain.pruner, work.pruning, tree, count)
    for rank in range(min(count, brain.most_plays)):
        index, score = take_best(work.pruning, count)
        if rank == 0:
            floor = score - brain.margin
        elif score < floor:
            break
        try_result(brain, work, rules, payoffs, tree.boards[tree.results[index]], again)
        if work.trial.value > out.value:
            keep(out, work.trial)


@helper
def play_throw(
    out: Record,
    brain: Brain,
    work: Record,
    rules: Record,
    payoffs: Floats,
    board: Bytes,
    throw: int,
) -> None:
    """Play a throw, and the named double that it earns. In a finished game nothing moves."""
    if ending(rules, board) != UNFINISHED:
        try_result(brain, work, rules, payoffs, board, True)
        keep(out, work.trial)
        return
    copy_board(work.halfway, board)
    # Stage 0 is the throw. The rest are the six doubles, of which the best is kept.
    for stage in range(throw == NAMED, 7):
        if stage <= 1:
            out.value = -np.inf
        dice = rules.doubles[stage - 1] if stage else throw
        count = list_plays(work.tree, rules, work.halfway[:], dice)
        # A throw that earns a double is judged with its player to move again, as they will.
        again = is_played_in_full(work.tree) and (stage > 0 or throw == rules.bonus_throw)
        _improve(out, brain, work, rules, payoffs, count, again)
        if stage == 0:
            if not again or ending(rules, out.board[:]) != UNFINISHED:
                return
            copy_board(work.halfway, out.board)


@kernel
def judge_boards(out: Floats, brain: Brain, work: Record, rules: Record, boards: Bytes) -> None:
    """Write each board's chances, for its side on roll."""
    restart(brain.network, work.activations)
    for index in range(len(boards)):
        judge(out[index], brain, work, rules, boards[index])


@kernel
def look_ahead(
    out: Record,
    brain: Brain,
    work: Record,
    rules: Record,
    payoffs: Floats,
    boards: Bytes,
    throws: Ints,
) -> None:
    """Write an OUTLOOK for each board and throw. Each board has its own row of payoffs."""
    for index in range(len(boards)):
        restart(brain.network, work.activations)
        for column in range(len(throws)):
            outlook, throw = out[index, column], throws[column]
            play_throw(outlook, brain, work, rules, payoffs[index], boards[index], throw)
