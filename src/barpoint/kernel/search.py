"""The steps of a search, each over a whole layer of boards with one side on roll."""

from .arrays import Bytes, Doubles, Floats, Ints, Record
from .bearoff import CENTRED, OWNED, UNAVAILABLE, home_index, is_bearoff, is_two_sided
from .board import OTHER, OUTCOMES, ROLL_CHANCE, ROLLS, has_contact, opposite, pip_count
from .compiler import helper, kernel
from .cube import CONTACT_EFFICIENCY, VALUES, add_reply, decided, estimate, slot
from .evaluate import Brain, expand, is_over, judge
from .network import restart


@helper
def _cube_efficiency(board: Bytes) -> float:
    if has_contact(board):
        return CONTACT_EFFICIENCY
    return 0.6 if is_bearoff(board) else min(max(0.55 + 0.00125 * pip_count(board), 0.6), 0.7)


@helper
def leaf(
    values: Doubles, chances: Floats, brain: Brain, stakes: Record, board: Bytes, side: int
) -> None:
    """Fill a row of values for a board whose chances are known, without search."""
    estimate(values, chances, stakes, side, _cube_efficiency(board))
    if stakes.plain_money and is_two_sided(board) and not is_over(board):
        exact = brain.bearoff.two_sided[home_index(board), home_index(board[OTHER:])]
        ours, theirs = stakes.may_double[0, side], stakes.may_double[0, 1 - side]
        for level in range(1, stakes.levels):
            values[slot(level, side)] = exact[OWNED] * (1 << level)
            values[slot(level, 1 - side)] = exact[UNAVAILABLE] * (1 << level)
        now = exact[CENTRED if ours and theirs else OWNED if ours else UNAVAILABLE]
        values[slot(0, 0)] = values[slot(0, 1)] = now


@kernel
def value_boards(
    values: Doubles, brain: Brain, work: Record, stakes: Record, boards: Bytes, side: int
) -> None:
    """Fill a row of values for each board, at 0 plies."""
    restart(brain.network, work.activations)
    for index in range(len(boards)):
        judge(work.chances[:], brain, work, boards[index])
        leaf(values[index], work.chances[:], brain, stakes, boards[index], side)


@kernel
def look_ahead(
    values: Doubles,
    afters: Bytes,
    brain: Brain,
    work: Record,
    stakes: Record,
    boards: Bytes,
    side: int,
) -> None:
    """Add to zeroed rows the 1-ply values of unfinished boards, and write what each roll leaves."""
    for index in range(len(boards)):
        expand(afters[index], work.replies[:], brain, work, boards[index], stakes.guide[side])
        for roll in range(ROLLS):
            leaf(work.values[:], work.replies[roll], brain, stakes, afters[index, roll], 1 - side)
            add_reply(values[index], work.values[:], ROLL_CHANCE[roll], stakes, side)


@kernel
def back_up(values: Doubles, replies: Doubles, rows: Ints, stakes: Record, side: int) -> None:
    """Replace each board's values by the mean of its 21 replies; `rows` says where those are."""
    for index in range(len(values)):
        for column in range(VALUES):
            values[index, column] = 0
        for roll in range(ROLLS):
            add_reply(values[index], replies[rows[index, roll]], ROLL_CHANCE[roll], stakes, side)


@kernel
def turn_to_mover(out: Doubles, replies: Doubles, stakes: Record, mover: int) -> None:
    """From the values after plays, write the mover's six chances and then its cubeful equity."""
    for index in range(len(replies)):
        for outcome in range(OUTCOMES):
            out[index, opposite(outcome)] = replies[index, outcome]
        out[index, OUTCOMES] = -decided(replies[index], stakes, 1 - mover, 0, mover)
