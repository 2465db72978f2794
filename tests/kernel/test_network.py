import os
import subprocess
import sys

import numpy as np
import pytest

from barpoint.kernel.arrays import new_record
from barpoint.kernel.network import ACTIVATIONS, forward_rows, pack_network
from barpoint.kernel.products import halved, padded, product, transposed_product


def sparse(rng, *shape):
    return (rng.normal(size=shape) * (rng.random(shape) < 0.3)).astype(np.float32)


@pytest.mark.parametrize("sizes", [(272, 512, 256, 128, 6), (37, 400, 30), (5, 1024, 17, 3)])
@pytest.mark.parametrize("power", [1, 2])
def test_the_network_computes_what_numpy_does(sizes, power):
    rng = np.random.default_rng(0)
    shapes = zip(np.add(sizes[:-1], 1), sizes[1:], strict=True)
    layers = [
        (rng.normal(size=s) * 2 / power / s[0] ** 0.5).astype(np.float16).astype("f4")
        for s in shapes
    ]
    values = inputs = sparse(rng, 50, sizes[0])
    for layer in layers:
        logits = values @ layer[:-1] + layer[-1]
        values = np.maximum(logits, 0) ** power
    chances = np.empty(logits.shape, np.float32)
    network = pack_network(layers, squared=power == 2)
    forward_rows(chances, network, new_record(ACTIVATIONS), inputs)
    expected = np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True)
    np.testing.assert_allclose(chances, expected, atol=2e-5)


def test_sparse_products_agree_with_dense_ones():
    rng = np.random.default_rng(1)
    left, right, bias = sparse(rng, 300, 40), sparse(rng, 40, 150), sparse(rng, 150)
    expected = padded(left @ right + bias)
    for power, wanted in enumerate([expected, expected.clip(0), expected.clip(0) ** 2]):
        found = product(padded(left), halved(right), padded(bias[None])[0], power)
        np.testing.assert_allclose(found, wanted, atol=0.01, rtol=0.002)
    found = transposed_product(padded(left), expected)
    np.testing.assert_allclose(found, padded(left).T @ expected, atol=0.1)


def test_a_processor_with_no_modern_vector_instructions_agrees():
    tests = f"{__file__}::test_the_network_computes_what_numpy_does"
    products = f"{__file__}::test_sparse_products_agree_with_dense_ones"
    finished = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", tests, products],
        env={**os.environ, "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""},
        capture_output=True,
        text=True,
    )
    assert finished.returncode == 0, finished.stdout + finished.stderr
