"""The games that have a network of their own, and which of them is nearest to another game."""

import functools
from collections.abc import Mapping
from pathlib import Path

from barpoint.kernel.general.evaluate import Brain
from barpoint.kernel.general.inputs import INPUTS
from barpoint.kernel.general.pruner import PRUNER_INPUTS, UNITS, pack_pruner
from barpoint.kernel.network import pack_network
from barpoint.rules.variant import Variant
from barpoint.rules.variants.acey_deucey import ACEY_DEUCEY
from barpoint.rules.variants.ancestors import TABULA
from barpoint.rules.variants.long_nardy import LONG_NARDY
from barpoint.rules.variants.tavli import FEVGA, PLAKOTO
from barpoint.rules.variants.western import BACKGAMMON, HYPERGAMMON

from ..weights import check_fit, read_weights, shipped_path
from .flags import multiples

# Each network's file and course are named after its game.
TRAINED = HYPERGAMMON, PLAKOTO, FEVGA, LONG_NARDY, ACEY_DEUCEY, TABULA

_MOST_PLAYS = 6
_MARGIN = 3.0


def nearest_game(variant: Variant) -> Variant | None:
    """Of the games with a network whose board can hold this game's, the most alike."""
    able = [game for game in (BACKGAMMON, *TRAINED) if _can_hold(game, variant)]
    return max(able, key=lambda game: _likeness(game, variant), default=None)


def _can_hold(game: Variant, variant: Variant) -> bool:
    return (
        game.track.facing == variant.track.facing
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
    return {"main": (INPUTS, 256, 128, 128, outcomes), "pruner": (PRUNER_INPUTS, UNITS, 1)}


@functools.lru_cache(maxsize=16)
def load_brain(game: Variant, path: Path | None = None) -> Brain:
    """The networks of one of the TRAINED games: those in a file, or the shipped ones."""
    path = path or shipped_path(game.name)
    weights = read_weights(path)
    check_fit(path, weights, game.name, sizes(game))
    main, pruner = weights.networks["main"], weights.networks["pruner"]
    return Brain(
        pack_network(main, squared=weights.squared), pack_pruner(pruner), _MOST_PLAYS, _MARGIN
    )
