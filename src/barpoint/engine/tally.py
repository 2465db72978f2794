"""Means and standard errors of any number of trials, in constant memory."""

import math

import numpy as np
from numpy.typing import NDArray

from .evaluator import CUBEFUL, CUBELESS
from .results import Chances


def as_chances(mean: NDArray[np.float64]) -> Chances:
    """Taking out the luck can carry a rare result's chance just past its bounds."""
    wins = np.minimum.accumulate(mean[:3].clip(0, 1))
    losses = np.minimum.accumulate(mean[3:5].clip(0, 1 - wins[0]))
    return Chances(*np.concatenate([wins, losses, mean[[CUBELESS]]]).tolist())


class Tally:
    """Adds up rows of prospects, by trial and line."""

    def __init__(self, first: NDArray[np.float64]) -> None:
        self.trials = 0
        self._origin = first[0]  # sums of squares taken from here lose no digits
        self._sums = np.zeros_like(self._origin)
        self._products = np.zeros((CUBEFUL + 1, len(self._origin), len(self._origin)))
        self.add(first)

    def add(self, found: NDArray[np.float64]) -> None:
        shifted = found - self._origin
        self.trials += len(found)
        self._sums += shifted.sum(axis=0)
        self._products += np.einsum("tac,tbc->cab", shifted, shifted)

    def equity(self, line: int) -> float:
        return float(self._mean(line)[CUBEFUL])

    def chances(self, line: int) -> Chances:
        return as_chances(self._mean(line))

    def stderr(self, line: int, column: int = CUBEFUL, less: int | None = None) -> float | None:
        """Of a line's mean, or of its gap to the line `less`."""
        if self.trials < 2:
            return None
        mix = np.zeros(len(self._origin))
        mix[line] += 1
        if less is not None:
            mix[less] -= 1
        total, squares = mix @ self._sums[:, column], mix @ self._products[column] @ mix
        variance = max(squares - total**2 / self.trials, 0) / (self.trials - 1)
        return math.sqrt(variance / self.trials)

    def _mean(self, line: int) -> NDArray[np.float64]:
        mean: NDArray[np.float64] = self._origin[line] + self._sums[line] / self.trials
        return mean
