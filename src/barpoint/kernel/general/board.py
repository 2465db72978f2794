"""The general board, and masks of its points.

Each side is laid out like one of `Position.counts`.
A pinned checker is always alone, and is written as PINNED.
"""

from ..arrays import OTHER, Bytes, Record
from ..bits import at_least, mirror
from ..compiler import helper
from .flags import BLOCK, CONTRARY, DIAGONAL

OFF = 0
START = 24
RESERVE = 25
BAR = 26
SLOTS = 27
PINNED = 16

POINTS = (1 << RESERVE) - 2
IN_PLAY = (1 << SLOTS) - 2
HOME = 0b1111110
FIRST_QUARTER = HOME << 18
SECOND_HALF = (1 << 13) - 2


@helper
def across(rules: Record, points: int) -> int:
    """A mask of one side's points, in the other side's numbering."""
    points &= POINTS
    if rules.track == CONTRARY:
        return int(mirror(points))
    if rules.track == DIAGONAL:
        return (points << 12 | points >> 12) & POINTS
    return points


@helper
def closed_points(rules: Record, board: Bytes, ours: int) -> int:
    """Where the side whose slots start at `ours` may not land."""
    pinned = at_least(board, PINNED)
    holding = at_least(board, 1 if rules.contact == BLOCK else 2) & ~pinned
    return int(across(rules, holding >> OTHER - ours) | pinned >> ours & POINTS)


@helper
def has_six_in_a_row(points: int) -> bool:
    pairs = points & points >> 1
    return pairs & pairs >> 2 & pairs >> 4 != 0
