"""Trials of the standard game, played in the kernel without the GIL."""

import threading

import numpy as np

from barpoint.kernel.arrays import Doubles, Record, new_record
from barpoint.kernel.board import HIGH_DIE, LOSS, LOW_DIE, OUTCOMES, ROLLS
from barpoint.kernel.rollouts.trials import DOUBLE_TAKE, MAY_DOUBLE, NO_DOUBLE, play_trials
from barpoint.kernel.rollouts.turns import TABLE, value_rolls
from barpoint.rules.dice import Dice, Throw
from barpoint.rules.game import Game
from barpoint.rules.places import Side

from ..boards import to_board
from ..evaluator import CUBEFUL
from ..search import workspace
from ..stakes import stakes_of
from ..standard import StandardEvaluator
from .job import Job

_KERNEL_ROLLS: list[Throw] = list(zip(HIGH_DIE.tolist(), LOW_DIE.tolist(), strict=True))
_ROLL_OF_THROW = np.array([_KERNEL_ROLLS.index(throw) for throw, _ in Dice().throws])
_TURNED = [*range(LOSS, OUTCOMES), *range(LOSS)]

_threads = threading.local()


def _table() -> Record:
    if not hasattr(_threads, "table"):
        _threads.table = new_record(TABLE)
    return _threads.table


def play(evaluator: StandardEvaluator, job: Job, trials: range) -> Doubles:
    """The prospects found by each trial of each line."""
    lines, rolls = job.lines, _ROLL_OF_THROW[job.throws(trials)]
    tools = _table(), evaluator.brain, workspace(), stakes_of(job.game).record
    side = job.side.opponent if job.plays else job.side
    starts = [MAY_DOUBLE] * len(lines) if job.plays else [NO_DOUBLE, DOUBLE_TAKE]
    found = np.zeros((len(lines), len(trials), OUTCOMES + 1))
    for out, line, start in zip(found, lines, starts, strict=False):
        play_trials(out, *tools, to_board(line.position, side), int(side), start, rolls)
    if job.plays:
        found[..., :OUTCOMES] = found[..., _TURNED]
        found[..., OUTCOMES] *= -1
    return _prospects(found, job.game, job.side).swapaxes(0, 1)


def by_throw(evaluator: StandardEvaluator, game: Game, side: Side) -> Doubles:
    """The prospects of `side` after each of its throws."""
    found, board = np.empty((ROLLS, OUTCOMES + 1)), to_board(game.position, side)
    stakes = stakes_of(game).record
    value_rolls(found, _table(), evaluator.brain, workspace(), stakes, board, int(side))
    return _prospects(found[_ROLL_OF_THROW], game, side)


def _prospects(found: Doubles, game: Game, side: Side) -> Doubles:
    """From six outcomes and an equity. One trial's chances may stray past 0 or 1, and must."""
    columns = _COUNTING[len(game.variant.scoring.names)].copy()
    columns[:OUTCOMES, CUBEFUL - 1] = stakes_of(game).record["cubeless"][side]
    return found @ columns


def _counting(multiples: int) -> Doubles:
    """The matrix that sums outcomes into the five chances, in a game with so many kinds of win."""
    at_least = np.tril(np.ones((LOSS, LOSS))) * (np.arange(LOSS) < multiples)
    columns = np.zeros((OUTCOMES + 1, CUBEFUL + 1))
    columns[:LOSS, :3], columns[LOSS:OUTCOMES, 3:5] = at_least, at_least[:, 1:]
    columns[OUTCOMES, CUBEFUL] = 1
    return columns


_COUNTING = {multiples: _counting(multiples) for multiples in (1, 2, 3)}
