"""What the shared kernel needs of the other games (see `model`).

A game that has no network of its own borrows the standard one, with its bear-off databases.
"""

import numpy as np

from ..arrays import BOARD, OTHER, Bytes, Doubles, Floats, Record
from ..bits import copy_board
from ..compiler import helper
from ..cube import estimate
from ..kinds import supplies
from ..model import BEARING_OFF, CONTACT, OVER, GameModel
from ..network import forward, softmax
from ..standard import board as standard
from ..standard.game import assess_board, board_stage
from ..step_tree import NODES, TREE, is_played_in_full
from ..workspace import workspace_type
from .board import BAR
from .endings import DRAW, LOSS, OUTCOMES, UNFINISHED, ending, rule_out
from .flags import RULES
from .inputs import encode
from .plays import list_plays

WORKSPACE = workspace_type(
    OUTCOMES, NODES, ("tree", TREE), ("plain", np.uint8, BOARD), ("few", np.float32, 32)
)


@helper
def _to_standard(plain: Bytes, board: Bytes) -> None:
    copy_board(plain, board)
    for side in (0, OTHER):
        plain[side + standard.BAR], plain[side + BAR] = board[side + BAR], 0


@supplies(RULES)
def list_results(
    model: GameModel, work: Record, board: Bytes, throw: int, is_named: bool
) -> tuple[int, bool]:
    count = list_plays(work.tree, model.rules, board, throw)
    for index in range(count):
        copy_board(work.plays[index], work.tree.boards[work.tree.results[index]])
    # A throw that earns a double is judged with its player to move again, as they will.
    return count, is_played_in_full(work.tree) and (is_named or throw == model.rules.bonus_throw)


@supplies(RULES)
def stage_of(model: GameModel, work: Record, board: Bytes) -> int:
    if ending(model.rules, board) != UNFINISHED:
        return OVER
    if not model.rules.borrows:
        return CONTACT
    _to_standard(work.plain[:], board)
    return min(board_stage(work.plain[:]), BEARING_OFF)


@supplies(RULES)
def assess(model: GameModel, work: Record, out: Floats, board: Bytes, stage: int) -> None:
    rules, few, memory = model.rules, work.few[:], work.activations
    for outcome in range(OUTCOMES):
        out[outcome] = 0
    if stage == OVER:
        out[ending(rules, board)] = 1
    elif rules.borrows:
        _to_standard(work.plain[:], board)
        assess_board(model, work, few[: standard.OUTCOMES], work.plain[:], stage)
        for size in range(standard.LOSS):
            out[rules.standard_wins[size] - 1] += few[size]
            out[LOSS + rules.standard_wins[size] - 1] += few[standard.LOSS + size]
    else:
        most = rules.multiples
        encode(memory.inputs[:], rules, board)
        forward(model.network, memory)
        softmax(few[: 2 * most + 1], memory.outputs[:])
        for size in range(most):
            out[size], out[LOSS + size] = few[size], few[most + size]
        out[DRAW] = few[2 * most]
        rule_out(out, rules, board)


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
    estimate(values, chances, stakes, side, model.rules.efficiency)
