"""What each outcome of a game is worth at its score, with or without the cube."""

import functools
from dataclasses import dataclass

import numpy as np

from barpoint.kernel.arrays import Doubles, Floats, Ints
from barpoint.kernel.cube import VALUES
from barpoint.kernel.general.cube import decide_rows, estimate_rows
from barpoint.rules.cube import Cube
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.position import Position

from ..scores import payoff
from ..stakes import Stakes, stakes_of
from .flags import FEW_CHECKERS, multiples

CUBE_MULTIPLES = 3  # the cube formulas know a single game, a gammon and a backgammon

# How near the cube is to fully live. With few checkers the game swings more, and so it is less so.
_EFFICIENCY, _EFFICIENCY_WITH_FEW = 0.68, 0.6


@dataclass(frozen=True, eq=False)
class Worth:
    """Values the rows of a search.

    A row holds the chance of each outcome for the side on roll. Where the game has a cube, a row
    of the kernel's cube values follows.
    """

    multiples: int
    payoffs: Doubles  # by side and outcome
    stakes: Stakes | None
    efficiency: float

    @property
    def outcomes(self) -> int:
        return 2 * self.multiples + 1

    @functools.cached_property
    def guide(self) -> Floats:
        """By side, the payoffs by which plays are made inside a search."""
        by_six = self.stakes and self.stakes.record["guide"] @ self._to_six.T
        return np.ascontiguousarray(self.payoffs if by_six is None else by_six, np.float32)

    @functools.cached_property
    def _to_six(self) -> Doubles:
        """From these outcomes to the standard game's. A draw is half a win and half a loss."""
        kept = [first + multiple for first in (0, 3) for multiple in range(self.multiples)]
        return np.vstack([np.eye(6)[kept], [0.5, 0, 0, 0.5, 0, 0]])

    def rows(self, chances: Floats, sides: Ints) -> Doubles:
        """The rows of boards that are not searched."""
        if self.stakes is None:
            return chances.astype(np.float64)
        values, six = np.zeros((len(chances), VALUES)), (chances @ self._to_six).astype(np.float32)
        estimate_rows(values, six, self.stakes.record, sides, self.efficiency)
        return np.hstack([chances, values])

    def settled(self, rows: Doubles, sides: Ints, movers: Ints) -> Doubles:
        """The rows as the movers before them see them, once the cube has been turned or not."""
        turned = sides != movers
        most, outcomes = self.multiples, self.outcomes
        opposite = [*range(most, 2 * most), *range(most), 2 * most]
        chances = np.where(turned[:, None], rows[:, opposite], rows[:, :outcomes])
        if self.stakes is None:
            return chances
        values = np.zeros((len(rows), VALUES))
        decide_rows(values, rows[:, outcomes:].copy(), self.stakes.record, sides)
        values[turned] *= -1
        return np.hstack([chances, values])

    def summary(self, rows: Doubles, side: Side) -> Doubles:
        """For each row the six fields of Chances, then the equity with the cube as it stands."""
        most, chances = self.multiples, rows[:, : self.outcomes]
        summary = np.zeros((len(rows), 7))
        summary[:, 0] = chances[:, :most].sum(axis=1)
        # A game that counts checkers has no gammons.
        for beyond in range(1, most if most <= CUBE_MULTIPLES else 0):
            summary[:, beyond] = chances[:, beyond:most].sum(axis=1)
            summary[:, 2 + beyond] = chances[:, most + beyond : 2 * most].sum(axis=1)
        np.minimum(summary, 1, out=summary)
        summary[:, 5] = chances @ self.payoffs[side]
        summary[:, 6] = summary[:, 5] if self.stakes is None else self.with_cube(rows, 0, side)
        return summary

    def with_cube(self, rows: Doubles, level: int, owner: Side) -> Doubles:
        return rows[:, self.outcomes + 6 + 2 * level + owner]


def worth_of(game: Game) -> Worth:
    score = game.score if game.rules.length else (0, 0)
    start, cube = Position.start(game.variant), Cube(game.cube.value, game.cube.owner)
    return _worth(Game(start, rules=game.rules, cube=cube, score=score, crawford=game.crawford))


@functools.lru_cache(maxsize=256)
def _worth(game: Game) -> Worth:
    most = multiples(game.variant)
    points = [*range(1, most + 1), *range(-1, -most - 1, -1), 0]
    payoffs = [[payoff(game, side, n * game.cube.value) for n in points] for side in Side]
    stakes = stakes_of(game) if game.rules.has_cube else None
    few = game.variant.checkers <= FEW_CHECKERS
    return Worth(most, np.array(payoffs), stakes, _EFFICIENCY_WITH_FEW if few else _EFFICIENCY)
