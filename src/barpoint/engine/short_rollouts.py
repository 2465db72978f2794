"""The depths beyond search: short rollouts that spend their trials where a decision is close.

The seed is fixed, and choices are dropped only between stages, so the answer is the same on any
number of threads.
"""

from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace

import numpy as np

from barpoint.rules.game import Game
from barpoint.rules.places import Side
from barpoint.rules.play import Play

from .depth import ShortRollout
from .evaluator import CUBEFUL, Appraisal, Evaluator, Prospects
from .helper_threads import share
from .results import RankedPlay
from .tally import as_chances
from .trials import Trials

_SEED = 0
_SURE = 2.5  # standard errors, beyond which a choice is dropped
_NEGLIGIBLE = 0.0004  # a standard error that more trials need not lessen
_CLEAR_CUBE = 0.12  # a search that finds both cube actions this clear leaves no doubt
_SLOW_SHARE = 36  # where trials are not quick, one in so many is played


@dataclass(frozen=True)
class Roller:
    """With `only_in_doubt`, a decision that the search leaves in no doubt is not rolled out."""

    evaluator: Evaluator
    rollout: ShortRollout
    executor: Executor | None
    only_in_doubt: bool = False

    def rank(
        self, game: Game, side: Side, searched: list[RankedPlay], include: Iterable[Play]
    ) -> list[RankedPlay]:
        """Roll out the plays that are near the best, and those in `include`."""
        rollout, wanted = self.rollout, {game.position.after(side, play) for play in include}
        floor = searched[0].equity - rollout.margin * _spread(game)
        chosen = [
            ranked
            for rank, ranked in enumerate(searched)
            if (rank < rollout.most_plays and ranked.equity >= floor)
            or (wanted and game.position.after(side, ranked.play) in wanted)
        ]
        if self.only_in_doubt and len(chosen) == 1:
            return searched
        if self.evaluator.is_exact(game):
            rolled = [replace(ranked, depth=rollout.name) for ranked in chosen]
        else:
            rolled = self._race(self._trials(game, side), chosen)
        # Trials and search differ on the whole position, so the rest keep the search's own gaps.
        first = searched[0]
        shift = next(each.equity for each in rolled if each.play == first.play) - first.equity
        rest = [
            replace(each, equity=each.equity + shift) for each in searched if each not in chosen
        ]
        return sorted(rolled + rest, key=lambda ranked: -ranked.equity)

    def appraise(
        self, game: Game, side: Side, searched: Appraisal, *, with_cube: bool
    ) -> Appraisal:
        """Roll out a position and, `with_cube`, its double until both actions are clear."""
        is_clear = _doubt(searched.no_double, searched.double_take) > _CLEAR_CUBE
        if self.evaluator.is_exact(game) or (self.only_in_doubt and is_clear):
            return searched
        trials = replace(self._trials(replace(game, dice=()), side), doubles=with_cube)
        found = np.empty((0, len(trials.lines), CUBEFUL + 1))
        for count in self._stages() if with_cube else self._stages()[-1:]:
            found = np.concatenate([found, self._play(trials, range(len(found), count))])
            held, taken = found[:, [0, -1], CUBEFUL].mean(axis=0).tolist()
            if _doubt(held, taken) > _SURE * _stderr(found[:, -1, CUBEFUL]) + _CLEAR_CUBE / 6:
                break
        taken = taken if len(trials.lines) > 1 else searched.double_take
        return Appraisal(as_chances(found[:, 0].mean(axis=0)), held, taken)

    def _race(self, trials: Trials, entrants: Sequence[RankedPlay]) -> list[RankedPlay]:
        found = {entrant.play: np.empty((0, CUBEFUL + 1)) for entrant in entrants}
        left = list(found)
        for count in self._stages():
            new = self._play(replace(trials, plays=tuple(left)), range(len(found[left[0]]), count))
            found |= {
                play: np.vstack([found[play], new[:, line]]) for line, play in enumerate(left)
            }
            best = max(left, key=lambda play: found[play][:, CUBEFUL].mean().round(9))
            gaps = {play: (found[best] - found[play])[:, CUBEFUL] for play in left}
            left = [play for play, gap in gaps.items() if play == best or _is_open(gap)]
            if len(left) == 1:
                break
        rolled, mean = [], found[best].mean(axis=0)
        for entrant in entrants:
            # A play that was dropped keeps its gap to the best on the dice that both had.
            rows = found[entrant.play]
            row = mean + (rows - found[best][: len(rows)]).mean(axis=0)
            equity, chances = round(float(row[CUBEFUL]), 6), as_chances(row)
            rolled.append(replace(entrant, equity=equity, chances=chances, depth=self.rollout.name))
        return sorted(rolled, key=lambda ranked: -ranked.equity)

    def _stages(self) -> list[int]:
        is_quick = self.evaluator.has_quick_trials
        return [count if is_quick else count // _SLOW_SHARE for count in self.rollout.stages]

    def _trials(self, game: Game, side: Side) -> Trials:
        rollout = self.rollout
        return Trials.of(game, side, _SEED, rollout.turns, rollout.plies, rollout.early_plies)

    def _play(self, trials: Trials, numbers: range) -> Prospects:
        """A piece is all the trials of one first throw, whose play is then found only once."""
        firsts = trials.throws(numbers)[:, 0]
        pieces = [np.array(numbers)[firsts == first].tolist() for first in np.unique(firsts)]
        found = share(
            lambda piece: self.evaluator.play_trials(trials, piece), pieces, self.executor
        )
        return np.concatenate(found)[np.concatenate(pieces).argsort()]


def _spread(game: Game) -> int:
    """Where a win can be worth many points, equities spread wider."""
    return max(1, len(game.variant.scoring.names) // 3)


def _doubt(held: float, taken: float) -> float:
    """How far the doubler's or the taker's action is from changing."""
    return min(abs(min(taken, 1) - held), abs(taken - 1))


def _stderr(samples: Prospects) -> float:
    return float(samples.std(ddof=1) / len(samples) ** 0.5)


def _is_open(gaps: Prospects) -> bool:
    error = _stderr(gaps)
    return error > _NEGLIGIBLE and float(gaps.mean()) < _SURE * error
