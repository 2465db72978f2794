"""Trials of a rollout, played in the kernel without the GIL."""

import functools
from collections.abc import Callable

import numpy as np

from barpoint.kernel.arrays import Bytes, Ints, new_record
from barpoint.kernel.model import NAMED
from barpoint.kernel.trials import play_trials, trials_type
from barpoint.rules.game import Game
from barpoint.rules.phase import Phase
from barpoint.rules.places import Side
from barpoint.rules.position import Position

from ..evaluator import Prospects
from ..trials import Trials
from .search import Search

_trials_type = functools.cache(trials_type)


def play_line(
    search: Search,
    to_board: Callable[[Position, Side], Bytes],
    trials: Trials,
    line: Game,
    throws: Ints,
) -> Prospects:
    """The prospects found by a trial for each row of throws."""
    (model, work, stakes), first = search.tools, trials.side
    side = first.opponent if line.result or line.turn is None else line.turn
    board = to_board(line.position, side)
    if line.phase is Phase.CHOOSE:
        [named] = search.play_throws(board, int(side), np.array([NAMED]), 2)
        board, side = named["board"], side if named["again"] else side.opponent
    is_doubled = line.cube.value > trials.game.cube.value
    record = new_record(_trials_type(stakes.dtype))
    record["stakes"], record["cubeless_guide"] = stakes, stakes["guide"]
    record["money"], record["first"] = search.stakes.multiples, first
    record["may_double"], record["wants_chances"] = bool(trials.plays), not is_doubled
    start = record["states"][0]
    start["board"], start["side"] = board, side
    start["level"], start["owner"] = is_doubled, first.opponent
    plies = trials.plies_by_turn
    wood = search.plant(board[None], np.array([side]), max(plies.max(), 1))
    # Trials that begin alike share their first turns, if they come one after another.
    order = np.lexsort(throws.T[1::-1])
    throws, found = throws[order], np.empty((len(throws), search.stakes.outcomes + 1))
    while not play_trials(model, work, record, wood, found, throws, plies):
        pass
    found = found[order.argsort()]
    return np.column_stack([found[:, :-1] @ search.stakes.summary[first], found[:, -1]])
