"""The steps of a search: the value of a leaf, and the growing of a tree from boards."""

from . import tree
from .arrays import Bytes, Doubles, Floats, Ints, Record, wide
from .bearoff import CENTRED, OWNED, UNAVAILABLE, home_index, is_bearoff, is_two_sided
from .board import LOSS, OTHER, OUTCOMES, ROLL_CHANCE, ROLLS, has_contact, pip_count
from .compiler import helper, kernel
from .cube import CONTACT_EFFICIENCY, add_reply, decided, estimate, slot
from .evaluate import Brain, begin, choose, expand, is_over, judge
from .learned_cube import correct, describe_board
from .pruner import look_at

# How a call of `grow` ends: with more to do, with nothing to take, or with every value known.
BUSY, IDLE, COMPLETE = range(3)
_NODES_IN_CALL = 256  # some 20 ms of work, after which Ctrl-C is heard

# The pruner's limits (see Brain). Nearly all the work is in the last ply, where a missed play is
# one among hundreds that are averaged: these limits add about 0.0015 of error to a 2-ply search.
_LAST_PLY = 4, 1.5
_EARLIER_PLIES = 10, 4.0
_LEVELS = 2  # a search seldom sees the cube turned twice


@helper
def cube_efficiency(board: Bytes) -> float:
    if has_contact(board):
        return CONTACT_EFFICIENCY
    return 0.6 if is_bearoff(board) else min(max(0.55 + 0.00125 * pip_count(board), 0.6), 0.7)


@helper
def leaf(
    values: Doubles,
    chances: Floats,
    brain: Brain,
    work: Record,
    stakes: Record,
    board: Bytes,
    side: int,
    levels: tuple[int, int],
) -> None:
    """Fill a row of values for a board that has been judged, without search.

    Only the cube's `levels` get what the network has learned; the rest have the formula alone.
    """
    estimate(values, chances, stakes, side, cube_efficiency(board))
    if is_over(board):
        return
    if stakes.plain_money and is_two_sided(board):
        exact = brain.bearoff.two_sided[home_index(board), home_index(board[OTHER:])]
        ours, theirs = stakes.may_double[0, side], stakes.may_double[0, 1 - side]
        for level in range(1, stakes.levels):
            values[slot(level, side)] = exact[OWNED] * (1 << level)
            values[slot(level, 1 - side)] = exact[UNAVAILABLE] * (1 << level)
        now = exact[CENTRED if ours and theirs else OWNED if ours else UNAVAILABLE]
        values[slot(0, 0)] = values[slot(0, 1)] = now
    elif len(brain.cube.widths):
        memory = work.cube_activations
        describe_board(memory.inputs[:], chances[OUTCOMES:], brain.bearoff, board)
        correct(values, brain.cube, memory, stakes, side, levels)


@kernel
def value_boards(
    values: Doubles, brain: Brain, work: Record, stakes: Record, boards: Bytes, side: int
) -> None:
    """Fill a row of values for each board, at 0 plies."""
    begin(brain, work)
    for index in range(len(boards)):
        judge(work.chances[:], brain, work, boards[index])
        leaf(
            values[index],
            work.chances[:],
            brain,
            work,
            stakes,
            boards[index],
            side,
            (wide(0), wide(_LEVELS)),
        )


@helper
def _limited(brain: Brain, plies: int) -> Brain:
    most_plays, margin = _LAST_PLY if plies == 1 else _EARLIER_PLIES
    return Brain(brain.network, brain.pruner, brain.cube, brain.bearoff, most_plays, margin)


@kernel
def play_rolls(
    afters: Bytes, brain: Brain, work: Record, stakes: Record, board: Bytes, side: int, plies: int
) -> None:
    """Write what each roll leaves, as a search of `plies` from this board would play it."""
    expand(afters, work.replies[:], _limited(brain, plies), work, board, stakes.guide[side])


@helper
def _visit(
    node: Record, nodes: Record, index: Ints, brain: Brain, work: Record, stakes: Record
) -> None:
    """Give a node its values or, if it is to be searched deeper, add its replies to the tree."""
    board, values, after, chances = node.board[:], node.values[:], work.after[:], work.replies[0]
    side, plies = wide(node.side), wide(node.plies)
    begin(brain, work)
    if is_over(board):
        judge(chances, brain, work, board)
        leaf(values, chances, brain, work, stakes, board, side, (wide(0), wide(_LEVELS)))
        return
    brain = _limited(brain, plies)
    look_at(brain.pruner, work.pruning, board)
    for roll in range(ROLLS):
        choose(after, chances, brain, work, board, roll, stakes.guide[side])
        if plies > 1:
            node.replies[roll] = tree.add(nodes, index, after, 1 - side, plies - 1)
        else:
            leaf(
                work.values[:],
                chances,
                brain,
                work,
                stakes,
                after,
                1 - side,
                (wide(0), wide(_LEVELS)),
            )
            add_reply(values, work.values[:], ROLL_CHANCE[roll], stakes, side)


@helper
def _back_up(nodes: Record, stakes: Record) -> None:
    """Give each node that has replies the mean of their values, the deepest nodes first."""
    for plies in range(2, nodes[0].plies + 1):
        for node in nodes:
            if node.plies == plies and not is_over(node.board[:]):
                for roll in range(ROLLS):
                    reply = nodes[node.replies[roll]].values[:]
                    add_reply(node.values[:], reply, ROLL_CHANCE[roll], stakes, wide(node.side))


@kernel
def grow(
    nodes: Record, index: Ints, brain: Brain, work: Record, stakes: Record, leads: bool
) -> int:
    """Search some of a tree's nodes. The one thread that `leads` also completes the values."""
    for _ in range(_NODES_IN_CALL):
        number = tree.take(index)
        if number < 0:
            break
        _visit(nodes[number], nodes, index, brain, work, stakes)
        tree.finish(index)
    else:
        return BUSY
    if not (leads and tree.is_finished(index)):
        return IDLE
    _back_up(nodes[: tree.size(index)], stakes)
    return COMPLETE


@kernel
def write_prospects(
    out: Doubles, values: Doubles, stakes: Record, side: int, has_moved: bool
) -> None:
    """Write for `side` the five chances that players quote, the cubeless equity and the cubeful.

    The values are its own before a roll or, if it `has_moved`, those that it leaves the other.
    """
    for index in range(len(values)):
        row, prospects = values[index], out[index]
        won, lost = (row[LOSS:], row[:]) if has_moved else (row[:], row[LOSS:])
        prospects[0] = min(won[0] + won[1] + won[2], 1)
        for at, ends in ((1, won), (3, lost)):
            prospects[at] = min(ends[1] + ends[2], 1) if stakes.kinds_of_win > 1 else 0
            prospects[at + 1] = min(ends[2], 1) if stakes.kinds_of_win > 2 else 0
        payoffs, cubeless = stakes.cubeless[side], 0.0
        for multiple in range(LOSS):
            cubeless += (
                won[multiple] * payoffs[multiple] + lost[multiple] * payoffs[LOSS + multiple]
            )
        prospects[5] = cubeless
        prospects[6] = -decided(row, stakes, 1 - side, 0, side) if has_moved else row[OUTCOMES]
