"""Points and dice as match files write them: the bar is 25, and the dice come in either order."""

from __future__ import annotations

from collections.abc import Iterable

from barpoint.rules.places import BAR
from barpoint.rules.play import Play, Step

BAR_POINT = 25
Move = tuple[int, int]  # from and to


def place(point: int) -> int:
    return BAR if point == BAR_POINT else point


def point(place: int) -> int:
    return BAR_POINT if place == BAR else place


def play_of(moves: Iterable[Move]) -> Play:
    return Play(tuple(Step(place(origin), place(target)) for origin, target in moves))


def moves_of(play: Play) -> list[Move]:
    return [(point(step.origin), point(step.target)) for step in play.steps]


def high_first(one: str, other: str) -> tuple[int, int]:
    return int(max(one, other)), int(min(one, other))
