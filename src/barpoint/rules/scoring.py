"""What a finished game is worth, before the cube."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from barpoint.rules.places import BAR, OFF, RESERVE, Side

if TYPE_CHECKING:
    from barpoint.rules.position import Position


@dataclass(frozen=True)
class Scoring:
    """`multiple(position, loser)` values a win; `names[n - 1]` is what a win worth n is called."""

    names: tuple[str, ...]
    multiple: Callable[[Position, Side], int]


def has_straggler(position: Position, side: Side) -> bool:
    """Whether a checker has yet to leave the first quarter of the track."""
    variant = position.variant
    first_quarter = range(variant.points - variant.home + 1, variant.points + 1)
    return any(position.count(side, place) for place in (BAR, RESERVE, *first_quarter))


def _western(position: Position, loser: Side) -> int:
    if position.count(loser, OFF):
        return 1
    return 3 if has_straggler(position, loser) else 2


def _eastern(position: Position, loser: Side) -> int:
    return 1 if position.count(loser, OFF) else 2


def _always_one(position: Position, loser: Side) -> int:
    return 1


WESTERN = Scoring(("single", "gammon", "backgammon"), _western)
EASTERN = Scoring(("single", "gammon"), _eastern)
ONE_POINT = Scoring(("single",), _always_one)
