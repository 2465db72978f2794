"""One checker moved by one die."""

from ..arrays import OTHER, Bytes, Record
from ..bits import at_least, highest_bit, shift_checkers
from ..compiler import helper
from .board import (
    BAR,
    HOME,
    IN_PLAY,
    OFF,
    PINNED,
    POINTS,
    RESERVE,
    SECOND_HALF,
    across,
    closed_points,
)
from .flags import GATE, HIT


@helper
def open_origins(rules: Record, board: Bytes, ours: int, die: int) -> int:
    """The slots from which the side whose slots start at `ours` can move this die."""
    own = at_least(board, 1) >> ours & IN_PLAY
    pinned = at_least(board, PINNED) >> ours & POINTS
    free = POINTS & ~closed_points(rules, board, ours)
    if own >> BAR:
        return (free >> RESERVE - die & 1) << BAR
    if own >> RESERVE and rules.restrictions & GATE:
        free &= ~SECOND_HALF
    origins = own & ~pinned & free << die
    if 0 < own <= HOME and not pinned:
        origins |= own & 1 << min(die, highest_bit(own))
    return int(origins)


@helper
def step(after: Bytes, rules: Record, board: Bytes, origin: int, target: int) -> bool:
    """Write the board after an open step, and return whether it hits or pins."""
    pinned = at_least(board, PINNED)
    victim = across(rules, 1 << target) << OTHER & at_least(board, 1) & ~pinned
    if victim and rules.contact == HIT:
        shift_checkers(after, board, 1 << origin | victim, 1 << target | 1 << OTHER + BAR)
        return True
    shift_checkers(after, board, 1 << origin, 1 << target)
    if victim:
        after[highest_bit(victim)] = PINNED
    if pinned and board[origin] == 1:
        freed = across(rules, 1 << origin) << OTHER & pinned
        if freed:
            after[highest_bit(freed)] = 1
    return bool(victim != 0)


@helper
def landing(origin: int, die: int) -> int:
    return max(min(origin, RESERVE) - die, OFF)
