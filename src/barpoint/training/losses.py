"""The slope of each loss by a network's outputs, for each example."""

import numpy as np

from barpoint.kernel.arrays import Floats

# Huber's loss is a square up to its knee, and a line beyond it. The weights are beside that of
# the plain square. Rivals would drown out the error of one position if that did not count again.
_ALONE, _ALONE_KNEE = 3.0, 0.06
_RIVALRY, _RIVALS_KNEE = 100.0, 0.006
_RANKING_TEMPERATURE = 0.02


def softmax(logits: Floats) -> Floats:
    # The floor keeps subnormal numbers, which are slow, out of the gradients.
    powers = np.exp(np.maximum(logits - logits.max(axis=1, keepdims=True), -30))
    return np.asarray(powers / powers.sum(axis=1, keepdims=True), np.float32)


def outcome_slope(
    logits: Floats, targets: Floats, payoffs: Floats, rivals: int = 0
) -> tuple[Floats, Floats]:
    """Cross-entropy of the outcomes, plus a loss on the error of the equity; and that error.

    The first `rivals` examples are in pairs. Only the error in their difference can spoil a
    choice between them, so that counts again.
    """
    chances = softmax(logits)
    equity = chances @ payoffs
    miss = equity - targets @ payoffs
    pull, pairs = miss + _ALONE * miss.clip(-_ALONE_KNEE, _ALONE_KNEE), miss[:rivals].reshape(-1, 2)
    pull[:rivals] += _RIVALRY * (pairs - pairs[:, ::-1]).clip(-_RIVALS_KNEE, _RIVALS_KNEE).ravel()
    return chances - targets + pull[:, None] * chances * (payoffs - equity[:, None]), miss


def ranking_slope(scores: Floats, equities: Floats) -> Floats:
    """Cross-entropy of which play in each group is best. Very low equities mark empty places."""
    scores = np.where(equities < -10, -1e4, scores.reshape(equities.shape))
    return (softmax(scores) - softmax(equities / _RANKING_TEMPERATURE)).reshape(-1, 1)
