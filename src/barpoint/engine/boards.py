"""Positions and plays of the standard game, to and from the kernel's boards."""

import functools

import numpy as np
from numpy.typing import NDArray

from barpoint.kernel import board as slots
from barpoint.kernel.arrays import Bytes
from barpoint.kernel.routes import ROUTE, find_routes
from barpoint.rules.dice import Throw
from barpoint.rules.places import BAR, OFF, Side
from barpoint.rules.play import Play, Step
from barpoint.rules.variant import Board

_SPARE = bytes(slots.OTHER - slots.BAR - 1)
# The slot for each index of Position.counts. The reserve is always empty, as is the slot after BAR.
_COUNT_SLOTS = np.array([*range(slots.BAR), slots.BAR + 1, slots.BAR])

# A checker borne off counts most, then each quarter of the board, then each pip outside home.
_TO_GO = np.array([0, *(400 + (p - 1) // 6 * 30 + max(p - 6, 0) for p in range(1, slots.OTHER))])


def to_board(position: Board, on_roll: Side) -> Bytes:
    sides = position.counts[on_roll], position.counts[1 - on_roll]
    packed = b"".join(bytes((*side[: slots.BAR], side[BAR])) + _SPARE for side in sides)
    return np.frombuffer(bytearray(packed), np.uint8)


def to_counts(boards: Bytes, on_roll: Side) -> NDArray[np.int8]:
    """Boards laid out like `Position.counts`."""
    halves = boards.reshape(-1, 2, slots.OTHER)[:, :, _COUNT_SLOTS]
    return (halves[:, ::-1] if on_roll else halves).astype(np.int8)


def flipped(boards: Bytes) -> Bytes:
    """A copy of the boards, as the other side sees them."""
    return boards.reshape(-1, 2, slots.OTHER)[:, ::-1].copy().reshape(boards.shape)


def furthest_on_first(boards: Bytes) -> Bytes:
    """The order that breaks ties, so that a game that is already decided is played out briskly."""
    return boards[np.argsort(boards[:, : slots.OTHER] @ _TO_GO, kind="stable")]


def to_plays(board: Bytes, results: Bytes, dice: Throw) -> list[Play]:
    """The plays that lead to `results`, which are in the mover's view."""
    routes = np.zeros((len(results), *ROUTE), np.uint8)
    find_routes(routes, board, results, dice[0], dice[1], np.empty((2, slots.BOARD), np.uint8))
    return [_play(route.tobytes()) for route in routes]


@functools.lru_cache(maxsize=1 << 14)
def _play(route: bytes) -> Play:
    return Play(
        tuple(
            Step(BAR if source == slots.BAR else source, max(source - die, OFF), die, bool(hit))
            for source, die, hit in zip(route[::3], route[1::3], route[2::3], strict=True)
            if source
        )
    )
