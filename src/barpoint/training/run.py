"""A training run: its schedule, its checkpoints, and how it resumes."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from barpoint.engine.weights import Weights, check_fit, read_weights, write_weights
from barpoint.rules.errors import InvalidError

from .course import Course
from .trainer import Tally, Trainer

CHECKPOINT_SECONDS = 60
_CURVE_SECONDS = 300


@dataclass
class Schedule:
    """The learning rate falls in a straight line, from `rate` to nothing after `seconds`."""

    seconds: float
    rate: float
    elapsed: float = 0.0

    @property
    def is_finished(self) -> bool:
        return self.elapsed >= self.seconds

    @property
    def rate_now(self) -> float:
        return self.rate * (1 - self.elapsed / self.seconds)


class Run:
    """Trains from `start`, a weights file or a checkpoint, or else from random weights.

    A checkpoint of an unfinished run brings its own schedule, which `schedule` then starts as.
    """

    def __init__(self, course: Course, start: Path | None, schedule: Schedule, seed: int) -> None:
        self.schedule = schedule
        self._curve: list[list[float]] = []  # core-seconds, games and equity error
        if start is None:
            self.trainer = Trainer(course, None, Tally(), seed)
            return
        weights = read_weights(start)
        check_fit(start, weights, course.name, course.sizes)
        self.trainer = Trainer(course, weights.networks, self._recall(start, weights), seed)

    def _recall(self, path: Path, weights: Weights) -> Tally:
        history = weights.history
        try:
            self._curve = [[float(figure) for figure in row] for row in history.get("curve", [])]
            if unfinished := history.get("schedule"):
                self.schedule = Schedule(**{name: float(v) for name, v in unfinished.items()})
            games, positions = (int(history.get(name, 0)) for name in ("games", "positions"))
            return Tally(games, positions, 3600 * float(history.get("core_hours", 0)))
        except (TypeError, ValueError, AttributeError) as error:
            message = f"The training record in {str(path)!r} is damaged."
            raise InvalidError("weights_damaged", message, path=str(path)) from error

    def weights(self) -> Weights:
        trainer, tally = self.trainer, self.trainer.tally
        history = {
            "games": tally.games,
            "positions": tally.positions,
            "core_hours": round(tally.core_seconds / 3600, 4),
            "curve": self._curve,
            "schedule": None if self.schedule.is_finished else asdict(self.schedule),
        }
        return Weights(trainer.course.name, trainer.networks, history)

    def train(self, checkpoint: Path, report: Callable[[], None] = lambda: None) -> None:
        """Train to the end of the schedule. The checkpoint is written even on Ctrl-C."""
        write_weights(checkpoint, self.weights(), np.float32)  # fail now, not after a minute
        saved = clock = time.monotonic()
        try:
            while not self.schedule.is_finished:
                self.trainer.run_round(self.schedule.rate_now)
                clock, before = time.monotonic(), clock
                self.schedule.elapsed += clock - before
                self._note_progress()
                if clock - saved > CHECKPOINT_SECONDS:
                    write_weights(checkpoint, self.weights(), np.float32)
                    saved = clock
                report()
        finally:
            write_weights(checkpoint, self.weights(), np.float32)

    def _note_progress(self) -> None:
        tally = self.trainer.tally
        noted = self._curve[-1][0] if self._curve else 0
        if tally.core_seconds - noted >= _CURVE_SECONDS or self.schedule.is_finished:
            error = round(self.trainer.equity_error, 5)
            self._curve.append([round(tally.core_seconds), tally.games, error])
