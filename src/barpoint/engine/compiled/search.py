"""The search, on one thread or several.

A board's values depend on nothing but the board, so the answer is the same on any number.
"""

from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from barpoint.kernel import search as steps
from barpoint.kernel import tree
from barpoint.kernel.arrays import Bytes, Doubles, Ints, Record
from barpoint.kernel.cube import CHANCES
from barpoint.kernel.model import GameModel
from barpoint.kernel.turns import play_throws, value_boards

from ..helper_threads import HelperThreads
from .stakes import Stakes
from .workspaces import workspace

_MOST_NODES = 1 << 17  # some 60 MB; boards that could grow a larger tree are searched in parts


@dataclass(frozen=True)
class Search:
    model: GameModel
    workspace_type: np.dtype[np.void]
    stakes: Stakes
    executor: Executor | None = None  # of threads, since they write to shared arrays

    @property
    def tools(self) -> tuple[GameModel, Record, Record]:
        """The first arguments of the kernel's functions, for this thread."""
        return self.model, workspace(self.workspace_type), self.stakes.record

    def values(self, boards: Bytes, sides: Ints, plies: int) -> Doubles:
        """A row of values for each board, given its side on roll."""
        values = np.empty((len(boards), CHANCES + self.stakes.outcomes))
        if plies == 0:
            value_boards(*self.tools, values, boards, sides)
            return values
        size = max(_MOST_NODES // tree.most_nodes(plies, self.model.rules["throws"]), 1)
        for first in range(0, len(boards), size):
            part = slice(first, first + size)
            values[part] = self._grow(boards[part], sides[part], plies)
        return values

    def play_throws(self, board: Bytes, side: int, throws: Ints, plies: int) -> Record:
        """The kernel's turns for these throws, as a search of `plies` from here plays them."""
        model, work, stakes = self.tools
        play_throws(model, work, stakes, board, side, throws, plies)
        return work["turns"][: len(throws)].copy()

    def plant(self, boards: Bytes, sides: Ints, plies: int) -> tuple[Record, Ints]:
        return tree.plant(self.stakes.outcomes, self.model.rules["throws"], boards, sides, plies)

    def _grow(self, boards: Bytes, sides: Ints, plies: int) -> Doubles:
        nodes, index = self.plant(boards, sides, plies)

        def work(leads: bool = False) -> int:
            state = steps.BUSY
            while state == steps.BUSY:
                state = steps.grow(*self.tools, nodes, index, leads)
            return state

        try:
            with HelperThreads(self.executor, work, len(nodes)) as helpers:
                while work(leads=True) != steps.COMPLETE:
                    helpers.wait()  # one has lost its core with a node in hand
        finally:
            tree.stop(index)
        values: Doubles = nodes["values"][: len(boards)]
        return values
