"""How far a review looks ahead, and how its work is shared out."""

from __future__ import annotations

import os

from barpoint.engine.depth import check_plies
from barpoint.engine.registry import evaluator_for
from barpoint.rules.terms import Rules

_USUAL_PLIES = 2


def depth_for(rules: Rules, plies: int | None) -> int:
    """The depth asked for, or else the usual one as far as the game's search is quick."""
    if plies is None:
        return min(_USUAL_PLIES, *(evaluator_for(game).quick_plies for game in rules.variant.games))
    return check_plies(plies)


def cases_in_task(plies: int) -> int:
    """Enough to be worth sending to a worker, and few enough to cancel."""
    return 8 if plies <= _USUAL_PLIES else 1


def tasks_waiting(workers: int | None = None) -> int:
    """A few for each worker, so that memory stays flat and other jobs get their turn."""
    return 4 * (workers or os.cpu_count() or 1)
