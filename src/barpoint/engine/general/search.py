"""The general search, one layer of boards at a time. A turn, with any double it earns, is a ply."""

from collections import deque
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from barpoint.kernel.arrays import Bytes, Doubles, Ints
from barpoint.kernel.general.board import BOARD
from barpoint.kernel.general.evaluate import NAMED, OUTLOOK

from ..crew import Crew
from .judges import Judge
from .worth import Worth

_MOST_IN_LAYER = 512  # a wider layer is searched in parts, which bounds the memory
_IN_PIECE = 8  # boards that a thread takes at a time, between which Ctrl-C is heard


@dataclass(frozen=True)
class Search:
    """Gives the rows that `Worth` describes. `sides` says who is on roll on each board."""

    judge: Judge
    chances: Doubles  # of each throw
    worth: Worth
    executor: Executor | None = None  # of threads, since the pieces write to shared arrays

    def before_roll(self, boards: Bytes, sides: Ints, plies: int) -> Doubles:
        if plies == 0:
            return self.worth.rows(self.judge.chances(boards), sides)
        parts = []
        for first in range(0, len(boards), _MOST_IN_LAYER):
            part = slice(first, first + _MOST_IN_LAYER)
            parts.append(self.chances @ self.after_rolls(boards[part], sides[part], plies - 1))
        return np.concatenate(parts)

    def after_rolls(self, boards: Bytes, sides: Ints, plies: int) -> Doubles:
        """By board and throw, the roller's row after the play that is best at 0 plies."""
        return self._after(boards, sides, np.arange(len(self.chances), dtype=np.int64), plies)

    def before_naming(self, boards: Bytes, sides: Ints, plies: int) -> Doubles:
        """For sides that are to name a double: the one best at 0 plies is searched `plies` deep."""
        return self._after(boards, sides, np.array([NAMED], np.int64), plies)[:, 0]

    def _after(self, boards: Bytes, sides: Ints, throws: Ints, plies: int) -> Doubles:
        """By board and throw, the mover's row after playing it."""
        outlooks = self._play(boards, sides, throws).ravel()
        movers = sides.repeat(len(throws))
        on_roll = np.where(outlooks["again"], movers, 1 - movers)
        if plies == 0:
            rows = self.worth.rows(outlooks["chances"][:, : self.worth.outcomes], on_roll)
        else:
            rows = self._each_once(outlooks["board"], on_roll, plies)
        return self.worth.settled(rows, on_roll, movers).reshape(len(boards), len(throws), -1)

    def _each_once(self, boards: Bytes, sides: Ints, plies: int) -> Doubles:
        keys = np.column_stack([boards, sides.astype(np.uint8)]).view(f"V{BOARD + 1}").ravel()
        _, firsts, rows = np.unique(keys, return_index=True, return_inverse=True)
        return self.before_roll(boards[firsts], sides[firsts], plies)[rows]

    def _play(self, boards: Bytes, sides: Ints, throws: Ints) -> NDArray[Any]:
        outlooks, payoffs = np.empty((len(boards), len(throws)), OUTLOOK), self.worth.guide[sides]
        waiting = deque(range(0, len(boards), _IN_PIECE))

        def work() -> None:
            while True:
                try:
                    first = waiting.popleft()
                except IndexError:
                    return
                piece = slice(first, first + _IN_PIECE)
                self.judge.play(outlooks[piece], boards[piece], payoffs[piece], throws)

        try:
            with Crew(self.executor, work, len(waiting)) as crew:
                work()
                crew.wait()
        finally:
            waiting.clear()
        return outlooks
