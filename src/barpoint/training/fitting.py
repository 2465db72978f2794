"""Fitting a course's networks to examples, on any number of threads with the same result."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from barpoint.engine.weights import Weights, expert_name
from barpoint.kernel.arrays import BOARD, TRAITS, Floats
from barpoint.kernel.standard.learned_cube import BEARING_OFF

from .examples import Course, Groups, Positions, Rivals
from .losses import outcome_slope, ranking_slope
from .model import Model

_CUBE_SHARE = 1.0  # how much the cube's error counts in the main network


class _Shard(NamedTuple):
    gradients: list[Floats]
    values: list[Floats]  # of the first network
    errors: tuple[float, float] = (0.0, 0.0)  # mean squares, of the equity and of the cube


class Fitter:
    def __init__(
        self, course: Course, weights: Weights, age: int, threads: Executor | None = None
    ) -> None:
        self._course, self._squared = course, weights.squared
        self._map: Callable[..., Iterator[Any]] = threads.map if threads else map
        experts = [*map(expert_name, range(len(weights.experts)))]
        self._models = {
            name: Model(layers, squared=weights.squared, sparse=True, age=age, pace=len(experts))
            if name in experts
            else Model(layers, age=age)
            for name, layers in weights.networks.items()
        }

    def weights(self) -> Weights:
        """The running averages, which play better than the latest weights."""
        networks = {name: model.average for name, model in self._models.items()}
        return Weights(self._course.name, networks, {}, self._squared)

    def fit_main(
        self, expert: int, shards: Sequence[tuple[Positions, Rivals]], rate: float
    ) -> Floats:
        """Take one step, and return the mean square errors of the equity and of the cube."""
        names = expert_name(expert), "cube"
        models = [self._models[name] for name in names if name in self._models]
        done = list(self._map(partial(self._main_shard, models[0]), *zip(*shards, strict=True)))
        self._step(models, done, rate)
        return np.mean([shard.errors for shard in done], axis=0, dtype=np.float32)  # type: ignore[no-any-return]

    def fit_pruner(self, shards: Sequence[Groups], rate: float) -> None:
        self._step([self._models["pruner"]], list(self._map(self._pruner_shard, shards)), rate)

    def _main_shard(self, main: Model, positions: Positions, rivals: Rivals) -> _Shard:
        payoffs = self._course.payoffs
        boards = np.vstack([rivals.boards.reshape(-1, BOARD), positions.boards])
        targets = np.vstack([rivals.targets.reshape(-1, len(payoffs)), positions.targets])
        values = main.forward(self._course.encode("main", boards))
        outputs, slope, paired = values[-1], np.zeros_like(values[-1]), 2 * len(rivals.boards)
        outcomes, traits = slice(len(payoffs)), slice(len(payoffs), len(payoffs) + TRAITS)
        slope[:, outcomes], miss = outcome_slope(outputs[:, outcomes], targets, payoffs, paired)
        cube_gradients: list[Floats] = []
        cube_error = 0.0
        if cube := self._models.get("cube"):
            examples = positions.cubes.astype(np.float32)
            inputs, worth, wanted = examples[:, :-2], examples[:, -2:-1], examples[:, -1:]
            uses_traits = 1 - inputs[:, BEARING_OFF, None]
            inputs[:, :TRAITS] = uses_traits * outputs[paired:, traits]
            cube_values = cube.forward(inputs)
            cube_miss = worth * cube_values[-1][:, :1] - wanted
            cube_gradients, by_inputs = cube.backward(
                cube_values, worth * cube_miss, to_inputs=True
            )
            slope[paired:, traits] = _CUBE_SHARE * uses_traits * by_inputs[:, :TRAITS]
            cube_error = float(np.mean(cube_miss**2))
        errors = float(np.mean(miss[paired:] ** 2)), cube_error
        return _Shard(main.backward(values, slope)[0] + cube_gradients, values, errors)

    def _pruner_shard(self, groups: Groups) -> _Shard:
        pruner, boards = self._models["pruner"], groups.boards.reshape(-1, BOARD)
        values = pruner.forward(self._course.encode("pruner", boards))
        slope = ranking_slope(values[-1][:, 0], groups.equities)
        return _Shard(pruner.backward(values, slope)[0], values)

    def _step(self, models: Sequence[Model], shards: Sequence[_Shard], rate: float) -> None:
        examples = sum(len(shard.values[0]) for shard in shards)

        def step(layer: Any, parts: Iterable[Floats]) -> None:
            layer.step(sum(parts) / np.float32(examples), rate)

        layers = [layer for model in models for layer in model.layers]
        list(self._map(step, layers, zip(*(shard.gradients for shard in shards), strict=True)))
        models[0].watch(shards[0].values)
