"""The evaluator of a game that the general kernel can play."""

from collections.abc import Hashable, Sequence
from concurrent.futures import Executor

import numpy as np
from numpy.typing import NDArray

from barpoint.kernel.arrays import Bytes, Doubles
from barpoint.rules.dice import Dice, Throw
from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.position import Position
from barpoint.rules.result import has_contact
from barpoint.rules.variant import Next, Variant

from ..answers import Chances
from ..evaluator import Appraisal
from ..memo import Memo
from .boards import Results, flipped, to_board
from .flags import FEW_CHECKERS, flags_of, throw_numbers
from .judges import Judge, StandardJudge
from .search import Search
from .worth import worth_of


class GeneralEvaluator:
    def __init__(self, variant: Variant, judge: Judge) -> None:
        rules, self._memo = flags_of(variant), Memo()
        self._chances = rules["chances"][: len(variant.dice.throws)]
        # A race with backgammon's dice is a race of backgammon, whose bear-offs are known exactly.
        is_plain = variant.dice == Dice() and StandardJudge.can_judge(rules)
        self._judge, self._race_judge = judge, StandardJudge(rules) if is_plain else judge
        few = variant.checkers <= FEW_CHECKERS
        self.quick_plies = 1 if variant.dice.count > 2 else 3 if few else 2

    def appraise(self, game: Game, side: Side, plies: int, executor: Executor | None) -> Appraisal:
        search, board = self.search(game, executor), to_board(game.position, side)[None]
        rows = self.rows(search, board, side, game.bonus is Next.CHOOSE_DOUBLE, plies)
        *chances, held = search.worth.summary(rows, side)[0].tolist()
        if search.worth.stakes is None:
            return Appraisal(Chances(*chances), held, held)
        return Appraisal(
            Chances(*chances), held, search.worth.with_cube(rows, 1, side.opponent).item()
        )

    def options(self, game: Game, side: Side, dice: Throw) -> "GeneralOptions":
        return GeneralOptions(self, game, side, dice)

    def results(self, position: Position, side: Side, dice: Throw) -> NDArray[np.int8]:
        return Results(position, side, dice).counts()

    def by_throw(self, game: Game, side: Side, plies: int = 0) -> Doubles:
        """A row of prospects for each of the variant's throws, played as inside a search."""
        search, board = self.search(game, None), to_board(game.position, side)[None]
        rows = search.after_rolls(board, np.array([side], np.int64), plies)[0]
        return search.worth.summary(rows, side)

    def search(self, game: Game, executor: Executor | None) -> Search:
        judge = self._race_judge if _is_race(game.position) else self._judge
        return Search(judge, self._chances, worth_of(game), executor)

    def rows(self, search: Search, boards: Bytes, side: Side, naming: bool, plies: int) -> Doubles:
        """The search's rows for a side that is to roll, or to name a double."""
        find = search.before_naming if naming else search.before_roll
        sides = np.full(len(boards), int(side), np.int64)
        if plies == 0:
            return find(boards, sides, plies)
        asked = search.judge, search.worth, side, naming, plies
        keys: list[Hashable] = [(board.tobytes(), asked) for board in boards]
        return self._memo.rows(keys, lambda new: find(boards[new], sides[new], plies))


class GeneralOptions(Results):
    def __init__(self, evaluator: GeneralEvaluator, game: Game, side: Side, dice: Throw) -> None:
        super().__init__(game.position, side, dice)
        self._evaluator, self._game, self._next = evaluator, game, Next.OPPONENT
        bonus_throw = flags_of(game.variant)["bonus_throw"]
        if self.in_full and game.bonus is Next.CHOOSE_DOUBLE:
            self._next = Next.ROLL_AGAIN
        elif self.in_full and throw_numbers(game.variant.dice)[dice] == bonus_throw:
            self._next = Next.CHOOSE_DOUBLE

    def search(self, indices: Sequence[int], plies: int, executor: Executor | None) -> Doubles:
        search = self._evaluator.search(self._game, executor)
        boards, on_roll = self.boards[list(indices)], self.side
        if self._next is Next.OPPONENT:
            boards, on_roll = flipped(boards), self.side.opponent
        naming = self._next is Next.CHOOSE_DOUBLE
        rows = self._evaluator.rows(search, boards, on_roll, naming, plies)
        if not naming:  # those rows are the mover's already
            sides, movers = (np.full(len(rows), int(s), np.int64) for s in (on_roll, self.side))
            rows = search.worth.settled(rows, sides, movers)
        return search.worth.summary(rows, self.side)


def _is_race(position: Position) -> bool:
    """Whether the sides have passed each other, here and as they would on a backgammon board."""
    rears = [next(iter(position.checkers(side)), 0) for side in Side]
    return min(rears) >= 0 and sum(rears) <= position.variant.points and not has_contact(position)
