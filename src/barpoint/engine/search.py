"""The search of the standard game, on one thread or several.

A board's values depend on nothing but the board, so the answer is the same on any number.
"""

import threading
from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from barpoint.kernel import search as steps
from barpoint.kernel import tree
from barpoint.kernel.arrays import Bytes, Doubles, Record
from barpoint.kernel.board import BOARD, ROLLS
from barpoint.kernel.cube import VALUES
from barpoint.kernel.evaluate import Brain, new_workspace

from .crew import Crew

_MOST_NODES = 1 << 17  # some 40 MB; boards that could grow a larger tree are searched in parts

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
    executor: Executor | None = None  # of threads, since they write to shared arrays

    def values(self, boards: Bytes, side: int, plies: int) -> Doubles:
        """A row of values for each board, on all of which `side` is on roll."""
        values = np.empty((len(boards), VALUES))
        if plies == 0:
            steps.value_boards(values, self.brain, workspace(), self.stakes, boards, side)
            return values
        size = _MOST_NODES // tree.most_nodes(plies)
        for first in range(0, len(boards), size):
            values[first : first + size] = self._grow(boards[first : first + size], side, plies)
        return values

    def play_rolls(self, board: Bytes, side: int, plies: int) -> Bytes:
        """What each roll leaves, as a search of `plies` from this board would play it."""
        afters = np.empty((ROLLS, BOARD), np.uint8)
        steps.play_rolls(afters, self.brain, workspace(), self.stakes, board, side, plies)
        return afters

    def _grow(self, boards: Bytes, side: int, plies: int) -> Doubles:
        nodes, index = tree.plant(boards, side, plies)

        def work(leads: bool = False) -> int:
            state = steps.BUSY
            while state == steps.BUSY:
                state = steps.grow(nodes, index, self.brain, workspace(), self.stakes, leads)
            return state

        try:
            with Crew(self.executor, work, len(nodes)) as crew:
                while work(leads=True) != steps.COMPLETE:
                    crew.wait()  # a helper has lost its core with a node in hand
        finally:
            tree.stop(index)
        values: Doubles = nodes["values"][: len(boards)]
        return values
