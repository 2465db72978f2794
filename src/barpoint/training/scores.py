"""What training games are played for, so that the cube is learned for money and at every score."""

from dataclasses import replace

import numpy as np

from barpoint.rules.cube import Cube
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.terms import Rules

_LENGTH = 25
_AWAY = np.arange(1, _LENGTH + 1)
# Near the end of a match each score has a cube of its own; further off, all are much like money.
_AWAY_SHARES = np.array([0.5, 3, 3, 3, 2.5, 1.5, 1.5, 0.8, 0.8, 0.4, 0.4, *[0.08] * 14])
_MONEY, _JACOBY, _LIMITED = 0.27, 0.1, 0.02


def random_terms(rng: np.random.Generator) -> Game:
    kind = rng.random()
    if kind < _MONEY:
        return Game.start(Rules())
    if kind < _MONEY + _JACOBY:
        return Game.start(Rules(jacoby=True))
    if kind < _MONEY + _JACOBY + _LIMITED:
        return Game.start(Rules(cube_limit=int(rng.choice([2, 4]))))
    white, black = rng.choice(_AWAY, 2, p=_AWAY_SHARES / _AWAY_SHARES.sum()).tolist()
    value, owner = int(rng.choice([1, 2, 4], p=[0.8, 0.15, 0.05])), Side(int(rng.integers(2)))
    is_alive = value > 1 and (white, black)[owner] > value
    score = _LENGTH - white, _LENGTH - black
    start = Game.start(Rules(length=_LENGTH))
    return replace(start, score=score, cube=Cube(value, owner) if is_alive else start.cube)
