"""Which decisions count towards a PR: those in which there was something to get wrong.

These are eXtreme Gammon's rules as BackgammonDB and Open Sage report them.
"""

from __future__ import annotations

from collections.abc import Sequence

NEGLIGIBLE = 0.001

_OBVIOUS = 0.200
_HOPELESS = -0.900


def play_counts(equities: Sequence[float]) -> bool:
    return max(equities) - min(equities) > NEGLIGIBLE


def double_counts(no_double: float, double_take: float, *, doubled: bool, loss: float) -> bool:
    """For the side that could double, whichever it did."""
    if loss > NEGLIGIBLE:
        return True
    is_obvious = not doubled and no_double - min(double_take, 1.0) >= _OBVIOUS
    is_idle = abs(no_double - double_take) <= NEGLIGIBLE or max(no_double, double_take) < _HOPELESS
    return not (is_obvious or is_idle)


def answer_counts(take: float, *, loss: float) -> bool:
    """`take` is the taker's equity, where a pass is -1."""
    return loss > NEGLIGIBLE or abs(take + 1) > NEGLIGIBLE
