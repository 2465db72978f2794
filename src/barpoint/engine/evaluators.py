"""Which evaluator judges which game."""

import functools
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from barpoint.rules.dice import Throw
from barpoint.rules.places import Side
from barpoint.rules.position import Position
from barpoint.rules.variant import Variant

from .evaluator import Evaluator

WeightsPath = str | PathLike[str] | None


def evaluator_for(variant: Variant, weights: WeightsPath = None) -> Evaluator:
    """The evaluator of a game, with the shipped weights or with those in a file."""
    return _evaluator(variant, None if weights is None else Path(weights))


@functools.lru_cache(maxsize=32)
def _evaluator(variant: Variant, weights: Path | None) -> Evaluator:
    from . import standard  # Numba is slow to import, and a list of levels does not need it

    if standard.is_standard(variant):
        return standard.load(weights)
    from .general.choice import choose_evaluator  # only the other games pay for their kernel

    return choose_evaluator(variant, weights, _evaluator)


def legal_results(position: Position, side: Side, dice: Throw) -> NDArray[np.int8]:
    """Each distinct result of a roll, laid out like `Position.counts`; unchanged after a pass."""
    throw = position.variant.dice.check(dice)
    return evaluator_for(position.variant).results(position, side, throw)
