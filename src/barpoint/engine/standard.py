"""Backgammon, and the games that differ from it only in their start or scoring."""

import functools
import math
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from barpoint.kernel.arrays import BOARD, OTHER, Bytes, Doubles, Ints
from barpoint.kernel.cube import CHANCES
from barpoint.kernel.model import GameModel, Limits
from barpoint.kernel.network import NO_NETWORK, pack_network
from barpoint.kernel.pruner import pack_pruner
from barpoint.kernel.standard import board as slots
from barpoint.kernel.standard import game as kernel
from barpoint.kernel.standard import match_bearoff
from barpoint.kernel.standard.bearoff import TWO_SIDED_CHECKERS
from barpoint.kernel.standard.databases import bearoff_databases
from barpoint.kernel.standard.inputs import pruner_inputs
from barpoint.kernel.standard.plays import list_plays
from barpoint.kernel.standard.routes import ROUTE, find_routes
from barpoint.rules.dice import Throw
from barpoint.rules.game import Game
from barpoint.rules.places import BAR, OFF, Side
from barpoint.rules.play import Play, Step
from barpoint.rules.position import Position
from barpoint.rules.variant import EASTERN, ONE_POINT, WESTERN, Board, Variant
from barpoint.rules.variants.western import BACKGAMMON

from .compiled.evaluator import CompiledEvaluator
from .compiled.generator import new_rules
from .compiled.search import Search
from .compiled.workspaces import workspace
from .weights import Weights, read_fitting

COURSE = "backgammon"

# Nearly all the work is in the last ply. Its limits move a 2-ply gap by about 0.002.
_LIMITS = Limits(3, 1.2), Limits(10, 4.0)
_SHARED_RULES = ("track", "home", "dice", "contact", "restrictions", "next_turn", "early_end")
_ROUTE_BYTES = np.dtype((np.void, math.prod(ROUTE)))
_SPARE = bytes(OTHER - slots.BAR - 1)
# The slot for each index of Position.counts. The reserve is always empty, as is the slot after BAR.
_COUNT_SLOTS = np.array([*range(slots.BAR), slots.BAR + 1, slots.BAR])
# A checker borne off counts most, then each quarter of the board, then each pip outside home.
_TO_GO = np.array([0, *(400 + (p - 1) // 6 * 30 + max(p - 6, 0) for p in range(1, OTHER))])


def can_play(variant: Variant) -> bool:
    return (
        all(getattr(variant, rule) == getattr(BACKGAMMON, rule) for rule in _SHARED_RULES)
        and variant.scoring in (WESTERN, EASTERN, ONE_POINT)
        and variant.checkers == slots.CHECKERS
        and not variant.has_reserve
        and variant._has_plain_steps
    )


@functools.lru_cache(maxsize=8)
def load(path: Path | None, /) -> CompiledEvaluator:
    """The one evaluator of a weights file, or of the shipped weights."""
    model = pack_model(read_fitting(path, COURSE, kernel.SIZES))
    return StandardEvaluator(StandardResults, lambda _: model, quick_plies=3)


def pack_model(weights: Weights) -> GameModel:
    networks = weights.networks
    return GameModel(
        new_rules(kernel.RULES, BACKGAMMON.dice),
        pack_network(*weights.experts, squared=weights.squared),
        pack_pruner(networks["pruner"], pruner_inputs),
        pack_network(networks["cube"]) if "cube" in networks else NO_NETWORK,
        *bearoff_databases(),
        *_LIMITS,
    )


class StandardEvaluator(CompiledEvaluator):
    """Small bear-offs are exact: by the database for money, and otherwise by solving them."""

    def is_exact(self, game: Game) -> bool:
        return bool(_are_small(StandardResults.to_board(game.position, Side.WHITE)[None])[0])

    def search_anew(self, search: Search, boards: Bytes, sides: Ints, plies: int) -> Doubles:
        stakes = search.stakes.record
        if search.stakes.is_plain_money or not (small := _are_small(boards)).any():
            return search.values(boards, sides, plies)
        values, solved = np.empty((len(boards), CHANCES + slots.OUTCOMES)), boards[small]
        values[~small] = search.values(boards[~small], sides[~small], plies)
        rows = search.values(solved, sides[small], 0)
        if stakes["may_double"].any():
            match_bearoff.solve(rows, stakes, solved, int(sides[0]))
        values[small] = rows
        return values


def _are_small(boards: Bytes) -> NDArray[np.bool_]:
    """Whether the game goes on, with each side home and down to the database's few checkers."""
    sides = boards.reshape(-1, 2, OTHER)
    left = slots.CHECKERS - sides[:, :, slots.OFF]
    is_small = (left > 0) & (left <= TWO_SIDED_CHECKERS) & ~sides[:, :, 7:].any(axis=2)
    return np.asarray(is_small.all(axis=1))


class StandardResults:
    OUTCOMES: ClassVar[int] = slots.OUTCOMES
    WORKSPACE: ClassVar[np.dtype[np.void]] = kernel.WORKSPACE
    earns_double = in_full = False  # neither ever gives another turn
    throws_again: NDArray[np.bool_] | None = None

    def __init__(self, position: Position, side: Side, dice: Throw) -> None:
        self._board, self._side, self._dice = self.to_board(position, side), side, dice
        plays: Bytes = workspace(self.WORKSPACE)["plays"]
        plays = plays[: list_plays(plays, self._board, *dice)]
        self.boards = plays[np.argsort(plays[:, :OTHER] @ _TO_GO, kind="stable")]

    @staticmethod
    def to_board(position: Board, on_roll: Side) -> Bytes:
        sides = position.counts[on_roll], position.counts[1 - on_roll]
        packed = b"".join(bytes((*side[: slots.BAR], side[BAR])) + _SPARE for side in sides)
        return np.frombuffer(bytearray(packed), np.uint8)

    def plays(self, indices: Sequence[int]) -> list[Play]:
        routes, (high, low) = np.zeros((len(indices), *ROUTE), np.uint8), self._dice
        results, scratch = self.boards.take(indices, axis=0), np.empty((2, BOARD), np.uint8)
        find_routes(routes, self._board, results, high, low, scratch)
        return list(map(_play, routes.reshape(len(routes), -1).view(_ROUTE_BYTES).ravel().tolist()))

    def counts(self) -> NDArray[np.int8]:
        halves = self.boards.reshape(-1, 2, OTHER)[:, :, _COUNT_SLOTS]
        return (halves[:, ::-1] if self._side else halves).astype(np.int8)


@functools.lru_cache(maxsize=1 << 14)
def _play(route: bytes) -> Play:
    return Play(
        tuple(
            Step(BAR if source == slots.BAR else source, max(source - die, OFF), die, bool(hit))
            for source, die, hit in zip(route[::3], route[1::3], route[2::3], strict=True)
            if source
        )
    )
