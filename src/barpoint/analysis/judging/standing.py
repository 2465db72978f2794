"""How a side stands at any moment of a game, with best play from there."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from barpoint.analysis.stakes import Stakes, for_opponent
from barpoint.engine import Chances
from barpoint.engine.advice import Adviser
from barpoint.engine.depth import Depth
from barpoint.rules.actions import ChooseDouble
from barpoint.rules.game import Game
from barpoint.rules.phase import Phase
from barpoint.rules.places import Side


class Standing(NamedTuple):
    equity: float
    chances: Chances | None  # None once the game is over
    win: float


def standing(game: Game, side: Side, depth: Depth) -> Standing:
    if result := game.result:
        won = result.winner is side
        equity = Stakes(game, side).equity(result.points if won else -result.points)
        return Standing(equity, None, 0.5 if result.winner is None else float(won))
    mover = _of_mover(replace(game, resignation=None), depth)
    if game.turn is side:
        return mover
    return Standing(-mover.equity, mover.chances and for_opponent(mover.chances), 1 - mover.win)


def _of_mover(game: Game, depth: Depth) -> Standing:
    if game.phase is Phase.CHOOSE:
        named = (game.replay(ChooseDouble(die)) for die in game.variant.dice.faces)
        return max((_of_mover(each, depth) for each in named), key=lambda each: each.equity)
    if game.phase is Phase.MOVE:
        best = Adviser(depth).rank_plays(game)[0]
        return Standing(best.equity, best.chances, best.chances.win)
    cube = Adviser(depth).cube_decision(game)
    return Standing(cube.equity, cube.chances, cube.chances.win)
