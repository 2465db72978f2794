"""The evaluator of any game that the standard kernel cannot play."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from barpoint.rules.errors import InvalidError
from barpoint.rules.variant import Variant

from ..evaluator import Evaluator
from .evaluator import GeneralEvaluator
from .flags import flags_of, has_flags, multiples
from .house import HouseEvaluator
from .judges import OwnJudge, StandardJudge
from .networks import TRAINED, load_brain, nearest_game
from .worth import CUBE_MULTIPLES


def choose_evaluator(
    variant: Variant, weights: Path | None, find: Callable[[Variant, Path | None], Evaluator]
) -> Evaluator:
    """`find` gives the evaluator of the known game that a house rule falls back on."""
    nearest = nearest_game(variant)
    if nearest is None:
        message = (
            f"The computer cannot play {variant.title}: none of its networks has learned a game "
            "with this track, this many checkers and this kind of contact."
        )
        raise InvalidError("no_engine", message, variant=variant.name)
    if nearest not in TRAINED and has_flags(variant):
        rules = flags_of(variant)
        if StandardJudge.can_judge(rules) and not variant.early_end:
            return GeneralEvaluator(variant, StandardJudge(rules, weights))
    cube = variant.cube and multiples(nearest) <= CUBE_MULTIPLES
    if (
        nearest in TRAINED
        and has_flags(variant)
        and (variant.checkers, variant.cube) == (nearest.checkers, cube)
        and variant.scoring.multiple is nearest.scoring.multiple
    ):
        return GeneralEvaluator(variant, OwnJudge(flags_of(variant), load_brain(nearest, weights)))
    known = replace(nearest, cube=cube)
    return HouseEvaluator(variant, known, find(known, weights))
