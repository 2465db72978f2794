"""Playing games of any course, and gathering the examples that they give."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from barpoint.engine.compiled.stakes import stakes_of
from barpoint.engine.compiled.workspaces import workspace
from barpoint.engine.weights import Weights
from barpoint.kernel.arrays import Doubles, Floats, Ints, Record
from barpoint.kernel.cube import CHANCES
from barpoint.kernel.model import GameModel
from barpoint.kernel.selfplay import GROUP, MAX_TURNS, NO_PLAY, game_type, play_game
from barpoint.kernel.standard.learned_cube import CUBE_INPUTS, write_examples
from barpoint.rules.dice import Dice

from .examples import Course, Experience, Groups, Plan, Positions, Rivals

_EXPLORING = 0.7  # the share of turns on which a group is judged, and a runner-up may be played
_TEMPERATURE = 0.03
_BLUNDERING = 0.015  # the share of turns on which any play of the group may be made
_LEARNED_LEVELS = 3  # the targets of two levels of the cube rest on the values of three
_CUBE_SLOTS = [0, 0, 2, 3]  # of which each turn teaches one


def play_games(
    course: Course, weights: Weights, positions: int, trace: float, rng: np.random.Generator
) -> Experience:
    """Play whole games until they hold `positions` or more. `trace` is TD's lambda."""
    model, game = (
        course.model(weights),
        np.zeros(MAX_TURNS + 1, game_type(course.generator.OUTCOMES)),
    )
    played = []
    while positions > 0:
        played.append(_play(course, model, game, course.plan(trace, rng), rng))
        positions -= len(played[-1][0])
    columns = [np.concatenate(column) for column in zip(*played, strict=True)]
    if (exact := course.exact(columns[0])) is not None:
        # Rivals trade the accuracy of each chance for that of differences.
        columns[1], columns[3:5] = exact, [rivals[:0] for rivals in columns[3:5]]
    examples = Positions(*columns[:3]), Rivals(*columns[3:5]), Groups(*columns[5:])
    return Experience(len(played), *examples)


def _play(
    course: Course, model: GameModel, game: Record, plan: Plan, rng: np.random.Generator
) -> tuple[NDArray[Any], ...]:
    stakes = stakes_of(plan.terms, course.generator.OUTCOMES).record.copy()
    stakes["learned"] = 0, _LEARNED_LEVELS
    stakes["guide"][:, course.outcomes] = course.payoffs  # at any score, play is as for money
    throws, chances = _throws(plan.terms.variant.dice, plan.bands, rng)
    game["board"][0], game["rolled"] = plan.board, rng.choice(len(chances), len(game), p=chances)
    blundering, draws = np.full(len(game), plan.boldness * _BLUNDERING), rng.random(len(game))
    blundering[rng.integers(2) :: 2] += plan.wildness
    game["explores"] = draws < np.maximum(blundering, _EXPLORING)
    game["picks"] = rng.random((len(game), GROUP))
    heat = np.where(draws < blundering, 100, plan.boldness * _TEMPERATURE)
    game["whims"] = heat[:, None] * rng.gumbel(size=(len(game), GROUP))
    tools = model._replace(last_ply=plan.limits), workspace(course.generator.WORKSPACE), stakes
    turns = game[
        : play_game(*tools, game, throws[: plan.turns], chances, plan.trace, plan.race_turns)
    ]
    cubes = np.zeros((len(turns), CUBE_INPUTS + 2 if "cube" in course.sizes else 0), np.float32)
    if cubes.size:
        write_examples(cubes, *tools, turns, rng.choice(_CUBE_SLOTS, len(turns)))
    columns = CHANCES + course.outcomes
    boards, targets = turns["board"].copy(), turns["target"][:, columns]
    rivalled, grouped = turns["has_rival"] != 0, turns["equities"][:, 1] != NO_PLAY
    theirs = targets + turns["rival_gap"][:, columns]
    return (
        boards,
        _as_chances(targets),
        cubes.astype(np.float16),
        np.stack([boards, turns["rival"]], axis=1)[rivalled],
        _as_chances(np.stack([targets, theirs], axis=1)[rivalled]),
        turns["group"][grouped],
        turns["equities"][grouped],
    )


def _throws(dice: Dice, bands: int | None, rng: np.random.Generator) -> tuple[Ints, Doubles]:
    """For each turn the throws to average, and the weight of each."""
    ways = np.array([ways for _, ways in dice.throws])
    if bands is None:
        return np.tile(np.arange(len(ways)), (MAX_TURNS, 1)), ways / ways.sum()
    by_pips = np.argsort([sum(dice.moves(throw)) for throw, _ in dice.throws], kind="stable")
    banded = np.repeat(by_pips, ways[by_pips]).reshape(bands, -1)
    drawn = rng.integers(banded.shape[1], size=(MAX_TURNS, bands))
    return np.ascontiguousarray(banded[np.arange(bands), drawn]), np.full(bands, 1 / bands)


def _as_chances(targets: Doubles) -> Floats:
    """A correction can overshoot a chance near zero."""
    targets = np.maximum(targets, 0)
    return np.asarray(targets / targets.sum(axis=-1, keepdims=True), np.float32)
