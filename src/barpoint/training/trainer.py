"""The loop that alternates self-play and fitting, for any course."""

import time
from dataclasses import dataclass

import numpy as np

from .course import Course, Networks
from .model import Model, OutcomeLoss, RankingLoss, random_layers
from .replay import Replay

_POSITIONS_PER_ROUND = 8192
_BATCHES = ((0, 1024), (1_000_000, 2048), (4_000_000, 4096))  # by the positions seen so far
_GROUP_BATCH = 512
_PRUNER_STEPS_PER_ROUND = 8
_REUSE = 4  # how often a position is fitted, on average
_REPLAY = 2_500_000
_TRACE = 0.5


@dataclass
class Tally:
    """All the training that a network has had, over every run."""

    games: int = 0
    positions: int = 0
    core_seconds: float = 0.0


class Trainer:
    def __init__(self, course: Course, networks: Networks | None, tally: Tally, seed: int) -> None:
        self.course, self.tally = course, tally
        self._rng = np.random.default_rng([seed, tally.games])
        networks = networks or {
            name: random_layers(sizes, self._rng) for name, sizes in course.sizes.items()
        }
        age = _REUSE * tally.positions // _BATCHES[-1][1]
        self.models = {
            name: Model(layers, sparse=name == "main", age=age) for name, layers in networks.items()
        }
        self._positions, self._groups = Replay(_REPLAY), Replay(_REPLAY // 4)
        self.equity_error = 0.0  # root mean square, against the targets

    @property
    def networks(self) -> Networks:
        """The running averages of the weights, which play better than the latest ones."""
        return {name: model.average for name, model in self.models.items()}

    def run_round(self, rate: float) -> None:
        """Play some games, and take some steps at this learning rate."""
        started = time.process_time()
        # A young network knows only how games end, so it looks far ahead and forgets quickly.
        trace = _TRACE + (0.95 - _TRACE) / (1 + self.tally.positions / 1_000_000)
        window = 20_000 + self.tally.positions // 10
        new = self.course.play(self.networks, _POSITIONS_PER_ROUND, trace, self._rng)
        self._positions.add(new.states, new.targets)
        if new.groups is not None and new.equities is not None:
            self._groups.add(new.groups, new.equities)
        # After resuming, a nearly empty replay would be learned by heart.
        rate *= min(1, 2 * self._positions.added / min(window, _REPLAY))
        self._fit_main(rate, window)
        if self._groups.added:
            self._fit_pruner(2 * rate, window // 4)
        self.tally.games += new.games
        self.tally.positions += len(new.states)
        self.tally.core_seconds += time.process_time() - started

    def _fit_main(self, rate: float, window: int) -> None:
        errors = []
        batch = max(size for seen, size in _BATCHES if self.tally.positions >= seen)
        for _ in range(_REUSE * _POSITIONS_PER_ROUND // batch):
            states, targets = self._positions.draw(batch, window, self._rng)
            loss = OutcomeLoss(targets, self.course.payoffs)
            self.models["main"].fit(self.course.encode("main", states), loss, rate)
            errors.append(loss.equity_error)
        self.equity_error = float(np.mean(errors))

    def _fit_pruner(self, rate: float, window: int) -> None:
        for _ in range(_PRUNER_STEPS_PER_ROUND):
            groups, equities = self._groups.draw(_GROUP_BATCH, window, self._rng)
            inputs = self.course.encode("pruner", groups.reshape(-1, *groups.shape[2:]))
            self.models["pruner"].fit(inputs, RankingLoss(equities), rate)
