"""Whole trials, with the cube in play and the luck of each roll subtracted.

A roll's luck is what it is worth less the mean of all 21. Whatever the network's faults, that
averages to nothing, so subtracting it changes the spread of the results and not their mean.
"""

from ..arrays import Bytes, Doubles, Ints, Record
from ..bearoff import is_bearoff, is_two_sided
from ..board import OUTCOMES, opposite
from ..compiler import helper, kernel
from ..cube import decided, slot
from ..evaluate import Brain, begin, is_over, judge
from ..search import leaf
from .turns import equity_after, play_roll, set_table, try_rolls

# How a trial starts, for the side on roll.
MAY_DOUBLE, NO_DOUBLE, DOUBLE_TAKE = range(3)

_TIE = 1e-6


@helper
def _turn_cube(table: Record, stakes: Record) -> bool:
    """Double and answer as the table's values advise; return whether the double was passed."""
    side, level = table.side, table.level
    if not stakes.may_double[level, side] or (level and table.owner != side):
        return False
    taken, cashed = table.values[slot(level + 1, 1 - side)], stakes.payoffs[level, side, 0]
    beaver = stakes.beavers and stakes.may_double[level + 1, 1 - side] and taken < 0
    if min(2 * taken if beaver else taken, cashed) < table.values[slot(level, table.owner)] - _TIE:
        return False
    if taken > cashed:
        return True
    table.level, table.owner = level + (2 if beaver else 1), 1 - side
    return False


@helper
def _is_known(table: Record, stakes: Record) -> bool:
    """Whether the game is over, or the databases say all that is still wanted."""
    board = table.board[:]
    if is_over(board) or (table.passed and is_bearoff(board)):
        return True
    return bool(stakes.plain_money and is_two_sided(board))


@helper
def _add_chances(out: Doubles, values: Doubles, weight: float, ours: bool) -> None:
    for outcome in range(OUTCOMES):
        out[outcome if ours else opposite(outcome)] += weight * values[outcome]


@helper
def _play_trial(
    out: Doubles, table: Record, brain: Brain, work: Record, stakes: Record, rolls: Ints, start: int
) -> None:
    first, may_double = table.side, start == MAY_DOUBLE
    for roll in rolls:
        if _is_known(table, stakes):
            break
        ours = table.side == first
        sign = 1 if ours else -1
        try_rolls(table, brain, work, stakes)
        if may_double and not table.passed and _turn_cube(table, stakes):
            out[OUTCOMES] += sign * stakes.payoffs[table.level, table.side, 0]
            table.passed = 1
            if start == DOUBLE_TAKE:
                return
        if not table.passed:
            mean = table.values[slot(table.level, table.owner)]
            out[OUTCOMES] -= sign * (equity_after(table, table.replies[roll], stakes) - mean)
        _add_chances(out, table.values[:], 1.0, ours)
        _add_chances(out, table.replies[roll], -1.0, not ours)
        play_roll(table, brain, work, stakes, roll)
        may_double = True

    ours, values = table.side == first, table.values[:]
    begin(brain, work)
    judge(table.chances[:], brain, work, table.board[:])
    leaf(
        values,
        table.chances[:],
        brain,
        work,
        stakes,
        table.board[:],
        table.side,
        (table.level, table.level + 2),
    )
    _add_chances(out, values, 1.0, ours)
    if not table.passed:
        equity = values[slot(table.level, table.owner)]
        if may_double:
            equity = decided(values, stakes, table.side, table.level, table.owner)
        out[OUTCOMES] += equity if ours else -equity


@kernel
def play_trials(
    out: Doubles,
    table: Record,
    brain: Brain,
    work: Record,
    stakes: Record,
    board: Bytes,
    side: int,
    start: int,
    rolls: Ints,
) -> None:
    """Play a trial for each row of `rolls`; a game that outlasts them is judged as it stands.

    Each zeroed row of `out` gets the six chances of `side` and then its cubeful equity. After
    DOUBLE_TAKE only the equity has meaning.
    """
    for trial in range(len(rolls)):
        set_table(table, board, side, int(start == DOUBLE_TAKE))
        _play_trial(out[trial], table, brain, work, stakes, rolls[trial], start)
