import numpy as np
import pytest

from barpoint.training.model import Model, OutcomeLoss, RankingLoss, random_layers, softmax
from barpoint.training.replay import Replay

PAYOFFS = np.array([1, 2, -1], np.float32)


def logits_of(layers, inputs):
    for layer in layers[:-1]:
        inputs = np.maximum(inputs @ layer[:-1] + layer[-1], 0)
    return inputs @ layers[-1][:-1] + layers[-1][-1]


def test_gradients_are_the_slopes_of_the_loss():
    rng = np.random.default_rng(0)
    layers = [layer * 2 for layer in random_layers((10, 20, 12, 3), rng)]
    inputs, targets = rng.normal(size=(300, 10)).astype("f4"), softmax(rng.normal(size=(300, 3)))

    def loss(layers):
        powers = np.exp(logits_of(layers, inputs.astype(float)))
        chances = powers / powers.sum(axis=1, keepdims=True)
        miss = (chances - targets) @ PAYOFFS
        return np.mean(miss**2 / 2 - (targets * np.log(chances)).sum(axis=1))

    gradients = Model(layers, sparse=False).gradients(inputs, OutcomeLoss(targets, PAYOFFS))
    for index, gradient in enumerate(gradients):
        nudge = 1e-5 * np.sign(gradient).astype(float)
        moved = [layer + nudge if at == index else layer for at, layer in enumerate(layers)]
        assert loss(moved) - loss(layers) == pytest.approx((gradient * nudge).sum(), rel=0.01)


def test_a_pruner_learns_to_rank_and_ignores_empty_places():
    rng = np.random.default_rng(0)
    model = Model(random_layers((4, 16, 1), rng), sparse=False)
    for _ in range(300):
        plays = rng.normal(size=(64, 5, 4)).astype("f4")
        equities = np.abs(plays[..., 0]) - plays[..., 1]
        equities[:, 4] = -100
        model.fit(plays.reshape(-1, 4), RankingLoss(equities), 0.02)
    scores = logits_of(model.average, plays[:, :4])[..., 0]
    assert np.mean(scores.argmax(axis=1) == equities.argmax(axis=1)) > 0.9


def test_the_replay_keeps_the_newest_examples_whole():
    replay, rng = Replay(10), np.random.default_rng(0)
    for first in range(0, 21, 7):
        replay.add(np.arange(first, first + 7), -np.arange(first, first + 7))
    ones, others = replay.draw(500, 99, rng)
    assert set(ones) == set(range(11, 21))
    assert (ones == -others).all()
    assert set(replay.draw(500, 3, rng)[0]) == {18, 19, 20}
