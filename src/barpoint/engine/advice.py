"""Chances, plays and cube decisions, for any game that has an evaluator."""

from collections.abc import Iterable
from concurrent.futures import Executor

import numpy as np
from numpy.typing import NDArray

from barpoint.rules import referee
from barpoint.rules.errors import IllegalError, InvalidError
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.play import Play

from .answers import Chances, CubeDecision, RankedPlay, RollEquity
from .evaluator import CUBEFUL, Appraisal, Options
from .evaluators import WeightsPath, evaluator_for

MAX_PLIES = 4

# On the way to a depth: (the deepest that this stage goes, plays kept for it, how far behind).
Filters = tuple[tuple[int, int, float], ...]
_FILTERS: Filters = ((2, 8, 0.16), (MAX_PLIES, 2, 0.04))
_BRISK_FILTERS: Filters = ((1, 8, 0.16), (2, 5, 0.06), (MAX_PLIES, 2, 0.04))
_DIGITS = 6  # beyond these is rounding noise, which must not break ties
_TIE = 10.0**-_DIGITS


def evaluate(
    game: Game, *, plies: int = 2, executor: Executor | None = None, weights: WeightsPath = None
) -> Chances:
    """The cubeless prospects of the side on turn, before its roll.

    Plies count as in GNU Backgammon: 0 is the network alone. A thread pool as `executor` shares
    out the search, and `weights` is a file to use in place of the shipped network.
    """
    side = _side_on_turn(game, plies)
    return evaluator_for(game.variant, weights).appraise(game, side, plies, executor).chances


def cube_decision(
    game: Game, *, plies: int = 2, executor: Executor | None = None, weights: WeightsPath = None
) -> CubeDecision:
    """Whether the side on turn should double before its roll, and what the answer should be."""
    side, evaluator = _side_on_turn(game, plies), evaluator_for(game.variant, weights)
    return decide_cube(game, evaluator.appraise(game, side, plies, executor))


def decide_cube(game: Game, appraisal: Appraisal) -> CubeDecision:
    """Private. The actions that follow from the equities, however those were found."""
    rules, (chances, held, taken) = game.rules, appraisal
    available = referee.why_no_double(game) is None
    beaver = available and rules.beavers and 4 * game.cube.value <= rules.cube_limit and taken < 0
    doubled = min(2 * taken if beaver else taken, 1.0)
    return CubeDecision(
        no_double=held,
        double_take=taken,
        double_pass=1.0,
        available=available,
        double=available and doubled > held - _TIE,
        too_good=available and held >= 1 + _TIE,
        take=taken <= 1,
        beaver=beaver,
        chances=chances,
    )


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
    return _rank(game, plies, include, _FILTERS, executor, weights)


def rank_plays_briskly(game: Game, plies: int, include: Iterable[Play] = ()) -> list[RankedPlay]:
    """Private. `rank_plays` with a sift at 1 ply, where only the best play and `include` matter."""
    return _rank(game, plies, include, _BRISK_FILTERS, None, None)


def _rank(
    game: Game,
    plies: int,
    include: Iterable[Play],
    filters: Filters,
    executor: Executor | None,
    weights: WeightsPath,
) -> list[RankedPlay]:
    _side_on_turn(game, plies)
    side = referee.mover(game)
    options = evaluator_for(game.variant, weights).options(game, side, game.dice)
    wanted = [_find(options, game, side, play) for play in include]
    prospects, depths = _search(options, plies, wanted, filters, executor)
    order = np.lexsort((-prospects[:, CUBEFUL - 1], -depths, -prospects[:, CUBEFUL])).tolist()
    columns = options.plays(order), prospects[order].tolist(), depths[order].tolist()
    return [
        RankedPlay(play, row[CUBEFUL], depth, Chances(*row[:CUBEFUL]))
        for play, row, depth in zip(*columns, strict=True)
    ]


def roll_equities(
    game: Game, *, plies: int = 0, executor: Executor | None = None, weights: WeightsPath = None
) -> list[RollEquity]:
    """The best play of each distinct roll that the side on turn could throw."""
    side, evaluator = _side_on_turn(game, plies), evaluator_for(game.variant, weights)
    rolls = []
    for dice, ways in game.variant.dice.throws:
        options = evaluator.options(game, side, dice)
        equities = _search(options, plies, [], _FILTERS, executor)[0][:, CUBEFUL]
        best = int(equities.argmax())
        rolls.append(RollEquity(dice, ways, options.plays([best])[0], float(equities[best])))
    return rolls


def _side_on_turn(game: Game, plies: int) -> Side:
    if plies not in range(MAX_PLIES + 1):
        message = f"The search goes 0 to {MAX_PLIES} plies deep, not {plies}."
        raise InvalidError("plies", message, limit=MAX_PLIES)
    if game.result:
        raise referee.wrong_phase(game)
    return Side.BLACK if game.turn is None else game.turn


def _find(options: Options, game: Game, side: Side, play: Play) -> int:
    index = options.index(game.position.after(side, play))
    if index is None:
        message = f"{str(play) or 'Not moving'} is not a legal play of this roll."
        raise IllegalError("illegal_play", message, play=str(play))
    return index


def _search(
    options: Options, plies: int, wanted: list[int], filters: Filters, executor: Executor | None
) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """The prospects after every play, and the depth at which each was found."""
    prospects = options.search(range(len(options)), 0, executor).round(_DIGITS)
    equities, depths = prospects[:, CUBEFUL], np.zeros(len(options), np.int64)
    reached = 0
    for deepest, most, margin in filters:
        if reached == plies:
            break
        reached = min(plies, deepest)
        leaders = np.argsort(-equities, kind="stable")[:most]
        chosen = sorted({*leaders[equities[leaders] >= equities.max() - margin].tolist(), *wanted})
        for _ in range(1 + most):
            prospects[chosen] = options.search(chosen, reached, executor).round(_DIGITS)
            depths[chosen] = reached
            # If the leaders fell back, a play that was passed over must not win unexamined.
            chosen, leading = [int(equities.argmax())], equities[depths == reached].max()
            if equities.max() == leading:
                break
        else:  # they keep falling, so the whole position looks worse at this depth
            passed_over = depths < reached
            equities[passed_over] = leading + (equities[passed_over] - equities.max())
    return prospects, depths
