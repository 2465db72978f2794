"""The search of the standard game, one layer of boards at a time.

Going by layers finds every transposition, and gives threads many even pieces of work. A board's
values depend on nothing but the board, so the answer is the same on any number of threads.
"""

import threading
from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from barpoint.kernel import search as steps
from barpoint.kernel.arrays import Bytes, Doubles, Record
from barpoint.kernel.board import BOARD, CHECKERS, OFF, OTHER, ROLLS
from barpoint.kernel.cube import VALUES
from barpoint.kernel.evaluate import Brain, new_workspace

_FEWEST_IN_PIECE = 8
_MOST_IN_PIECE = 256  # some 20 ms of work, after which Ctrl-C is heard
_PIECES = 32

# The pruner's limits (see Brain). Nearly all the work is in the last ply, where a missed play is
# one among hundreds that are averaged: these limits add about 0.0015 of error to a 2-ply search.
_LAST_PLY = 4, 1.5
_EARLIER_PLIES = 10, 4.0

_threads = threading.local()


def workspace() -> Record:
    """This thread's scratch memory."""
    if not hasattr(_threads, "workspace"):
        _threads.workspace = new_workspace()
    return _threads.workspace


@dataclass(frozen=True)
class Search:
    brain: Brain
    stakes: Record
    executor: Executor | None = None  # of threads, since the pieces write to shared arrays

    def values(self, boards: Bytes, side: int, plies: int) -> Doubles:
        """A row of values for each board, on all of which `side` is on roll."""
        values = np.zeros((len(boards), VALUES))
        if plies == 0:
            steps.value_boards(values, self.brain, workspace(), self.stakes, boards, side)
        elif (over := boards[:, OTHER + OFF] == CHECKERS).any():
            values[over] = self.values(boards[over], side, 0)
            values[~over] = self.values(boards[~over], side, plies)
        elif len(boards):
            afters = self.look_ahead(values, boards, side, plies)
            if plies > 1:
                distinct, rows = np.unique(afters.view(f"V{BOARD}").ravel(), return_inverse=True)
                replies = self.values(
                    distinct.view(np.uint8).reshape(-1, BOARD), 1 - side, plies - 1
                )
                steps.back_up(values, replies, rows.reshape(-1, ROLLS), self.stakes, side)
        return values

    def look_ahead(self, values: Doubles, boards: Bytes, side: int, plies: int) -> Bytes:
        """Add the boards' 1-ply values to zeroed rows, and return what each roll leaves.

        `plies` is how deep the search goes from these boards.
        """
        most_plays, margin = _LAST_PLY if plies == 1 else _EARLIER_PLIES
        brain = self.brain._replace(most_plays=most_plays, margin=margin)
        afters = np.empty((len(boards), ROLLS, BOARD), np.uint8)
        size = _MOST_IN_PIECE
        if self.executor:
            half = (len(boards) + 1) // 2  # even the few plays at the root are shared
            size = min(max(len(boards) // _PIECES, _FEWEST_IN_PIECE), half, size)

        def work_on(first: int) -> None:
            piece = slice(first, first + size)
            steps.look_ahead(
                values[piece],
                afters[piece],
                brain,
                workspace(),
                self.stakes,
                boards[piece],
                side,
            )

        shared = self.executor.map if self.executor and len(boards) > size else map
        list(shared(work_on, range(0, len(boards), size)))
        return afters
