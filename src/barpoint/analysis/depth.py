"""How far a review looks ahead."""

from __future__ import annotations

from barpoint.engine.advice import MAX_PLIES
from barpoint.engine.evaluators import evaluator_for
from barpoint.rules.errors import InvalidError
from barpoint.rules.terms import Rules

_USUAL_PLIES = 2


def depth_for(rules: Rules, plies: int | None) -> int:
    """The depth asked for, or else the usual one as far as the game's search is quick."""
    if plies is None:
        return min(_USUAL_PLIES, *(evaluator_for(game).quick_plies for game in rules.variant.games))
    check_depth(plies)
    return plies


def check_depth(plies: int) -> None:
    if plies not in range(MAX_PLIES + 1):
        message = f"A review looks 0 to {MAX_PLIES} plies ahead, not {plies}."
        raise InvalidError("plies", message, limit=MAX_PLIES)
