"""The one interface behind which a game's generator, networks and search stand."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from barpoint.rules import referee
from barpoint.rules.dice import Throw
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.position import Position

from .results import Chances, CubeDecision
from .trials import Trials

# A row of prospects is the six fields of Chances, then the cubeful equity.
Prospects = NDArray[np.float64]
CUBELESS, CUBEFUL = 5, 6
TIE = 1e-6  # a smaller difference is rounding noise


class Appraisal(NamedTuple):
    """A position before the roll."""

    chances: Chances
    no_double: float
    double_take: float

    def decision(self, game: Game) -> CubeDecision:
        """The actions that follow from the equities, however those were found."""
        rules, held = game.rules, self.no_double
        taken = self.double_take if rules.has_cube else held
        available = referee.why_no_double(game) is None
        may_redouble = 4 * game.cube.value <= rules.cube_limit
        beaver = available and rules.beavers and may_redouble and taken < 0
        return CubeDecision(
            no_double=held,
            double_take=taken,
            double_pass=1.0,
            available=available,
            double=available and min(2 * taken if beaver else taken, 1.0) > held - TIE,
            too_good=available and held >= 1 + TIE,
            take=taken <= 1,
            beaver=beaver,
            chances=self.chances,
        )


class Throws(NamedTuple):
    """An entry for each of `variant.dice.throws`, played as it would be inside a search."""

    prospects: Prospects  # the thrower's; their mean is a search one ply deeper
    double_take: NDArray[np.float64] | None  # the next player's; None where it is not to be had
    plays: Callable[[], list[Play]]

    @property
    def equities(self) -> NDArray[np.float64]:
        return self.prospects[:, CUBEFUL]


class Candidates(Protocol):
    """The distinct results of one roll: at least one, since a pass counts. Ties go to the first."""

    def __len__(self) -> int: ...

    def plays(self, indices: Sequence[int]) -> list[Play]:
        """The plays that lead to these results."""

    def index(self, result: Position) -> int | None:
        """Which result this is, if it is legal."""

    def search(self, indices: Sequence[int], plies: int, executor: Executor | None) -> Prospects:
        """A row of the mover's prospects after each of these plays."""


class Evaluator(Protocol):
    """Judges the games of one variant. It ignores their dice, offers and resignations."""

    @property
    def quick_plies(self) -> int:
        """The deepest search that answers within a second."""

    @property
    def has_quick_trials(self) -> bool:
        """Whether a trial at 0 plies takes milliseconds, and lets other threads run."""

    def is_exact(self, game: Game) -> bool:
        """Whether a search of any depth gives the true equities, which no rollout can better."""

    def appraise(self, game: Game, side: Side, plies: int, executor: Executor | None) -> Appraisal:
        """The prospects of `side`, which is about to roll."""

    def candidates(self, game: Game, side: Side, dice: Throw) -> Candidates: ...

    def results(self, position: Position, side: Side, dice: Throw) -> NDArray[np.int8]:
        """Each distinct result, laid out like `Position.counts`."""

    def by_throw(self, game: Game, side: Side, plies: int = 0) -> Throws:
        """What each throw of `side` leads to, searched `plies` deep from there."""

    def play_trials(self, trials: Trials, numbers: Sequence[int]) -> Prospects:
        """By trial and line, the prospects found. One trial's chances may stray past 0 or 1."""
