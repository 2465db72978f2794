"""SOAP (Vyas and others, 2024): Adam, run in the eigenbases of each matrix's gradients."""

import numpy as np

from barpoint.kernel.arrays import Floats

_MOMENTUM = 0.95
_SQUARES = 0.99
_COVARIANCE = 0.98
_STEPS_PER_COVARIANCE = 4
_STEPS_PER_BASIS = 80


class Soap:
    """The optimiser's state for one matrix. It is soon rebuilt, so it is never saved."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._steps = 0
        self._covariances = [np.zeros((size, size), np.float32) for size in shape]
        self._left, self._right = (np.eye(size, dtype=np.float32) for size in shape)
        self._mean = np.zeros(shape, np.float32)  # both are kept in the rotated basis
        self._square = np.zeros(shape, np.float32)

    def direction(self, gradient: Floats) -> Floats:
        """The step to subtract from the matrix, at a learning rate of one."""
        if self._steps % _STEPS_PER_COVARIANCE == 0:
            for covariance, side in zip(self._covariances, (gradient, gradient.T), strict=True):
                covariance *= _COVARIANCE
                covariance += side @ side.T
        if self._steps % _STEPS_PER_BASIS == 0 or self._steps in (8, 16, 32):
            self._rotate()
        self._steps += 1
        rotated = self._left.T @ gradient @ self._right
        self._mean *= _MOMENTUM
        self._mean += (1 - _MOMENTUM) * rotated
        rotated *= rotated
        self._square *= _SQUARES
        self._square += (1 - _SQUARES) * rotated + 1e-26  # stays clear of slow subnormals
        unbias = (1 - _SQUARES**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        step = self._mean * unbias / (np.sqrt(self._square) + 1e-10)
        return np.asarray(self._left @ step @ self._right.T, np.float32)

    def _rotate(self) -> None:
        left, right = (np.linalg.eigh(covariance)[1] for covariance in self._covariances)
        to_left, to_right = left.T @ self._left, self._right.T @ right
        self._mean = to_left @ self._mean @ to_right
        self._square = to_left**2 @ self._square @ to_right**2
        self._left, self._right = left, right
