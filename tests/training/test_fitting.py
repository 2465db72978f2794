import numpy as np
import pytest

from barpoint.training.examples import Groups
from barpoint.training.losses import outcome_slope, ranking_slope, softmax
from barpoint.training.model import Model, random_layers
from barpoint.training.replay import Replay

PAYOFFS = np.array([1, 2, -1], np.float32)


def logits_of(layers, inputs, power=1):
    for layer in layers[:-1]:
        inputs = np.maximum(inputs @ layer[:-1] + layer[-1], 0) ** power
    return inputs @ layers[-1][:-1] + layers[-1][-1]


def huber(errors, knee):
    return np.where(abs(errors) < knee, errors**2 / 2, knee * (abs(errors) - knee / 2)).sum()


@pytest.mark.parametrize("power", [1, 2])
def test_gradients_are_the_slopes_of_the_loss(power):
    rng, rivals = np.random.default_rng(0), 100
    layers = random_layers((10, 20, 12, 3), rng)
    inputs, targets = rng.normal(size=(300, 10)).astype("f4"), softmax(rng.normal(size=(300, 3)))

    def loss(layers, inputs):
        powers = np.exp(logits_of(layers, inputs.astype(float), power))
        chances = powers / powers.sum(axis=1, keepdims=True)
        miss = (chances - targets) @ PAYOFFS
        again = 3 * huber(miss, 0.06) + 100 * huber(miss[:rivals:2] - miss[1:rivals:2], 0.006)
        return np.sum(miss**2) / 2 - np.sum(targets * np.log(chances)) + again

    model = Model(layers, squared=power == 2)
    values = model.forward(inputs)
    slope, _ = outcome_slope(values[-1][:, :3], targets, PAYOFFS, rivals)
    gradients, by_inputs = model.backward(values, slope, to_inputs=True)
    for index, gradient in enumerate(gradients):
        nudge = 1e-6 * np.sign(gradient).astype(float)
        moved = [layer + nudge if at == index else layer for at, layer in enumerate(layers)]
        change = loss(moved, inputs) - loss(layers, inputs)
        assert change == pytest.approx((gradient * nudge).sum(), rel=0.01)
    nudge = 1e-6 * np.sign(by_inputs[:, :10]).astype(float)
    change = loss(layers, inputs + nudge) - loss(layers, inputs)
    assert change == pytest.approx((by_inputs[:, :10] * nudge).sum(), rel=0.01)


def test_one_wild_example_leaves_the_gradients_finite():
    rng = np.random.default_rng(0)
    model = Model(random_layers((10, 20, 12, 12, 3), rng), squared=True)
    values = model.forward(30 * rng.normal(size=(8, 10)).astype("f4"))
    gradients, _ = model.backward(values, np.ones((8, 3), "f4"))
    assert all(np.isfinite(gradient).all() for gradient in gradients)


def test_a_pruner_learns_to_rank_and_ignores_empty_places():
    rng = np.random.default_rng(0)
    model = Model(random_layers((4, 16, 1), rng))
    for _ in range(300):
        plays = rng.normal(size=(64, 5, 4)).astype("f4")
        equities = np.abs(plays[..., 0]) - plays[..., 1]
        equities[:, 4] = -100
        values = model.forward(plays.reshape(-1, 4))
        gradients, _ = model.backward(values, ranking_slope(values[-1][:, 0], equities))
        for layer, gradient in zip(model.layers, gradients, strict=True):
            layer.step(gradient, 0.02)
    scores = logits_of(model.average, plays[:, :4])[..., 0]
    assert np.mean(scores.argmax(axis=1) == equities.argmax(axis=1)) > 0.9


def test_the_replay_keeps_the_newest_examples_whole():
    replay, rng = Replay(10, Groups(np.arange(0), np.arange(0))), np.random.default_rng(0)
    assert len(replay.draw(500, 1, rng).boards) == 0
    for first in range(0, 21, 7):
        replay.add(Groups(np.arange(first, first + 7), -np.arange(first, first + 7)))
    ones, others = replay.draw(500, 1, rng)
    assert set(ones) == set(range(11, 21))
    assert (ones == -others).all()
    assert set(replay.draw(500, 1 / 7, rng).boards) == {18, 19, 20}
