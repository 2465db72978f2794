"""A ReLU network being fitted, and the two losses that it is fitted by."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from barpoint.kernel.arrays import Floats
from barpoint.kernel.products import padded, product, transposed_product

from .soap import Soap

_WEIGHT_DECAY = 0.02
_LONGEST_AVERAGE = 1400  # steps in the running average of the weights, which does the playing
_WARM_UP_STEPS = 200
_FIRING = 0.18  # units that fire more often are discouraged, for the kernel skips silent ones
_MOST_PENALTY = 3e-4
_ERROR_SCALE = 256  # keeps small errors within the range of half precision


def random_layers(sizes: Sequence[int], rng: np.random.Generator) -> list[Floats]:
    """Matrices of shape (inputs + 1, outputs), whose last row is the bias."""
    layers = [
        np.vstack([rng.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)])
        for inputs, outputs in pairwise(sizes)
    ]
    layers[-1] *= 0.1
    return [layer.astype(np.float32) for layer in layers]


class Model:
    def __init__(self, layers: Sequence[Floats], *, sparse: bool = True, age: int = 0) -> None:
        """`age` is the number of steps that these layers have already had."""
        self._age = age
        self.layers = [layer.astype(np.float32) for layer in layers]
        self.average = [layer.copy() for layer in self.layers]
        self.firing = [0.0] * (len(layers) - 1)
        self._penalties = [2e-5 if sparse else 0.0] * (len(layers) - 1)
        self._optimisers = [Soap(layer.shape) for layer in layers]
        self._steps = 0

    def gradients(self, inputs: Floats, slope: Callable[[Floats], Floats]) -> list[Floats]:
        """Each layer's gradient. `slope` gives the loss's derivative by the logits."""
        values = [padded(inputs)]
        for layer in self.layers:
            hidden = layer is not self.layers[-1]
            values.append(product(values[-1], layer[:-1], layer[-1], rectify=hidden))
        error = padded(_ERROR_SCALE * slope(values.pop()[:, : self.layers[-1].shape[1]]))
        gradients: list[Floats] = []
        for index, layer in reversed(list(enumerate(self.layers))):
            rows, columns = layer.shape
            weights = transposed_product(values[index], error)[: rows - 1]
            biases = np.ones(len(inputs), np.float32) @ error
            total = np.vstack([weights, biases])[:, :columns]
            gradients.append(np.asarray(total / (_ERROR_SCALE * len(inputs)), np.float32))
            if index:
                rates = (values[index][:128, : rows - 1] > 0).mean(axis=0, dtype=np.float32)
                penalty = _ERROR_SCALE * self._penalty(index - 1, rates)
                error = product(error, layer[:-1].T, penalty, where=values[index])
        return gradients[::-1]

    def fit(self, inputs: Floats, slope: Callable[[Floats], Floats], rate: float) -> None:
        """Take one step."""
        self._steps += 1
        rate *= min(1, self._steps / _WARM_UP_STEPS)
        share = 1 / min(1 + (self._age + self._steps) / 10, _LONGEST_AVERAGE)
        parts = self.layers, self.average, self._optimisers, self.gradients(inputs, slope)
        for layer, average, optimiser, gradient in zip(*parts, strict=True):
            layer *= 1 - rate * _WEIGHT_DECAY
            layer -= rate * optimiser.direction(gradient)
            average += share * (layer - average)

    def _penalty(self, hidden: int, rates: Floats) -> Floats:
        """An L1 penalty on busy units, steered so that the layer fires at about _FIRING."""
        self.firing[hidden] = float(rates.mean())
        if self._penalties[hidden]:
            steered = self._penalties[hidden] * (1.01 if self.firing[hidden] > _FIRING else 0.99)
            self._penalties[hidden] = min(max(steered, 1e-9), _MOST_PENALTY)
        return np.float32(self._penalties[hidden]) * (rates > _FIRING / 2)


def softmax(logits: Floats) -> Floats:
    # The floor keeps subnormal numbers, which are slow, out of the gradients.
    powers = np.exp(np.maximum(logits - logits.max(axis=1, keepdims=True), -30))
    return np.asarray(powers / powers.sum(axis=1, keepdims=True), np.float32)


class OutcomeLoss:
    """Cross-entropy of the outcomes, plus the squared error of the equity, which decides plays."""

    def __init__(self, targets: Floats, payoffs: Floats) -> None:
        self._targets, self._payoffs = targets, payoffs
        self.equity_error = 0.0

    def __call__(self, logits: Floats) -> Floats:
        chances = softmax(logits)
        equity = (chances @ self._payoffs)[:, None]
        miss = equity - (self._targets @ self._payoffs)[:, None]
        self.equity_error = float(np.sqrt(np.mean(miss**2)))
        return np.asarray(chances - self._targets + miss * chances * (self._payoffs - equity))


class RankingLoss:
    """Cross-entropy of which play in each group is best. Very low equities mark empty places."""

    _TEMPERATURE = 0.02

    def __init__(self, equities: Floats) -> None:
        self._equities = equities

    def __call__(self, logits: Floats) -> Floats:
        scores = np.where(self._equities < -10, -1e4, logits.reshape(self._equities.shape))
        return (softmax(scores) - softmax(self._equities / self._TEMPERATURE)).reshape(-1, 1)
