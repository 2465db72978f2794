"""One turn of a rollout: what each roll would be worth, and the play of the roll that comes."""

import numpy as np

from ..arrays import Bytes, Doubles, Record
from ..bits import copy_board, flip_board
from ..board import BOARD, HIGH_DIE, LOW_DIE, MONEY, OUTCOMES, ROLL_CHANCE, ROLLS, opposite
from ..compiler import helper, kernel
from ..cube import VALUES, add_reply, decided
from ..evaluate import JUDGEMENT, Brain, expand, judge, mover_value
from ..plays import list_plays
from ..search import leaf

# The state of a game, and scratch memory. The cube is a level and an owner, as in STAKES.
TABLE = np.dtype(
    [
        ("board", np.uint8, BOARD),
        ("reply", np.uint8, BOARD),
        ("afters", np.uint8, (ROLLS, BOARD)),
        ("replies", np.float64, (ROLLS, VALUES)),
        ("values", np.float64, VALUES),  # of the board, as the mean of the replies
        ("trying", np.float64, VALUES),
        ("side", np.int64),
        ("level", np.int64),
        ("owner", np.int64),
        ("passed", np.int64),  # whether a double was passed, and the checkers go on without it
        ("reply_chances", np.float32, (ROLLS, JUDGEMENT)),
        ("chances", np.float32, JUDGEMENT),
        ("guide", np.float32, OUTCOMES),
    ]
)

# Plays tie where a double will be passed, or where the score makes gammons worthless. Played as
# for money, they still give cubeless chances that mean something.
_TIE_BREAK = 1e-3


@helper
def try_rolls(table: Record, brain: Brain, work: Record, stakes: Record) -> None:
    """Play all 21 rolls, and fill the table's replies and values."""
    side = table.side
    for outcome in range(OUTCOMES):
        payoff = stakes.guide[side, outcome]
        if table.level and not table.passed:
            payoff = stakes.payoffs[table.level, side, outcome]
        table.guide[outcome] = payoff + _TIE_BREAK * MONEY[outcome]
    expand(table.afters[:], table.reply_chances[:], brain, work, table.board[:], table.guide[:])
    for column in range(VALUES):
        table.values[column] = 0
    for roll in range(ROLLS):
        reply = table.replies[roll]
        leaf(
            reply,
            table.reply_chances[roll],
            brain,
            work,
            stakes,
            table.afters[roll],
            1 - side,
            (table.level, table.level + 2),
        )
        add_reply(table.values[:], reply, ROLL_CHANCE[roll], stakes, side)


@helper
def equity_after(table: Record, reply: Doubles, stakes: Record) -> float:
    """The equity of the side on roll, once it has left the other side the values in `reply`."""
    return -decided(reply, stakes, 1 - table.side, table.level, table.owner)


@helper
def play_roll(table: Record, brain: Brain, work: Record, stakes: Record, roll: int) -> None:
    """Make the best of all the plays, judged with the cube, and end the turn."""
    count = list_plays(work.plays[:], table.board[:], HIGH_DIE[roll], LOW_DIE[roll])
    best, chosen = -np.inf, 0
    for index in range(count if count > 1 else 0):
        flip_board(table.reply, work.plays[index])
        judge(table.chances[:], brain, work, table.reply[:])
        if table.passed:
            value = mover_value(table.chances[:], table.guide[:])
        else:
            leaf(
                table.trying[:],
                table.chances[:],
                brain,
                work,
                stakes,
                table.reply[:],
                1 - table.side,
                (table.level, table.level + 2),
            )
            value = equity_after(table, table.trying[:], stakes)
            value += _TIE_BREAK * mover_value(table.chances[:], MONEY)
        if value > best:
            best, chosen = value, index
    flip_board(table.board, work.plays[chosen])
    table.side = 1 - table.side


@kernel
def value_rolls(
    out: Doubles, table: Record, brain: Brain, work: Record, stakes: Record, board: Bytes, side: int
) -> None:
    """Write for each roll the mover's six chances and then its cubeful equity."""
    set_table(table, board, side, 0)
    try_rolls(table, brain, work, stakes)
    for roll in range(ROLLS):
        for outcome in range(OUTCOMES):
            out[roll, opposite(outcome)] = table.replies[roll, outcome]
        out[roll, OUTCOMES] = equity_after(table, table.replies[roll], stakes)


@helper
def set_table(table: Record, board: Bytes, side: int, level: int) -> None:
    """Start with `side` on roll. Above level 0, the other side owns the cube."""
    copy_board(table.board, board)
    table.side, table.level, table.owner, table.passed = side, level, 1 - side, 0
