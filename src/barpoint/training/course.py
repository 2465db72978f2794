"""What the trainer needs from a game."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from barpoint.kernel.arrays import Floats

Networks = Mapping[str, Sequence[Floats]]


class Experience(NamedTuple):
    games: int
    states: NDArray[Any]  # a row for each position, in any form that `Course.encode` reads
    targets: Floats  # a row for each position: the chance of each outcome
    # For a game with a pruner: groups of one roll's plays, and the mover's equity after each.
    groups: NDArray[Any] | None = None
    equities: Floats | None = None


class Course(Protocol):
    """A game's self-play and inputs. Its networks are "main" and, if it wants one, "pruner"."""

    @property
    def name(self) -> str:
        """Stored in the weights, which only fit this course's inputs."""

    @property
    def sizes(self) -> Mapping[str, Sequence[int]]:
        """For each network: its inputs, the width of each hidden layer, and its outputs."""

    @property
    def payoffs(self) -> Floats:
        """What each of the main network's outcomes is worth."""

    def play(
        self, networks: Networks, positions: int, trace: float, rng: np.random.Generator
    ) -> Experience:
        """Play whole games until they hold `positions` or more. `trace` is TD's lambda."""

    def encode(self, network: str, states: NDArray[Any]) -> Floats:
        """A row of that network's inputs for each state."""
