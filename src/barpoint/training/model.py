"""A network of rectified units being fitted."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from barpoint.kernel.arrays import Floats
from barpoint.kernel.products import halved, padded, pass_back, product, transposed_product

from .soap import Soap

_WEIGHT_DECAY = 0.02
_LONGEST_AVERAGE = 1400  # steps in the running average of the weights, which does the playing
_WARM_UP_STEPS = 200
_FIRING = 3.6  # a layer of n units is steered so that this times the root of n fire
_MOST_PENALTY = 3e-4
_ERROR_SCALE = 256  # keeps small errors within the range of half precision
_LARGEST_ERROR = 32 * _ERROR_SCALE  # squared units can make an odd board's overflow that range


def random_layers(sizes: Sequence[int], rng: np.random.Generator) -> list[Floats]:
    """Matrices of shape (inputs + 1, outputs), whose last row is the bias."""
    layers = [
        np.vstack([rng.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)])
        for inputs, outputs in pairwise(sizes)
    ]
    layers[-1] *= 0.1
    return [layer.astype(np.float32) for layer in layers]


class Model:
    """Any threads may share `forward` and `backward`, and each layer may `step` on its own."""

    def __init__(
        self,
        layers: Sequence[Floats],
        *,
        squared: bool = False,
        sparse: bool = False,
        age: int = 0,
        pace: int = 1,
    ) -> None:
        """`age` is the number of steps that training has had. These layers get one in `pace`.

        In a `sparse` network units are discouraged from firing, for the kernel skips silent ones.
        """
        self.layers = [Layer(weights, sparse, age, pace) for weights in layers]
        self._squared = squared

    @property
    def average(self) -> list[Floats]:
        return [layer.average.copy() for layer in self.layers]

    def forward(self, inputs: Floats) -> list[Floats]:
        """The inputs, each hidden layer's units, and the outputs, all `padded`."""
        values = [padded(inputs)]
        for layer in self.layers:
            power = 0 if layer is self.layers[-1] else 1 + self._squared
            values.append(product(values[-1], layer.halves, layer.bias, power))
        return values

    def backward(
        self, values: Sequence[Floats], slope: Floats, *, to_inputs: bool = False
    ) -> tuple[list[Floats], Floats]:
        """Each layer's gradient, summed over the examples, from the loss's slope by the outputs.

        With `to_inputs`, the second result is its slope by the inputs.
        """
        error = padded(_ERROR_SCALE * slope)
        gradients: list[Floats] = []
        for index, layer in reversed(list(enumerate(self.layers))):
            (rows, columns), below = layer.weights.shape, values[index]
            biases = np.ones(len(error), np.float32) @ error
            total = np.vstack([transposed_product(below, error)[: rows - 1], biases])
            gradients.append(_unscaled(total[:, :columns]))
            if index or to_inputs:
                error = product(error, layer.transposed, np.zeros(below.shape[1], np.float32))
            if index:
                pass_back(error, below, self._squared, _ERROR_SCALE * self.layers[index - 1].pull)
                np.clip(error, -_LARGEST_ERROR, _LARGEST_ERROR, out=error)
        return gradients[::-1], _unscaled(error if to_inputs else error[:0])

    def watch(self, values: Sequence[Floats]) -> None:
        """Steer the penalties on firing by these examples."""
        for layer, units in zip(self.layers[:-1], values[1:], strict=False):
            layer.watch((units[:256] > 0).mean(axis=0, dtype=np.float32))


def _unscaled(errors: Floats) -> Floats:
    return np.asarray(errors / _ERROR_SCALE, np.float32)


class Layer:
    def __init__(self, weights: Floats, sparse: bool, age: int, pace: int) -> None:
        self.weights = weights.astype(np.float32)
        self.average = self.weights.copy()
        self._publish()
        self.pull = np.zeros_like(self.bias)  # an L1 penalty on each busy unit
        self._firing, self._penalty = _FIRING / weights.shape[1] ** 0.5, 2e-5 if sparse else 0.0
        self._optimiser, self._age, self._pace, self._steps = Soap(weights.shape), age, pace, 0

    def step(self, gradient: Floats, rate: float) -> None:
        self._steps += self._pace
        rate *= min(1, self._steps / _WARM_UP_STEPS)
        self.weights *= 1 - rate * _WEIGHT_DECAY
        self.weights -= rate * self._optimiser.direction(gradient)
        span = min(1 + (self._age + self._steps) / 10, _LONGEST_AVERAGE)
        self.average += min(self._pace / span, 1) * (self.weights - self.average)
        self._publish()

    def watch(self, rates: Floats) -> None:
        if self._penalty:
            steered = self._penalty * (1.01 if rates.mean() > self._firing else 0.99)
            self._penalty = min(max(steered, 1e-9), _MOST_PENALTY)
            self.pull = np.float32(self._penalty) * (rates > self._firing / 2)

    def _publish(self) -> None:
        self.halves, self.transposed = halved(self.weights[:-1]), halved(self.weights[:-1].T)
        self.bias = padded(self.weights[-1:])[0]
