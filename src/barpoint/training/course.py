"""What the trainer needs from a game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from barpoint.engine.weights import Weights
from barpoint.kernel.arrays import Bytes, Floats


class Positions(NamedTuple):
    boards: Bytes
    targets: Floats  # the chance of each outcome
    cubes: Floats  # as in `kernel.selfplay.GAME`; no columns where the cube is not learned


class Rivals(NamedTuple):
    """The two positions that close plays of one roll leave."""

    boards: Bytes
    targets: Floats


class Groups(NamedTuple):
    """Several plays of one roll, and the mover's equity after each."""

    boards: Bytes
    equities: Floats


class Experience(NamedTuple):
    games: int
    positions: Positions
    rivals: Rivals
    groups: Groups


class Course(Protocol):
    """A game's self-play and inputs. It pickles, and any number of threads may use it at once."""

    @property
    def name(self) -> str:
        """Stored in the weights, which only fit this course's inputs."""

    @property
    def sizes(self) -> Mapping[str, Sequence[int]]:
        """The inputs, hidden layers and outputs of "main", "pruner" and perhaps "cube"."""

    @property
    def payoffs(self) -> Floats:
        """What each of the main network's outcomes is worth."""

    def play(
        self, weights: Weights, positions: int, trace: float, rng: np.random.Generator
    ) -> Experience:
        """Play whole games until they hold `positions` or more. `trace` is TD's lambda."""

    def encode(self, network: str, boards: Bytes) -> Floats:
        """A row of that network's inputs for each board."""


def as_chances(targets: Floats) -> Floats:
    """A correction can overshoot a chance near zero."""
    targets = np.maximum(targets, 0).astype(np.float32)
    return np.asarray(targets / targets.sum(axis=-1, keepdims=True))
