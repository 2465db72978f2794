"""Self-play as jobs for any executor. What a job gives depends only on its weights and seed."""

import time
import uuid
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field

import numpy as np

from barpoint.engine.parallel import awaited
from barpoint.engine.weights import Weights

from .examples import Course, Experience
from .games import play_games

_THIS_PROCESS = uuid.uuid4()

Played = tuple[Experience, float]  # with the CPU seconds that it took, if in another process


@dataclass(frozen=True)
class Job:
    course: Course
    weights: Weights
    positions: int
    trace: float
    seed: tuple[int, ...]
    origin: uuid.UUID = field(default_factory=lambda: _THIS_PROCESS)

    def run(self) -> Played:
        started, rng = time.thread_time(), np.random.default_rng(self.seed)
        experience = play_games(self.course, self.weights, self.positions, self.trace, rng)
        return experience, 0.0 if self.origin == _THIS_PROCESS else time.thread_time() - started


def play_ahead(
    next_job: Callable[[], Job], ahead: Callable[[], int], executor: Executor | None
) -> Generator[Played, None, None]:
    """The result of job after job, with `ahead()` of them given out before the first is taken.

    That number owes nothing to the executor, so neither do the weights that each job gets.
    """
    waiting: deque[Job | Future[Played]] = deque()
    try:
        while True:
            while len(waiting) < ahead():
                waiting.append(executor.submit(next_job().run) if executor else next_job())
            first = waiting.popleft()
            yield first.run() if isinstance(first, Job) else awaited(first)
    finally:
        for left in waiting:
            if not isinstance(left, Job):
                left.cancel()
