"""The two sides, and the places where a checker can be.

A place is a number in its owner's own numbering: points count down towards 1, and the places
beside the track are constants that do not depend on its length.
"""

from __future__ import annotations

from enum import IntEnum
from typing import Final

OFF: Final = 0
BAR: Final = -1
RESERVE: Final = -2

_PLACE_NAMES: Final = {OFF: "off", BAR: "bar", RESERVE: "res"}


class Side(IntEnum):
    """White is player 0 of a Match ID or a match file; Black is the bottom player of an XGID."""

    WHITE = 0
    BLACK = 1

    @property
    def opponent(self) -> Side:
        return _OPPONENTS[self]

    def __str__(self) -> str:
        return self.name.title()

    def __repr__(self) -> str:
        return f"Side.{self.name}"


_OPPONENTS: Final = (Side.BLACK, Side.WHITE)


def place_name(place: int) -> str:
    return _PLACE_NAMES.get(place) or str(place)


def distance_from_off(place: int, points: int) -> int:
    """The pips that a checker on `place` has left, on a track of so many points."""
    return place if place >= 0 else points + 1
