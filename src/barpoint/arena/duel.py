"""Many games between two players, in pairs on the same dice with the colours swapped."""

import functools
import math
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, replace

from barpoint import InvalidError, Rules
from barpoint.engine.parallel import in_order, split

from .bout import Outcome, play_bout
from .players import Player

MAX_GAMES = 100_000_000

_GAMES_IN_PIECE = 4


@dataclass(frozen=True)
class Standing:
    """For the first player. In a duel of matches, each match counts as a game of one point."""

    games: int = 0
    wins: int = 0
    losses: int = 0
    points: int = 0  # as played
    # Sums over the pairs, of each pair's score with the luck taken out and of its games.
    _pairs: int = 0
    _scores: float = 0.0
    _scores_squared: float = 0.0
    _scores_by_games: float = 0.0
    _games_squared: int = 0

    @property
    def draws(self) -> int:
        return self.games - self.wins - self.losses

    @property
    def points_per_game(self) -> float:
        """With the luck taken out."""
        return self._scores / self.games

    @property
    def stderr(self) -> float | None:
        """Taken over pairs, since the games of a pair are not independent. None for one pair."""
        if self._pairs < 2:
            return None
        mean = self.points_per_game
        spread = self._scores_squared - mean * (
            2 * self._scores_by_games - mean * self._games_squared
        )
        return math.sqrt(max(spread, 0) * self._pairs / (self._pairs - 1)) / self.games

    def after(self, pair: list[Outcome]) -> "Standing":
        """With a pair added, or the single game that ends a duel of an odd number."""
        score = sum(outcome.points - outcome.luck for outcome in pair)
        return replace(
            self,
            games=self.games + len(pair),
            wins=self.wins + sum(outcome.points > 0 for outcome in pair),
            losses=self.losses + sum(outcome.points < 0 for outcome in pair),
            points=self.points + sum(outcome.points for outcome in pair),
            _pairs=self._pairs + 1,
            _scores=self._scores + score,
            _scores_squared=self._scores_squared + score**2,
            _scores_by_games=self._scores_by_games + score * len(pair),
            _games_squared=self._games_squared + len(pair) ** 2,
        )


def duel(
    first: Player,
    second: Player,
    rules: Rules,
    games: int,
    *,
    seed: int = 0,
    executor: Executor | None = None,
    progress: Callable[[Standing], object] | None = None,
) -> Standing:
    """The result depends on the `seed`, and not on the `executor`."""
    if not 1 <= games <= MAX_GAMES:
        raise InvalidError("games", limit=MAX_GAMES, games=games)
    work, standing = functools.partial(_play_pairs, first, second, rules, seed), Standing()
    pieces = split(range(games), 2 if rules.length else _GAMES_IN_PIECE)
    with closing(in_order(work, pieces, executor)) as results:
        for pairs in results:
            standing = functools.reduce(Standing.after, pairs, standing)
            if progress:
                progress(standing)
    return standing


def _play_pairs(
    first: Player, second: Player, rules: Rules, seed: int, numbers: range
) -> list[list[Outcome]]:
    outcomes = []
    for number in numbers:
        pair, swapped = divmod(number, 2)
        players, sign = ((second, first), -1) if swapped else ((first, second), 1)
        points, luck = play_bout(players, rules, f"dice {seed} {pair}", f"whims {seed} {number}")
        outcomes.append(Outcome(sign * points, sign * luck))
    return [outcomes[index : index + 2] for index in range(0, len(outcomes), 2)]
