"""All the rolls of a position at once, each played as it would be inside a search.

Private. Match review asks this of every turn, and it is many times quicker than `roll_equities`.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.play import Play

from .advice import roll_equities
from .evaluator import CUBEFUL
from .evaluators import evaluator_for


class Rolls(NamedTuple):
    """One entry for each of `variant.dice.throws`."""

    equities: NDArray[np.float64]  # the roller's, cubeful; their mean is a search one ply deeper
    double_take: NDArray[np.float64] | None  # the next player's; None where it is not to be had
    plays: Callable[[], list[Play]]


def each_roll(game: Game, plies: int = 0) -> Rolls:
    """What each roll of the side on turn leads to, searched `plies` deep from there."""
    from . import standard  # it imports Numba

    evaluator, side = evaluator_for(game.variant), Side.BLACK if game.turn is None else game.turn
    if isinstance(evaluator, standard.StandardEvaluator) and not game.variant.restrictions:
        return Rolls(*evaluator.each_roll(game, side, plies))
    if by_throw := getattr(evaluator, "by_throw", None):  # the evaluator of the other games
        equities = by_throw(game, side, plies)[:, CUBEFUL]
        return Rolls(equities, None, lambda: [roll.play for roll in roll_equities(game)])
    rolls = roll_equities(game, plies=plies)
    return Rolls(np.array([roll.equity for roll in rolls]), None, lambda: [r.play for r in rolls])
