"""Positions and plays, to and from the general kernel's boards."""

import functools
import threading
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from barpoint.kernel.arrays import Bytes, Record, new_record
from barpoint.kernel.general import board as slots
from barpoint.kernel.general.evaluate import WORKSPACE
from barpoint.kernel.general.plays import NODES, ROUTE, list_routes
from barpoint.rules.dice import Throw
from barpoint.rules.places import BAR, OFF, RESERVE, Side
from barpoint.rules.play import Play, Step
from barpoint.rules.position import Position

from .flags import flags_of, throw_numbers

_SPARE = bytes(slots.OTHER - slots.SLOTS)
_PLACES = {slots.BAR: BAR, slots.RESERVE: RESERVE}
_WAY_TO_GO = np.array([0, *(10 + max(slot - 6, 0) for slot in range(1, slots.SLOTS))])

_threads = threading.local()


def workspace() -> Record:
    """This thread's scratch memory."""
    if not hasattr(_threads, "workspace"):
        _threads.workspace = new_record(WORKSPACE)
    return _threads.workspace


def to_board(position: Position, on_roll: Side) -> Bytes:
    counts = position.counts
    board = bytearray(bytes(counts[on_roll]) + _SPARE + bytes(counts[1 - on_roll]) + _SPARE)
    for side, point in position.pinned:
        board[point + slots.OTHER * (side != on_roll)] = slots.PINNED
    return np.frombuffer(board, np.uint8)


def flipped(boards: Bytes) -> Bytes:
    """A copy of the boards, as the other side sees them."""
    return boards.reshape(-1, 2, slots.OTHER)[:, ::-1].copy().reshape(boards.shape)


class Results:
    """The distinct legal results of a throw, as the kernel lists them. A pass is one."""

    def __init__(self, position: Position, side: Side, dice: Throw) -> None:
        variant, tree = position.variant, workspace()["tree"]
        routes = np.empty((NODES, *ROUTE), np.uint8)
        board, throw = to_board(position, side), throw_numbers(variant.dice)[dice]
        count = list_routes(routes, tree, flags_of(variant), board, throw)
        boards = tree["boards"][tree["results"][:count]]
        # Ties go to the first, so a game that is as good as decided is still played tidily.
        order = np.argsort(boards[:, : slots.SLOTS] @ _WAY_TO_GO, kind="stable")
        self.side, self._hits, self._routes = side, variant.has_bar, routes[order]
        self.boards: Bytes = boards[order]  # in the mover's view
        self.in_full = bool(tree["waste"][tree["results"][0]] == 0)

    def __len__(self) -> int:
        return len(self.boards)

    def plays(self, indices: Sequence[int]) -> list[Play]:
        return [_play(self._routes[index].tobytes(), self._hits) for index in indices]

    def index(self, result: Position) -> int | None:
        found = np.flatnonzero((self.boards == to_board(result, self.side)).all(axis=1))
        return int(found[0]) if len(found) else None

    def counts(self) -> NDArray[np.int8]:
        """The results, laid out like `Position.counts`."""
        halves = self.boards.reshape(-1, 2, slots.OTHER)[:, :, : slots.SLOTS].astype(np.int8)
        halves[halves == slots.PINNED] = 1
        return halves[:, ::-1].copy() if self.side else halves


@functools.lru_cache(maxsize=1 << 14)
def _play(route: bytes, hits: bool) -> Play:
    facts = zip(route[::3], route[1::3], map(bool, route[2::3]), strict=True)
    steps = [_step(slot, die, struck, hits) for slot, die, struck in facts if slot]
    return Play(tuple(reversed(steps)))


@functools.cache
def _step(slot: int, die: int, struck: bool, hits: bool) -> Step:
    target = max(min(slot, slots.RESERVE) - die, OFF)
    return Step(_PLACES.get(slot, slot), target, die, struck and hits, struck and not hits)
