"""A training run: its schedule, its checkpoints, and how it resumes."""

import time
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np

from barpoint.engine.weights import Weights, read_fitting, write_weights
from barpoint.rules.errors import InvalidError

from .examples import Course
from .trainer import Tally, Trainer, fresh_weights

CHECKPOINT_SECONDS = 60
_CURVE_SECONDS = 600


@dataclass
class Schedule:
    """The learning rate falls in a straight line, from `rate` to nothing at the run's end.

    A run that is measured in `positions` repeats exactly. One in `seconds` fits the time at hand.
    """

    rate: float
    seconds: float = 0
    positions: float = 0
    elapsed: float = 0  # in the unit of the run's length

    @property
    def length(self) -> float:
        return self.positions or self.seconds

    @property
    def is_finished(self) -> bool:
        return self.elapsed >= self.length

    @property
    def rate_now(self) -> float:
        return self.rate * (1 - self.elapsed / self.length)


class Run:
    """Trains from `start`, a weights file or a checkpoint, or else from random weights.

    A checkpoint of an unfinished run brings its own schedule, which `schedule` then starts as.
    """

    def __init__(self, course: Course, start: Path | None, schedule: Schedule, seed: int) -> None:
        self.schedule, self.tally, self._course, self._seed = schedule, Tally(), course, seed
        # Core-seconds, games, and the errors of the equity and of the cube.
        self.curve: list[list[float]] = []
        self._weights = fresh_weights(course, seed)
        if start:
            self._weights = read_fitting(start, course.name, course.sizes)
            self._recall(start)

    def _recall(self, path: Path) -> None:
        history = self._weights.history
        try:
            self.curve = [[float(figure) for figure in row] for row in history.get("curve", [])]
            if unfinished := history.get("schedule"):
                self.schedule = Schedule(**{name: float(v) for name, v in unfinished.items()})
            games, positions = (int(history.get(name, 0)) for name in ("games", "positions"))
            self.tally = Tally(games, positions, 3600 * float(history.get("core_hours", 0)))
        except (TypeError, ValueError, AttributeError) as error:
            raise InvalidError("weights_damaged.record", path=str(path)) from error

    def weights(self) -> Weights:
        history = {
            "games": self.tally.games,
            "positions": self.tally.positions,
            "core_hours": round(self.tally.core_seconds / 3600, 4),
            "curve": self.curve,
            "schedule": None if self.schedule.is_finished else asdict(self.schedule),
        }
        return replace(self._weights, history=history)

    def train(
        self,
        checkpoint: Path,
        report: Callable[[Trainer], None] = lambda _: None,
        players: Executor | None = None,
        threads: Executor | None = None,
    ) -> None:
        """Train to the end of the schedule. The checkpoint is written even on Ctrl-C."""
        write_weights(checkpoint, self.weights(), np.float32)  # fail now, not after a minute
        schedule, tally = self.schedule, self.tally
        trainer = Trainer(self._course, self._weights, tally, self._seed, players, threads)
        saved = time.monotonic()
        try:
            while not schedule.is_finished:
                began, positions = time.monotonic(), tally.positions
                trainer.run_round(schedule.rate_now)
                self._weights, now = trainer.weights(), time.monotonic()
                schedule.elapsed += (
                    tally.positions - positions if schedule.positions else now - began
                )
                self._note_progress(trainer)
                if now - saved > CHECKPOINT_SECONDS:
                    write_weights(checkpoint, self.weights(), np.float32)
                    saved = now
                report(trainer)
        finally:
            with closing(trainer):
                write_weights(checkpoint, self.weights(), np.float32)

    def _note_progress(self, trainer: Trainer) -> None:
        noted = self.curve[-1][0] if self.curve else 0
        if self.tally.core_seconds - noted >= _CURVE_SECONDS or self.schedule.is_finished:
            errors = round(trainer.equity_error, 5), round(trainer.cube_error, 5)
            self.curve.append([round(self.tally.core_seconds), self.tally.games, *errors])
