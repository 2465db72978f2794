"""Judging a board without search, playing throws by that judgement, and one ply of search."""

import numpy as np

from .arrays import AGAIN, Bytes, Doubles, Floats, Ints, Record
from .bits import copy_board, differences, flip_board, hash_board
from .compiler import helper, kernel, routine
from .cube import add_reply, opposite
from .model import (
    BEARING_OFF,
    NAMED,
    OVER,
    GameModel,
    Limits,
    assess,
    list_results,
    stage_of,
    value_leaf,
)
from .network import restart
from .pruner import forget, shortlist
from .workspace import MOST_JUDGED


@helper
def begin(model: GameModel, work: Record) -> None:
    """Forget earlier boards, so that what follows does not depend on which thread does it."""
    restart(model.network, work.activations)
    work.expert = 0
    forget(model.pruner, work.pruning)
    work.era += 1


@helper
def judge(model: GameModel, work: Record, turn: Record) -> None:
    """Write the chances of a turn's board. Call `begin` once before."""
    board = turn.board[:]
    known = work.judged[hash_board(board) % MOST_JUDGED]
    stage = stage_of(model, work, board)
    is_new = stage >= BEARING_OFF or known.era != work.era or differences(known.board, board) != 0
    if is_new:
        assess(model, work, turn.chances[:], board, stage)
    if stage < BEARING_OFF:
        source, copy = (turn.chances, known.chances) if is_new else (known.chances, turn.chances)
        for index in range(len(copy)):
            copy[index] = source[index]
        copy_board(known.board, board)
        known.era = work.era
        work.evaluations += is_new


@helper
def cubeless_worth(chances: Floats | Doubles, payoffs: Floats, again: bool) -> float:
    """What the chances of the side on roll are worth to the side that has just moved."""
    worth = 0.0
    for outcome in range(len(payoffs)):
        worth += chances[outcome] * payoffs[outcome if again else opposite(outcome, len(payoffs))]
    return worth


@helper
def hand_over(board: Bytes, result: Bytes, again: bool) -> bool:
    """Write a play's result as the side that acts next sees it; return whether it is the mover."""
    if not (again or result[AGAIN]):
        flip_board(board, result)
        return False
    copy_board(board, result)
    board[AGAIN] = 0
    return True


@helper
def list_likely(
    model: GameModel, work: Record, board: Bytes, throw: int, is_named: bool, limits: Limits
) -> tuple[int, bool]:
    """As `list_results`, but count only the promising ones, which `work.pruning.order` names."""
    count, again = list_results(model, work, board, throw, is_named)
    if count > 1 and stage_of(model, work, board) < BEARING_OFF:
        return shortlist(model.pruner, work.pruning, board, work.plays[:], count, limits), again
    for index in range(count):  # the pruner is not trained on bear-offs, and looking up is cheap
        work.pruning.order[index] = index
    return count, again


@helper
def play_throw(
    model: GameModel,
    work: Record,
    turn: Record,
    board: Bytes,
    throw: int,
    payoffs: Floats,
    limits: Limits,
) -> None:
    """Play a throw, and the named double that it earns. The turn's values are left as they were."""
    trying = work.trying
    copy_board(work.halfway, board)
    # Step 0 is the throw. The rest are the six doubles, of which the best is kept.
    for step in range(throw == NAMED, 7):
        if step <= 1:
            turn.worth = -np.inf
        dice = model.rules.doubles[step - 1] if step else throw
        count, again = list_likely(model, work, work.halfway[:], dice, step > 0, limits)
        for rank in range(count):
            goes_on = hand_over(trying.board[:], work.plays[work.pruning.order[rank]], again)
            judge(model, work, trying)
            worth = cubeless_worth(trying.chances[:], payoffs, goes_on)
            if not worth <= turn.worth:  # even if not a number, lest an earlier board be kept
                turn.worth, turn.again = worth, goes_on
                copy_board(turn.board, trying.board)
                for index in range(len(turn.chances)):
                    turn.chances[index] = trying.chances[index]
        if step == 0:
            if not again or stage_of(model, work, turn.board[:]) == OVER:
                return
            copy_board(work.halfway, turn.board)


@routine
def value_board(model: GameModel, work: Record, stakes: Record, board: Bytes, side: int) -> None:
    """Fill `work.trying` for a board, without search. Call `begin` once before."""
    turn = work.trying
    copy_board(turn.board, board)
    judge(model, work, turn)
    value_leaf(model, work, turn.values[:], turn.chances[:], stakes, turn.board[:], side)


@kernel
def value_boards(
    model: GameModel, work: Record, stakes: Record, values: Doubles, boards: Bytes, sides: Ints
) -> None:
    """Fill a row of values for each board, at 0 plies."""
    begin(model, work)
    for index in range(len(boards)):
        value_board(model, work, stakes, boards[index], sides[index])
        for column in range(values.shape[1]):
            values[index, column] = work.trying.values[column]


@routine
def look_ahead(
    model: GameModel,
    work: Record,
    stakes: Record,
    values: Doubles,
    board: Bytes,
    side: int,
    throws: Ints,
    chances: Doubles,
    limits: Limits,
) -> None:
    """Fill `work.turns` with the play of each throw, and `values` with their mean."""
    begin(model, work)
    for column in range(len(values)):
        values[column] = 0
    for index in range(len(throws)):
        turn = work.turns[index]
        play_throw(model, work, turn, board, throws[index], stakes.guide[side], limits)
        on_roll = side if turn.again else 1 - side
        value_leaf(model, work, turn.values[:], turn.chances[:], stakes, turn.board[:], on_roll)
        add_reply(values, turn.values[:], chances[index], stakes, side, on_roll)


@kernel
def play_throws(
    model: GameModel,
    work: Record,
    stakes: Record,
    board: Bytes,
    side: int,
    throws: Ints,
    plies: int,
) -> None:
    """Fill `work.turns` as a search of `plies` from here would."""
    mean, chances = work.trying.values[:], model.rules.chances[:]
    limits = model.last_ply if plies == 1 else model.earlier_plies
    look_ahead(model, work, stakes, mean, board, side, throws, chances, limits)
