"""The luck of a roll: how much better it is than the average one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from barpoint.engine.rolls import each_roll
from barpoint.rules.dice import Throw
from barpoint.rules.game import Game


def luck_of(game: Game, *, opening: bool = False) -> float:
    """For the dice in `game`. Opening dice could as well have let the opponent start."""
    assert game.turn is not None
    before = replace(game, dice=())
    equities = _equities(before)
    if not opening:
        return equities[game.dice] - _mean(game, equities, doubles=True)
    doubles = game.variant.opening_reroll
    theirs = _equities(replace(before, turn=game.turn.opponent))
    expected = (_mean(game, equities, doubles=doubles) - _mean(game, theirs, doubles=doubles)) / 2
    return equities[game.dice] - expected


def _equities(game: Game) -> dict[Throw, float]:
    throws = (dice for dice, _ in game.variant.dice.throws)
    return dict(zip(throws, each_roll(game).equities.tolist(), strict=True))


def _mean(game: Game, equities: Mapping[Throw, float], *, doubles: bool) -> float:
    throws = [(dice, n) for dice, n in game.variant.dice.throws if doubles or len(set(dice)) > 1]
    return sum(equities[dice] * ways for dice, ways in throws) / sum(ways for _, ways in throws)
