"""The games that have a network of their own, and which of them is nearest to another game."""

import functools
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from barpoint.kernel.arrays import BOARD, OTHER
from barpoint.kernel.general import board as slots
from barpoint.kernel.general.inputs import INPUTS, RAW, pruner_inputs
from barpoint.kernel.model import GameModel, Limits
from barpoint.kernel.network import NO_NETWORK, pack_network
from barpoint.kernel.pruner import pack_pruner
from barpoint.kernel.standard import board as standard_slots
from barpoint.kernel.standard.databases import bearoff_databases
from barpoint.kernel.vectors import PRUNER_UNITS
from barpoint.rules.dice import Dice
from barpoint.rules.places import Side
from barpoint.rules.position import Position
from barpoint.rules.result import has_contact
from barpoint.rules.variant import Variant
from barpoint.rules.variants.acey_deucey import ACEY_DEUCEY
from barpoint.rules.variants.long_nardy import LONG_NARDY
from barpoint.rules.variants.tabula import TABULA
from barpoint.rules.variants.tavli import FEVGA, PLAKOTO
from barpoint.rules.variants.western import BACKGAMMON, HYPERGAMMON

from .. import standard
from ..compiled.evaluator import CompiledEvaluator
from ..weights import Weights, read_fitting
from .flags import FEW_CHECKERS, can_borrow, flags_of, has_flags, multiples
from .results import GeneralResults

# Each network's file and course are named after its game.
TRAINED = HYPERGAMMON, PLAKOTO, FEVGA, LONG_NARDY, ACEY_DEUCEY, TABULA

CUBE_MULTIPLES = 3  # a game with more sizes of win has no cube that the engine knows

_LIMITS = Limits(6, 3.0)
_HIGH_STAKES_LIMITS = Limits(6, 5.0)  # where a game can win 15 points, a missed play costs more


def nearest_game(variant: Variant) -> Variant | None:
    """Of the games with a network whose board can hold this game's, the most alike."""
    able = [game for game in (BACKGAMMON, *TRAINED) if _can_hold(game, variant)]
    return max(able, key=lambda game: _likeness(game, variant), default=None)


def _can_hold(game: Variant, variant: Variant) -> bool:
    return (
        game.track.facing == variant.track.facing
        and (variant.stacks, variant.track.upward, variant.capture) == (True, False, None)
        and game.contact is variant.contact
        and game.checkers >= variant.checkers
        and game.has_reserve >= variant.has_reserve
    )


def _likeness(game: Variant, variant: Variant) -> tuple[int, ...]:
    return (
        -game.checkers,
        game.has_reserve == variant.has_reserve,
        game.dice == variant.dice,
        sum(rule in variant.restrictions for rule in game.restrictions),
    )


def sizes(game: Variant) -> Mapping[str, tuple[int, ...]]:
    outcomes = 2 * multiples(game) + 1
    return {"main": (INPUTS, 256, 128, 128, outcomes), "pruner": (2 * RAW, PRUNER_UNITS, 1)}


def with_cube_of(variant: Variant, known: Variant) -> Variant:
    return replace(known, cube=variant.cube and multiples(known) <= CUBE_MULTIPLES)


def can_play(variant: Variant, known: Variant) -> bool:
    """Whether the kernel can play a game exactly by its rules, with the `known` game's networks."""
    if not has_flags(variant):
        return False
    if known not in TRAINED:
        return can_borrow(variant) and not variant.early_end
    return (
        variant.checkers == known.checkers
        and variant.cube == with_cube_of(variant, known).cube
        and variant.scoring.multiple is known.scoring.multiple
    )


def load(variant: Variant, known: Variant, path: Path | None) -> CompiledEvaluator:
    is_own, is_plain = known in TRAINED, variant.dice == Dice()
    if is_own:
        model = pack_model(variant, read_fitting(path, known.name, sizes(known)))
    else:
        model = _borrowed_model(variant, path)

    def model_for(position: Position) -> GameModel:
        # A race with backgammon's dice is a race of backgammon, whose bear-offs are known exactly.
        if is_own and is_plain and can_borrow(variant) and _is_race(position):
            return _borrowed_model(variant, None)
        return model

    is_quick = variant.checkers <= FEW_CHECKERS or (is_plain and not is_own)
    plies = 1 if variant.dice.count > 2 else 3 if is_quick else 2
    return CompiledEvaluator(GeneralResults, model_for, plies)


def pack_model(variant: Variant, weights: Weights) -> GameModel:
    network = pack_network(weights.networks["main"], squared=weights.squared)
    pruner = pack_pruner(weights.networks["pruner"], pruner_inputs)
    databases = bearoff_databases()
    limits = _HIGH_STAKES_LIMITS if multiples(variant) > CUBE_MULTIPLES else _LIMITS
    return GameModel(flags_of(variant), network, pruner, NO_NETWORK, *databases, limits, limits)


@functools.lru_cache(maxsize=32)
def _borrowed_model(variant: Variant, path: Path | None) -> GameModel:
    model = standard.load(path).model_for(Position.start())
    table = model.pruner.table.reshape(BOARD // OTHER, OTHER, -1).copy()
    table[:, slots.BAR] = table[:, standard_slots.BAR]
    pruner = model.pruner._replace(table=table.reshape(model.pruner.table.shape))
    return model._replace(rules=flags_of(variant, borrows=True), pruner=pruner, last_ply=_LIMITS)


def _is_race(position: Position) -> bool:
    """Whether the sides have passed each other, here and as they would on a backgammon board."""
    rears = [next(iter(position.checkers(side)), 0) for side in Side]
    return min(rears) >= 0 and sum(rears) <= position.variant.points and not has_contact(position)
