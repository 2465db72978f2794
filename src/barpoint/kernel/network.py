"""A network of rectified units, plain or squared, for any game: it knows nothing of boards.

Two savings make it quick. The first layer is updated from the inputs that changed since the
last call, and later layers add only the rows of units that fired. Weights are held in half
precision, which halves the traffic from the cache; sums are in single precision.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from .arrays import MAX_WIDTH, Floats, Halves, Ints, Record, Rows, aligned_copy
from .compiler import helper, kernel
from .vectors import (
    LANES,
    add_rows_16,
    add_rows_64,
    add_rows_128,
    add_rows_256,
    list_changes,
    list_positive,
)

# What one thread remembers between calls.
ACTIVATIONS = np.dtype(
    [
        ("inputs", np.float32, MAX_WIDTH),  # the caller writes these
        ("known", np.float32, MAX_WIDTH),
        ("changes", np.float32, MAX_WIDTH),
        ("first", np.float32, MAX_WIDTH),
        ("later", np.float32, (2, MAX_WIDTH)),
        ("outputs", np.float32, MAX_WIDTH),
        ("rows", np.int32, MAX_WIDTH + LANES),
    ]
)


class Network(NamedTuple):
    weights: Halves  # each layer's matrix, one after another
    biases: Floats
    widths: Ints  # of the inputs and of each layer, rounded up to whole vectors
    squared: bool  # whether a unit that fires gives the square of its sum
    experts: int  # how many networks of this shape follow one another in the weights and biases


NO_NETWORK = Network(
    np.zeros(0, np.uint16), np.zeros(0, np.float32), np.zeros(0, np.int64), False, 0
)


def pack_network(*experts: Sequence[Floats], squared: bool = False) -> Network:
    """Lay out matrices of shape (inputs + 1, outputs), whose last row is the bias."""
    sizes = [len(experts[0][0]) - 1, *(layer.shape[1] for layer in experts[0])]
    widths = [-(-size // LANES) * LANES for size in sizes]
    weights, biases = [], []
    for layers in experts:
        for layer, (rows, columns) in zip(layers, pairwise(widths), strict=True):
            spare = columns - layer.shape[1]
            weights.append(np.pad(layer[:-1], ((0, rows + 1 - len(layer)), (0, spare))).ravel())
            biases.append(np.pad(layer[-1], (0, spare)))
    return Network(
        aligned_copy(np.concatenate(weights).astype(np.float16).view(np.uint16)),
        aligned_copy(np.concatenate(biases).astype(np.float32)),
        np.array(widths, np.int64),
        squared,
        len(experts),
    )


@helper
def one_expert(network: Network, expert: int) -> Network:
    weights = network.weights[expert * (len(network.weights) // network.experts) :]
    biases = network.biases[expert * (len(network.biases) // network.experts) :]
    return Network(weights, biases, network.widths, network.squared, 1)


@helper
def restart(network: Network, memory: Record) -> None:
    """Forget earlier inputs, so that the rounding of what follows does not depend on them."""
    for index in range(network.widths[0]):
        memory.known[index] = 0
    for index in range(network.widths[1]):
        memory.first[index] = network.biases[index]


@helper
def forward(network: Network, memory: Record) -> None:
    """Write `memory.outputs` for `memory.inputs`. Call `restart` once before."""
    rows, widths = memory.rows, network.widths
    count = list_changes(rows, memory.changes, memory.known, memory.inputs, widths[0])
    values, start, sums = memory.changes[:], memory.first[:], memory.first[:]
    weights, biases = network.weights[:], network.biases[:]
    for layer in range(1, len(widths)):
        width = widths[layer]
        if layer > 1:
            values, start = sums, biases
            sums = memory.later[layer & 1] if layer + 1 < len(widths) else memory.outputs[:]
            count = list_positive(rows, values, widths[layer - 1])
            if network.squared:
                for unit in range(widths[layer - 1]):
                    memory.changes[unit] = values[unit] * values[unit]
                values = memory.changes[:]
        add_rows(sums, start, weights, width, values, rows, count)
        weights, biases = weights[widths[layer - 1] * width :], biases[width:]


@kernel
def forward_rows(out: Floats, network: Network, memory: Record, inputs: Floats) -> None:
    """Write the chances for each row of inputs."""
    restart(network, memory)
    for row in range(len(inputs)):
        for index in range(network.widths[0]):
            memory.inputs[index] = inputs[row, index] if index < inputs.shape[1] else 0
        forward(network, memory)
        softmax(out[row], memory.outputs[:])


@helper
def add_rows(
    out: Floats, start: Floats, matrix: Halves, width: int, values: Floats, rows: Rows, count: int
) -> None:
    """out = start + the sum of values[row] * matrix[row], over the first `count` of `rows`."""
    done = 0
    while done < width:
        arguments = out[done:], start[done:], matrix[done:], width, values, rows, count
        if width - done >= 256:
            add_rows_256(*arguments)
            done += 256
        elif width - done >= 128:
            add_rows_128(*arguments)
            done += 128
        elif width - done >= 64:
            add_rows_64(*arguments)
            done += 64
        else:
            add_rows_16(*arguments)
            done += 16


@helper
def softmax(out: Floats, logits: Floats) -> None:
    """Write the chances that the first len(out) logits stand for."""
    top = logits[0]
    for index in range(len(out)):
        top = max(top, logits[index])
    total = np.float32(0)
    for index in range(len(out)):
        out[index] = np.exp(logits[index] - top)
        total += out[index]
    for index in range(len(out)):
        out[index] /= total
