"""The one interface behind which a game's generator, network and search stand."""

from collections.abc import Sequence
from concurrent.futures import Executor
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from barpoint.rules.dice import Throw
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.position import Position

from .answers import Chances

# A row of prospects is the six fields of Chances, then the cubeful equity.
CUBEFUL = 6


class Appraisal(NamedTuple):
    """A position before the roll. Without a cube, both equities are the cubeless one."""

    chances: Chances
    no_double: float
    double_take: float


class Options(Protocol):
    """The distinct results of one roll: at least one, since a pass counts. Ties go to the first."""

    def __len__(self) -> int: ...

    def plays(self, indices: Sequence[int]) -> list[Play]:
        """The plays that lead to these results."""

    def index(self, result: Position) -> int | None:
        """Which result this is, if it is legal."""

    def search(
        self, indices: Sequence[int], plies: int, executor: Executor | None
    ) -> NDArray[np.float64]:
        """A row of the mover's prospects after each of these plays."""


class Evaluator(Protocol):
    """Judges the games of one variant. It ignores their dice, offers and resignations."""

    @property
    def quick_plies(self) -> int:
        """The deepest search that answers within a second."""

    def appraise(self, game: Game, side: Side, plies: int, executor: Executor | None) -> Appraisal:
        """The prospects of `side`, which is about to roll."""

    def options(self, game: Game, side: Side, dice: Throw) -> Options: ...

    def results(self, position: Position, side: Side, dice: Throw) -> NDArray[np.int8]:
        """Each distinct result, laid out like `Position.counts`."""
