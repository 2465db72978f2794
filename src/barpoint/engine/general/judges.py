"""What judges boards for the general search: a game's own network, or the standard one."""

import functools
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from barpoint.kernel import board as standard_slots
from barpoint.kernel import evaluate as standard_kernel
from barpoint.kernel.arrays import Bytes, Floats, Ints, Record
from barpoint.kernel.general import board as slots
from barpoint.kernel.general import flags
from barpoint.kernel.general.endings import settle_boards
from barpoint.kernel.general.evaluate import Brain, judge_boards, look_ahead
from barpoint.kernel.general.plays import NODES, list_results

from .. import search as standard_search
from .. import standard
from .boards import workspace

# What the standard game's single, gammon and backgammon are worth by each kind of scoring.
_STANDARD_WINS = {
    flags.WESTERN: (1, 2, 3),
    flags.EASTERN: (1, 2, 2),
    flags.STRAGGLER: (1, 1, 2),
    flags.ONE_POINT: (1, 1, 1),
}


class Judge(Protocol):
    def chances(self, boards: Bytes) -> Floats:
        """For each board, the chance of each outcome for the side on roll."""

    def play(self, out: NDArray[Any], boards: Bytes, payoffs: Floats, throws: Ints) -> None:
        """Write an OUTLOOK for each board and throw, played best by that board's payoffs."""


class OwnJudge:
    def __init__(self, rules: Record, brain: Brain) -> None:
        self._rules, self._brain = rules, brain

    def chances(self, boards: Bytes) -> Floats:
        chances = np.empty((len(boards), 2 * self._rules["multiples"] + 1), np.float32)
        judge_boards(chances, self._brain, workspace(), self._rules, boards)
        return chances

    def play(self, out: NDArray[Any], boards: Bytes, payoffs: Floats, throws: Ints) -> None:
        look_ahead(out, self._brain, workspace(), self._rules, payoffs, boards, throws)


class StandardJudge:
    """The standard network and bear-off databases, with another game's plays and scoring."""

    def __init__(self, rules: Record, weights: Path | None = None) -> None:
        self._rules, self._weights, most = rules, weights, int(rules["multiples"])
        wins = np.array(_STANDARD_WINS[rules["scoring"]]) - 1
        self._from_six = np.eye(2 * most + 1, dtype=np.float32)[[*wins, *wins + most]]
        self._opposite = [*range(most, 2 * most), *range(most), 2 * most]

    @staticmethod
    def can_judge(rules: Record) -> bool:
        return bool(
            rules["scoring"] in _STANDARD_WINS
            and rules["checkers"] == standard_slots.CHECKERS
            and rules["bonus_throw"] == flags.NO_THROW
        )

    @functools.cached_property
    def _brain(self) -> standard_kernel.Brain:
        return standard.load(self._weights).brain

    def chances(self, boards: Bytes) -> Floats:
        plain = boards.copy()
        sides = plain.reshape(-1, slots.OTHER)
        sides[:, standard_slots.BAR], sides[:, slots.BAR] = sides[:, slots.BAR], 0
        six = np.empty((len(boards), standard_slots.OUTCOMES), np.float32)
        standard_kernel.judge_boards(six, self._brain, standard_search.workspace(), plain)
        chances = six @ self._from_six
        settle_boards(chances, self._rules, boards)
        return chances

    def play(self, out: NDArray[Any], boards: Bytes, payoffs: Floats, throws: Ints) -> None:
        results = np.empty((len(throws) * NODES, slots.BOARD), np.uint8)
        ends, tree = np.empty(len(throws), np.int64), workspace()["tree"]
        for outlooks, board, worth in zip(out, boards, payoffs, strict=True):
            if is_over := board[slots.OTHER + slots.OFF] == self._rules["checkers"]:
                chosen = board[None]
                chances = self.chances(chosen)
            else:
                list_results(results, ends, tree, self._rules, board, throws)
                chances = self.chances(results[: ends[-1]])
                best = _best_of_each(chances @ worth[self._opposite], ends)
                chosen, chances = results[best], chances[best]
            outlooks["board"], outlooks["again"] = chosen, is_over
            outlooks["chances"][:, : len(worth)] = chances


def _best_of_each(values: Floats, ends: Ints) -> Ints:
    """The index of the first greatest value in each of the lists that lie end to end."""
    starts = np.concatenate([[0], ends[:-1]])
    tops = np.flatnonzero(values == np.maximum.reduceat(values, starts).repeat(ends - starts))
    return tops[np.searchsorted(tops, starts)]
