"""What training games are played for, so that the cube is learned for money and at every score."""

import functools
from dataclasses import replace

import numpy as np

from barpoint.engine.stakes import stakes_of
from barpoint.kernel.arrays import Record
from barpoint.rules.cube import Cube
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.terms import Rules

_LENGTH = 25
_AWAY = np.arange(1, _LENGTH + 1)
# Near the end of a match each score has a cube of its own; further off, all are much like money.
_AWAY_SHARES = np.array([0.5, 3, 3, 3, 2.5, 1.5, 1.5, 0.8, 0.8, 0.4, 0.4, *[0.08] * 14])
_MONEY, _JACOBY, _LIMITED = 0.27, 0.1, 0.02


def random_stakes(rng: np.random.Generator) -> Record:
    kind = rng.random()
    if kind < _MONEY:
        return _stakes(Rules())
    if kind < _MONEY + _JACOBY:
        return _stakes(Rules(jacoby=True))
    if kind < _MONEY + _JACOBY + _LIMITED:
        return _stakes(Rules(cube_limit=int(rng.choice([2, 4]))))
    white, black = rng.choice(_AWAY, 2, p=_AWAY_SHARES / _AWAY_SHARES.sum()).tolist()
    value, owner = int(rng.choice([1, 2, 4], p=[0.8, 0.15, 0.05])), Side(int(rng.integers(2)))
    is_alive = value > 1 and (white, black)[owner] > value
    score = _LENGTH - white, _LENGTH - black
    return _stakes(Rules(length=_LENGTH), score, Cube(value, owner) if is_alive else None)


@functools.cache
def _stakes(rules: Rules, score: tuple[int, int] = (0, 0), cube: Cube | None = None) -> Record:
    game = replace(Game.start(rules), score=score, cube=cube or Cube(), crawford=False)
    return stakes_of(game).record
