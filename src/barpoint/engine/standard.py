"""The evaluator of backgammon, and of the games that move as it does."""

import functools
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from barpoint.kernel.arrays import Bytes, Doubles
from barpoint.kernel.board import CHECKERS, HIGH_DIE, LOW_DIE, OUTCOMES
from barpoint.kernel.cube import VALUES
from barpoint.kernel.databases import bearoff_databases
from barpoint.kernel.evaluate import SIZES, Brain
from barpoint.kernel.network import pack_network
from barpoint.kernel.plays import list_plays
from barpoint.kernel.pruner import pack_pruner
from barpoint.kernel.search import turn_to_mover
from barpoint.rules.dice import Throw
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.play import Play
from barpoint.rules.position import Position
from barpoint.rules.scoring import EASTERN, ONE_POINT, WESTERN
from barpoint.rules.turn_tree import turn_tree
from barpoint.rules.variant import Variant
from barpoint.rules.variants.western import BACKGAMMON

from .answers import Chances
from .boards import flipped, furthest_on_first, to_board, to_counts, to_plays
from .evaluator import CUBEFUL, Appraisal
from .memo import Memo
from .search import Search, workspace
from .stakes import Stakes, stakes_of
from .weights import check_fit, read_weights, shipped_path

COURSE = "backgammon"

_MOST_PLAYS = 6  # the pruner's limits for playing games out; the search sets its own
_MARGIN = 2.5
_SHARED_RULES = ("track", "home", "dice", "contact", "next_turn", "early_end")
_THROWS = [throw for throw, _ in BACKGAMMON.dice.throws]
_THROW_ORDER = [int(np.argmax((high == HIGH_DIE) & (low == LOW_DIE))) for high, low in _THROWS]
# From the six outcomes to: win, win a gammon, win a backgammon, lose a gammon, lose a backgammon.
_CUMULATIVE = np.delete(np.kron(np.eye(2), np.tril(np.ones((3, 3)))), 3, axis=1)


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
    network, pruner = (
        pack_network(weights.networks["main"]),
        pack_pruner(weights.networks["pruner"]),
    )
    return StandardEvaluator(Brain(network, pruner, bearoff_databases(), _MOST_PLAYS, _MARGIN))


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
        chances = Chances(*_prospects(values, game, stakes, side)[0, :CUBEFUL].tolist())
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
        unused = np.zeros((1, VALUES))
        afters = search.look_ahead(unused, board[None], int(side), plies + 1)[0, _THROW_ORDER]
        replies = self.values(afters, stakes, side.opponent, plies, None)
        values = np.empty((len(afters), OUTCOMES + 1))
        turn_to_mover(values, replies, stakes.record, int(side))

        def plays() -> list[Play]:
            results = zip(flipped(afters)[:, None], _THROWS, strict=True)
            return [to_plays(board, result, dice)[0] for result, dice in results]

        return values[:, OUTCOMES], _by_cube(replies)[:, 1, side], plays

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
        self._evaluator, self._game, self._side, self._dice = evaluator, game, side, dice
        self._results = furthest_on_first(_legal_boards(game.position, side, dice))

    def __len__(self) -> int:
        return len(self._results)

    def plays(self, indices: Sequence[int]) -> list[Play]:
        board = to_board(self._game.position, self._side)
        return to_plays(board, self._results[list(indices)], self._dice)

    def index(self, result: Position) -> int | None:
        found = np.flatnonzero((self._results == to_board(result, self._side)).all(axis=1))
        return int(found[0]) if len(found) else None

    def search(self, indices: Sequence[int], plies: int, executor: Executor | None) -> Doubles:
        stakes, boards = stakes_of(self._game), flipped(self._results[list(indices)])
        replies = self._evaluator.values(boards, stakes, self._side.opponent, plies, executor)
        values = np.empty((len(boards), OUTCOMES + 1))
        turn_to_mover(values, replies, stakes.record, int(self._side))
        return _prospects(values, self._game, stakes, self._side)


def _legal_boards(position: Position, side: Side, dice: Throw) -> Bytes:
    if position.variant.restrictions:  # they bind the play at hand; the search does not see them
        return np.array([to_board(after, side) for after in turn_tree(position, side, dice).plays])
    plays: Bytes = workspace()["plays"]
    return plays[: list_plays(plays, to_board(position, side), dice[0], dice[1])].copy()


def _by_cube(values: Doubles) -> Doubles:
    """The equities in rows of values, by row, cube level and owner."""
    return values[:, OUTCOMES:].reshape(len(values), -1, 2)


def _prospects(values: Doubles, game: Game, stakes: Stakes, side: Side) -> Doubles:
    """Rows of prospects, from rows that start with the six outcomes and an equity."""
    outcomes, prospects = values[:, :OUTCOMES], np.empty((len(values), CUBEFUL + 1))
    prospects[:, :5] = np.minimum(outcomes @ _CUMULATIVE, 1)
    prospects[:, 5] = outcomes @ stakes.cubeless[side]
    prospects[:, CUBEFUL] = values[:, OUTCOMES]
    for multiple in range(len(game.variant.scoring.names), 3):  # results that this game lacks
        prospects[:, [multiple, multiple + 2]] = 0
    return prospects
