"""What the shared kernel needs of the standard game (see `model`)."""

import numpy as np

from ..arrays import OTHER, TRAITS, Bytes, Doubles, Floats, Record
from ..bits import at_least
from ..compiler import helper
from ..cube import estimate, slot
from ..kinds import supplies
from ..model import BEARING_OFF, CONTACT, DICE, OVER, RACE, GameModel
from ..network import ACTIVATIONS, forward, one_expert, restart, softmax
from ..vectors import PRUNER_UNITS
from ..workspace import workspace_type
from .bearoff import CENTRED, OWNED, UNAVAILABLE, home_index, is_bearoff, is_two_sided, look_up
from .board import CHECKERS, HIGH_DIE, IN_PLAY, LOSS, LOW_DIE, OFF, OUTCOMES, has_contact
from .experts import expert_for
from .inputs import INPUTS, RAW, encode
from .learned_cube import CUBE_INPUTS, correct, formula_efficiency
from .plays import PLAY_ROWS, list_plays

SIZES = {
    "main": (INPUTS, 768, 256, 128, OUTCOMES + TRAITS),
    "pruner": (2 * RAW, PRUNER_UNITS, 1),
    "cube": (CUBE_INPUTS, 64, 64, 1),
}
RULES = np.dtype(DICE)
WORKSPACE = workspace_type(
    OUTCOMES, PLAY_ROWS, ("cube_activations", ACTIVATIONS), ("cube_era", np.int64)
)

_DEEP = IN_PLAY >> 19 << 19  # the bar and the other side's home: where a backgammon is lost


@helper
def board_stage(board: Bytes) -> int:
    """Only the side that has just moved can have won."""
    if board[OTHER + OFF] == CHECKERS:
        return OVER
    return CONTACT if has_contact(board) else BEARING_OFF if is_bearoff(board) else RACE


@helper
def assess_board(model: GameModel, work: Record, out: Floats, board: Bytes, stage: int) -> None:
    occupied, memory = at_least(board, 1), work.activations
    if stage == OVER:
        for outcome in range(OUTCOMES):
            out[outcome] = 0
        out[LOSS + (0 if board[OFF] else 2 if occupied & _DEEP else 1)] = 1
    elif stage == BEARING_OFF:
        look_up(out, model.one_sided, model.two_sided, board)
    else:
        expert = min(expert_for(board), model.network.experts - 1)
        network = one_expert(model.network, expert)
        if work.expert != expert:
            work.expert = expert
            restart(network, memory)
        encode(memory.inputs[:], board)
        forward(network, memory)
        softmax(out[:OUTCOMES], memory.outputs[:])
        for trait in range(OUTCOMES, len(out)):
            out[trait] = memory.outputs[trait]
        # The chance of each outcome that can no longer happen moves to the next smaller one.
        for loser, single in ((OTHER, 0), (0, LOSS)):
            is_deep = stage == CONTACT or occupied >> loser & _DEEP != 0
            most = single + (0 if board[loser + OFF] else 2 if is_deep else 1)
            for impossible in range(single + 2, most, -1):
                out[impossible - 1] += out[impossible]
                out[impossible] = 0


@supplies(RULES)
def list_results(
    model: GameModel, work: Record, board: Bytes, throw: int, is_named: bool
) -> tuple[int, bool]:
    return list_plays(work.plays[:], board, HIGH_DIE[throw], LOW_DIE[throw]), False


@supplies(RULES)
def stage_of(model: GameModel, work: Record, board: Bytes) -> int:
    return board_stage(board)


@supplies(RULES)
def assess(model: GameModel, work: Record, out: Floats, board: Bytes, stage: int) -> None:
    assess_board(model, work, out, board, stage)


@supplies(RULES)
def value_leaf(
    model: GameModel,
    work: Record,
    values: Doubles,
    chances: Floats,
    stakes: Record,
    board: Bytes,
    side: int,
) -> None:
    estimate(values, chances, stakes, side, formula_efficiency(board))
    if board[OTHER + OFF] == CHECKERS:
        return
    if stakes.plain_money and is_two_sided(board):
        exact = model.two_sided[home_index(board), home_index(board[OTHER:])]
        ours, theirs = stakes.may_double[0, side], stakes.may_double[0, 1 - side]
        for level in range(1, stakes.levels):
            values[slot(level, side)] = exact[OWNED] * (1 << level)
            values[slot(level, 1 - side)] = exact[UNAVAILABLE] * (1 << level)
        now = CENTRED if ours and theirs else OWNED if ours else UNAVAILABLE
        values[0] = values[1] = exact[now]
    elif len(model.cube.widths):
        correct(model, work, values, chances[OUTCOMES:], stakes, board, side)
