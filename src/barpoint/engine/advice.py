"""Chances, plays and cube decisions, for any game that has an evaluator."""

from collections.abc import Iterable
from concurrent.futures import Executor

import numpy as np
from numpy.typing import NDArray

from barpoint.rules import referee
from barpoint.rules.dice import Throw
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.position import Position

from .depth import check_plies
from .evaluator import CUBEFUL, Throws
from .ranking import BRISK_FILTERS, best_play, rank
from .registry import evaluator_for
from .results import Chances, CubeDecision, RankedPlay, RollEquity
from .trials import WeightsPath


def evaluate(
    game: Game, *, plies: int = 2, executor: Executor | None = None, weights: WeightsPath = None
) -> Chances:
    """The cubeless prospects of the side on turn, before its roll.

    Plies count as in GNU Backgammon: 0 is the network alone. A thread pool as `executor` shares
    out the search, and `weights` is a file to use in place of the shipped network.
    """
    side = side_on_turn(game, plies)
    return evaluator_for(game.variant, weights).appraise(game, side, plies, executor).chances


def cube_decision(
    game: Game, *, plies: int = 2, executor: Executor | None = None, weights: WeightsPath = None
) -> CubeDecision:
    """Whether the side on turn should double before its roll, and what the answer should be."""
    side, evaluator = side_on_turn(game, plies), evaluator_for(game.variant, weights)
    return evaluator.appraise(game, side, plies, executor).decision(game)


def rank_plays(
    game: Game,
    *,
    plies: int = 2,
    include: Iterable[Play] = (),
    executor: Executor | None = None,
    weights: WeightsPath = None,
) -> list[RankedPlay]:
    """Every legal play of the dice, best first; one empty play if the side cannot move.

    Only promising plays, and those in `include`, are searched to the full depth.
    """
    side_on_turn(game, plies)
    return rank(evaluator_for(game.variant, weights), game, plies, include, executor)


def rank_plays_briskly(game: Game, plies: int, include: Iterable[Play] = ()) -> list[RankedPlay]:
    """Private. `rank_plays` with a sift at 1 ply, where only the best play and `include` matter."""
    side_on_turn(game, plies)
    return rank(evaluator_for(game.variant), game, plies, include, None, BRISK_FILTERS)


def roll_equities(
    game: Game, *, plies: int = 0, executor: Executor | None = None, weights: WeightsPath = None
) -> list[RollEquity]:
    """The best play of each distinct roll that the side on turn could throw."""
    side, evaluator = side_on_turn(game, plies), evaluator_for(game.variant, weights)
    rolls = []
    for dice, ways in game.variant.dice.throws:
        play, prospects = best_play(evaluator.candidates(game, side, dice), plies, executor)
        rolls.append(RollEquity(dice, ways, play, float(prospects[CUBEFUL])))
    return rolls


def each_roll(game: Game, plies: int = 0) -> Throws:
    """Private. Many times quicker than `roll_equities`, since it plays as a search does."""
    return evaluator_for(game.variant).by_throw(game, side_on_turn(game, plies), plies)


def legal_results(position: Position, side: Side, dice: Throw) -> NDArray[np.int8]:
    """Private. Each distinct result of a roll, laid out like `Position.counts`."""
    throw = position.variant.dice.check(dice)
    return evaluator_for(position.variant).results(position, side, throw)


def side_on_turn(game: Game, plies: int) -> Side:
    """Private. Refuses a depth that is not searched, and a game that is over."""
    check_plies(plies)
    if game.result:
        raise referee.wrong_phase(game)
    return Side.BLACK if game.turn is None else game.turn
