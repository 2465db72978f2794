"""White's luck in a roll, in the units of a duel: points, or in a match +1 for a win, -1 a loss.

Luck is a roll's worth less the mean over all rolls. Its expected value is nothing, however
wrong the network and whoever is playing, so a score with the luck subtracted is unbiased.
"""

import functools
from itertools import permutations

from barpoint import Game, Roll, Side
from barpoint.engine import match_equity
from barpoint.engine.evaluator import CUBEFUL
from barpoint.engine.rollouts.luck import prospects_by_throw
from barpoint.rules.dice import Throw


def luck(game: Game, roll: Roll) -> float:
    if game.turn is None:
        return _opening_luck(game).get(roll.dice, 0.0)
    worths, mean = _worths(game, game.turn)
    return (worths[game.variant.dice.check(roll.dice)] - mean) * _stake(game)


@functools.lru_cache(maxsize=256)
def _opening_luck(game: Game) -> dict[Throw, float]:
    """By White's die and Black's. A tie is thrown again, and has none."""
    by_side = [_worths(game, side) for side in Side]
    openings = {}
    for dice in permutations(game.variant.dice.faces, 2):
        opened = game.replay(Roll(*dice))
        assert opened.turn is not None
        worths, mean = by_side[opened.turn]
        openings[tuple(dice)] = worths[opened.dice] if opened.dice else mean
    mean = sum(openings.values()) / len(openings)
    return {dice: (worth - mean) * _stake(game) for dice, worth in openings.items()}


def _worths(game: Game, side: Side) -> tuple[dict[Throw, float], float]:
    """White's equity after each throw of `side`, and their mean."""
    throws, ways = zip(*game.variant.dice.throws, strict=True)
    equities = prospects_by_throw(game, side)[:, CUBEFUL] * (1 if side == Side.WHITE else -1)
    return dict(zip(throws, equities.tolist(), strict=True)), float(equities @ ways) / sum(ways)


def _stake(game: Game) -> float:
    """What one unit of equity is worth."""
    value = game.cube.value
    if not game.rules.length:
        return value
    return match_equity(game, Side.WHITE, value) - match_equity(game, Side.WHITE, -value)
