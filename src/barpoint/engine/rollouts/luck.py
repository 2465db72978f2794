"""The luck of a throw: what it is worth, less the mean of all that could have been thrown."""

import functools

import numpy as np
from numpy.typing import NDArray

from barpoint.rules.dice import Dice
from barpoint.rules.game import Game
from barpoint.rules.places import Side

from ..evaluator import CUBEFUL
from ..evaluators import WeightsPath, evaluator_for


def prospects_by_throw(game: Game, side: Side, weights: WeightsPath = None) -> NDArray[np.float64]:
    """A row of prospects for each of the variant's throws, as played by the network alone."""
    from ..standard import StandardEvaluator  # these two load Numba
    from . import compiled

    evaluator = evaluator_for(game.variant, weights)
    if isinstance(evaluator, StandardEvaluator):
        return compiled.by_throw(evaluator, game, side)
    if by_throw := getattr(evaluator, "by_throw", None):  # the general kernel does all at once
        return np.asarray(by_throw(game, side))
    rows = []
    for dice, _ in game.variant.dice.throws:
        options = evaluator.options(game, side, dice)
        prospects = options.search(range(len(options)), 0, None)
        rows.append(prospects[prospects[:, CUBEFUL].argmax()])
    return np.array(rows)


def luck_by_throw(game: Game, side: Side, weights: WeightsPath = None) -> NDArray[np.float64]:
    """The same rows less their mean. Right or wrong, they average to nothing over the dice."""
    prospects = prospects_by_throw(game, side, weights)
    luck: NDArray[np.float64] = prospects - _chances(game.variant.dice) @ prospects
    return luck


@functools.cache
def _chances(dice: Dice) -> NDArray[np.float64]:
    ways = np.array([count for _, count in dice.throws], np.float64)
    return ways / float(ways.sum())
