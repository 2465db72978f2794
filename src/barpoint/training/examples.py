"""What the trainer needs from a game, and the examples that self-play gives it."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple, Protocol

import numpy as np

from barpoint.engine.compiled.generator import Results
from barpoint.engine.weights import Weights
from barpoint.kernel.arrays import Bytes, Floats, Ints
from barpoint.kernel.model import GameModel, Limits
from barpoint.kernel.selfplay import MAX_TURNS
from barpoint.rules.game import Game


class Positions(NamedTuple):
    boards: Bytes
    targets: Floats  # the chance of each outcome
    cubes: Floats  # as in `learned_cube.write_examples`; no columns where the cube is not learned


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


class Plan(NamedTuple):
    """How one game is to be played."""

    board: Bytes
    terms: Game  # its rules, score and cube say what is at stake
    limits: Limits
    trace: float
    race_turns: int
    bands: int | None = None  # the number of throws that a turn averages, if not all
    wildness: float = 0.0  # the share of one side's turns on which it blunders
    turns: int = MAX_TURNS
    boldness: float = 1.0  # scales how far, and how often, both sides stray from their best play


class Course(Protocol):
    """A game's self-play and inputs. It pickles, and any number of threads may use it at once."""

    generator: ClassVar[type[Results]]
    experts: ClassVar[int]  # the kinds of board that may each have a main network of their own

    @property
    def name(self) -> str:
        """Stored in the weights, which only fit this course's inputs."""

    @property
    def sizes(self) -> Mapping[str, Sequence[int]]:
        """The inputs, hidden layers and outputs of "main", "pruner" and perhaps "cube"."""

    @property
    def payoffs(self) -> Floats:
        """What each of the main network's outcomes is worth."""

    @property
    def outcomes(self) -> Ints:
        """Which of the kernel's outcomes they are."""

    def model(self, weights: Weights) -> GameModel: ...

    def plan(self, trace: float, rng: np.random.Generator) -> Plan: ...

    def exact(self, boards: Bytes) -> Floats | None:
        """The true chances of these boards, where the game has been solved."""

    def experts_for(self, boards: Bytes) -> Ints: ...

    def encode(self, network: str, boards: Bytes) -> Floats:
        """A row of that network's inputs for each board."""
