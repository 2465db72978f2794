"""All that the shared kernel knows of a game, and the few functions that each kind supplies.

There are two kinds, `standard` and `general`, told apart by the type of their rules. Numba compiles
the search, the trials and self-play once for each, with that kind's functions in place.

A board is 64 bytes: the side on roll from slot 0, and the other side from slot 32. With M sizes of
win, the outcomes for the side on roll are M wins, M losses and, in the general kind, a draw.
"""

import functools
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numba
import numpy as np
from numba.extending import overload

from .arrays import Bytes, Doubles, Floats, Record
from .compiler import HELPER_OPTIONS
from .network import Network
from .pruner import Pruner

F = TypeVar("F", bound=Callable[..., Any])

MOST_THROWS = 56  # of three dice
NAMED = MOST_THROWS  # in place of a throw: whichever double is best

# The fields with which every kind's rules begin. Throws are numbered as in `Dice.throws`.
DICE = [
    ("throws", np.int64),
    ("numbers", np.int64, MOST_THROWS),
    ("chances", np.float64, MOST_THROWS),
    ("doubles", np.int64, 6),  # the throws that can be named
]

# How far a game has come. From BEARING_OFF on, a board is judged without the network.
CONTACT, RACE, BEARING_OFF, OVER = range(4)


class Limits(NamedTuple):
    """How far the pruner is trusted."""

    most_plays: int  # the network judges at most this many of a throw's plays,
    margin: float  # and only those that the pruner scores within this many logits of its best


class GameModel(NamedTuple):
    """All that is read, and never written, in judging a board. Threads share one."""

    rules: Record
    network: Network
    pruner: Pruner
    cube: Network  # with no layers where the cube is left to the formula
    one_sided: Floats  # the standard game's bear-off databases
    two_sided: Floats
    last_ply: Limits  # where a missed play is one among hundreds that are averaged
    earlier_plies: Limits


_SUPPLIED: dict[tuple[str, Any], Any] = {}


def _by_kind(declaration: F) -> F:
    @functools.wraps(declaration)
    def find(model: Any, *_: Any) -> Any:
        return _SUPPLIED[declaration.__name__, model.types[0]]

    overload(declaration, jit_options=HELPER_OPTIONS)(find)
    return declaration


def supplies(rules: np.dtype[np.void]) -> Callable[[F], F]:
    """Marks a function as the one of its name below, for the models with this type of rules."""

    def register(function: F) -> F:
        _SUPPLIED[function.__name__, numba.from_dtype(rules)] = function
        return function

    return register


@_by_kind
def list_results(
    model: GameModel, work: Record, board: Bytes, throw: int, is_named: bool
) -> tuple[int, bool]:
    """Write to `work.plays` each distinct result, in the mover's view. A pass is one.

    Return how many there are, and whether the same side then acts again.
    """
    raise NotImplementedError


@_by_kind
def stage_of(model: GameModel, work: Record, board: Bytes) -> int:
    raise NotImplementedError


@_by_kind
def assess(model: GameModel, work: Record, out: Floats, board: Bytes, stage: int) -> None:
    """Write the chance of each outcome for the side on roll, and then any traits."""
    raise NotImplementedError


@_by_kind
def value_leaf(
    model: GameModel,
    work: Record,
    values: Doubles,
    chances: Floats,
    stakes: Record,
    board: Bytes,
    side: int,
) -> None:
    """Fill a row of values (see `cube`) for a board that has been assessed, without search."""
    raise NotImplementedError
