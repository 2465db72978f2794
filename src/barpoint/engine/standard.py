"""The evaluator of backgammon, and of the games that move as it does."""

import functools
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from barpoint.kernel.arrays import Bytes, Doubles
from barpoint.kernel.board import CHECKERS, HIGH_DIE, LOW_DIE, OUTCOMES
from barpoint.kernel.databases import bearoff_databases
from barpoint.kernel.evaluate import SIZES, Brain
from barpoint.kernel.network import NO_NETWORK, pack_network
from barpoint.kernel.plays import list_plays
from barpoint.kernel.pruner import pack_pruner
from barpoint.kernel.search import write_prospects
from barpoint.rules.dice import Throw
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.position import Position
from barpoint.rules.turn_tree import turn_tree
from barpoint.rules.variant import EASTERN, ONE_POINT, WESTERN, Variant
from barpoint.rules.variants.western import BACKGAMMON

from .answers import Chances
from .boards import flipped, furthest_on_first, to_board, to_counts, to_plays
from .evaluator import CUBEFUL, Appraisal
from .memo import Memo
from .search import Search, workspace
from .stakes import Stakes, stakes_of
from .weights import Weights, check_fit, read_weights, shipped_path

COURSE = "backgammon"

_MOST_PLAYS = 6  # the pruner's limits for playing games out; the search sets its own
_MARGIN = 2.5
_SHARED_RULES = ("track", "home", "dice", "contact", "next_turn", "early_end")
_THROWS = [throw for throw, _ in BACKGAMMON.dice.throws]
_THROW_ORDER = [int(np.argmax((high == HIGH_DIE) & (low == LOW_DIE))) for high, low in _THROWS]


def is_standard(variant: Variant) -> bool:
    """Whether the game differs from backgammon only in its start, scoring or restrictions."""
    return (
        all(getattr(variant, rule) == getattr(BACKGAMMON, rule) for rule in _SHARED_RULES)
        and variant.scoring in (WESTERN, EASTERN, ONE_POINT)
        and variant.checkers == CHECKERS
        and not variant.has_reserve
    )


def load(path: Path | None = None) -> "StandardEvaluator":
    """The one evaluator of a weights file, or of the shipped weights."""
    return _load(path or shipped_path(COURSE))


@functools.lru_cache(maxsize=8)
def _load(path: Path) -> "StandardEvaluator":
    weights = read_weights(path)
    check_fit(path, weights, COURSE, SIZES)
    return StandardEvaluator(pack_brain(weights))


def pack_brain(weights: Weights) -> Brain:
    networks = weights.networks
    return Brain(
        pack_network(networks["main"], squared=weights.squared),
        pack_pruner(networks["pruner"]),
        pack_network(networks["cube"]) if "cube" in networks else NO_NETWORK,
        bearoff_databases(),
        _MOST_PLAYS,
        _MARGIN,
    )


class StandardEvaluator:
    quick_plies = 3

    def __init__(self, brain: Brain) -> None:
        self.brain = brain
        self._memo = Memo()

    def forget(self) -> None:
        """Drop the results of earlier searches."""
        self._memo = Memo()

    def appraise(self, game: Game, side: Side, plies: int, executor: Executor | None) -> Appraisal:
        stakes = stakes_of(game)
        values = self.values(to_board(game.position, side)[None], stakes, side, plies, executor)
        prospects = _prospects(values, stakes, side, has_moved=False)[0]
        chances = Chances(*prospects[:CUBEFUL].tolist())
        by_cube = _by_cube(values)[0]
        return Appraisal(chances, float(by_cube[0, 0]), float(by_cube[1, 1 - side]))

    def options(self, game: Game, side: Side, dice: Throw) -> "StandardOptions":
        return StandardOptions(self, game, side, dice)

    def results(self, position: Position, side: Side, dice: Throw) -> NDArray[np.int8]:
        return to_counts(_legal_boards(position, side, dice), side)

    def each_roll(
        self, game: Game, side: Side, plies: int
    ) -> tuple[Doubles, Doubles, Callable[[], list[Play]]]:
        """The fields of `rolls.Rolls`."""
        stakes, board = stakes_of(game), to_board(game.position, side)
        search = Search(self.brain, stakes.record)
        afters = search.play_rolls(board, int(side), plies + 1)[_THROW_ORDER]
        replies = self.values(afters, stakes, side.opponent, plies, None)
        equities = _prospects(replies, stakes, side, has_moved=True)[:, CUBEFUL]

        def plays() -> list[Play]:
            results = zip(flipped(afters)[:, None], _THROWS, strict=True)
            return [to_plays(board, result, dice)[0] for result, dice in results]

        return equities, _by_cube(replies)[:, 1, side], plays

    def values(
        self, boards: Bytes, stakes: Stakes, side: Side, plies: int, executor: Executor | None
    ) -> Doubles:
        """The kernel's values. A play's search is remembered for the cube decision that follows."""
        search = Search(self.brain, stakes.record, executor)
        if plies == 0:
            return search.values(boards, int(side), plies)
        keys = [(board.tobytes(), stakes, side, plies) for board in boards]
        return self._memo.rows(keys, lambda new: search.values(boards[new], int(side), plies))


class StandardOptions:
    def __init__(self, evaluator: StandardEvaluator, game: Game, side: Side, dice: Throw) -> None:
        self._evaluator, self._side, self._dice = evaluator, side, dice
        self._stakes, self._board = stakes_of(game), to_board(game.position, side)
        self._results = furthest_on_first(_legal_boards(game.position, side, dice))
        self._replies = flipped(self._results)

    def __len__(self) -> int:
        return len(self._results)

    def plays(self, indices: Sequence[int]) -> list[Play]:
        return to_plays(self._board, self._results.take(indices, axis=0), self._dice)

    def index(self, result: Position) -> int | None:
        found = np.flatnonzero((self._results == to_board(result, self._side)).all(axis=1))
        return int(found[0]) if len(found) else None

    def search(self, indices: Sequence[int], plies: int, executor: Executor | None) -> Doubles:
        stakes, boards = self._stakes, self._replies.take(indices, axis=0)
        values = self._evaluator.values(boards, stakes, self._side.opponent, plies, executor)
        return _prospects(values, stakes, self._side, has_moved=True)


def _legal_boards(position: Position, side: Side, dice: Throw) -> Bytes:
    if position.variant.restrictions:  # they bind the play at hand; the search does not see them
        return np.array([to_board(after, side) for after in turn_tree(position, side, dice).plays])
    plays: Bytes = workspace()["plays"]
    return plays[: list_plays(plays, to_board(position, side), dice[0], dice[1])].copy()


def _by_cube(values: Doubles) -> Doubles:
    """The equities in rows of values, by row, cube level and owner."""
    return values[:, OUTCOMES:].reshape(len(values), -1, 2)


def _prospects(values: Doubles, stakes: Stakes, side: Side, *, has_moved: bool) -> Doubles:
    prospects = np.empty((len(values), CUBEFUL + 1))
    write_prospects(prospects, values, stakes.record, int(side), has_moved)
    return prospects
