"""The loop that alternates self-play and fitting, for any course."""

import itertools
import time
from concurrent.futures import Executor
from dataclasses import dataclass, replace

import numpy as np

from barpoint.engine.weights import Weights, expert_name
from barpoint.kernel.arrays import BOARD

from .examples import Course, Experience, Positions
from .fitting import Fitter
from .model import random_layers
from .replay import Replay
from .self_play import Job, play_ahead

_POSITIONS_PER_JOB = 8192
_MOST_JOBS_AHEAD = 32
_SHARD = 1024  # examples that one thread takes at a time: half alone, and half as rivals
_SHARDS = ((0, 1), (500_000, 2), (2_000_000, 4), (12_000_000, 8))  # a batch, by positions seen
_EXAMPLES_PER_POSITION = 8
_PRUNER_STEPS, _PRUNER_SHARDS, _GROUPS_IN_SHARD = 4, 4, 128
_REPLAY = 8_000_000
_TRACE = 0.5
_MATURE = 20_000_000  # positions that one network learns from before the experts divide them


@dataclass
class Tally:
    """All the training that a network has had, over every run."""

    games: int = 0
    positions: int = 0
    core_seconds: float = 0.0


def fresh_weights(course: Course, seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    networks = {name: random_layers(sizes, rng) for name, sizes in course.sizes.items()}
    return Weights(course.name, networks, {}, squared=True)


def _with_experts(course: Course, weights: Weights) -> Weights:
    """Each expert that is missing starts as a copy of the network that judged its boards."""
    known = weights.experts
    new = {expert_name(expert): known[-1] for expert in range(len(known), course.experts)}
    return replace(weights, networks={**weights.networks, **new})


class Trainer:
    """Games are played on `players`, of any kind, and the fitting is shared among `threads`."""

    def __init__(
        self,
        course: Course,
        weights: Weights,
        tally: Tally,
        seed: int,
        players: Executor | None = None,
        threads: Executor | None = None,
    ) -> None:
        self._course, self.tally = course, tally
        self._rng = np.random.default_rng([seed, tally.positions])
        self._seeds = ((seed, tally.positions, job) for job in itertools.count(1))
        age = _EXAMPLES_PER_POSITION * tally.positions // (_SHARD * _SHARDS[-1][1])
        weights = _with_experts(course, weights) if tally.positions >= _MATURE else weights
        self._experts = len(weights.experts)
        self._fitter = Fitter(course, weights, age, threads)
        self._played = play_ahead(self._next_job, self._jobs_ahead, players)
        self._positions: list[Replay[Positions]] = []  # by expert; the first games give the shapes
        self.equity_error = self.cube_error = 0.0  # root mean squares, against the targets

    def weights(self) -> Weights:
        return self._fitter.weights()

    def close(self) -> None:
        """Cancel the games that were ordered ahead."""
        self._played.close()

    def run_round(self, rate: float) -> None:
        """Take in one job's games, and take some steps at this learning rate."""
        started = time.process_time()
        new, seconds_elsewhere = next(self._played)
        self._keep(new)
        # A young network forgets quickly, since its older targets are poor.
        window = min(20_000 + self.tally.positions // 8, _REPLAY)
        share = window / sum(replay.added for replay in self._positions)
        # After resuming, a nearly empty replay would be learned by heart.
        rate *= min(1, 4 / share)
        self._fit_main(rate, share)
        for _ in range(_PRUNER_STEPS if self._groups.added else 0):
            draws = range(_PRUNER_SHARDS)
            groups = [self._groups.draw(_GROUPS_IN_SHARD, share, self._rng) for _ in draws]
            self._fitter.fit_pruner(groups, 2 * rate)
        self.tally.games += new.games
        self.tally.positions += len(new.positions.boards)
        self.tally.core_seconds += time.process_time() - started + seconds_elsewhere

    def _keep(self, new: Experience) -> None:
        if not self._positions:
            room = min(2 * _REPLAY // self._experts, _REPLAY)  # some kinds are commoner than others
            self._positions = [Replay(room, new.positions) for _ in range(self._experts)]
            self._rivals = [Replay(room // 2, new.rivals) for _ in range(self._experts)]
            self._groups = Replay(_REPLAY // 8, new.groups)
        alone, paired = (
            np.minimum(self._course.experts_for(boards.reshape(-1, BOARD)), self._experts - 1)
            for boards in (new.positions.boards, new.rivals.boards)
        )
        for expert in range(self._experts):
            self._positions[expert].add(new.positions, alone == expert)
            self._rivals[expert].add(new.rivals, (paired.reshape(-1, 2) == expert).all(axis=1))
        self._groups.add(new.groups)

    def _fit_main(self, rate: float, share: float) -> None:
        count = max(shards for seen, shards in _SHARDS if self.tally.positions >= seen)
        steps = max(_EXAMPLES_PER_POSITION * _POSITIONS_PER_JOB // (count * _SHARD), 1)
        added, squares = np.array([replay.added for replay in self._positions]), []
        for expert in self._rng.choice(self._experts, steps, p=added / added.sum()).tolist():
            shards = []
            for _ in range(count):
                rivals = self._rivals[expert].draw(_SHARD // 4, share, self._rng)
                alone = _SHARD - 2 * len(rivals.boards)
                shards.append((self._positions[expert].draw(alone, share, self._rng), rivals))
            squares.append(self._fitter.fit_main(expert, shards, rate))
        self.equity_error, self.cube_error = np.sqrt(np.mean(squares, axis=0)).tolist()

    def _next_job(self) -> Job:
        # A young network knows only how games end, so it looks far ahead.
        trace = _TRACE + (0.95 - _TRACE) / (1 + self.tally.positions / 1_000_000)
        return Job(self._course, self.weights(), _POSITIONS_PER_JOB, trace, next(self._seeds))

    def _jobs_ahead(self) -> int:
        """A young network changes too fast for its games to be played long before."""
        return min(2 + self.tally.positions // 250_000, _MOST_JOBS_AHEAD)
