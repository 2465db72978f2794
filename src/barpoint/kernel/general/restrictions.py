"""The odd rules that forbid a step or a play. The gate is in `steps`, where it costs nothing."""

from ..arrays import OTHER, Bytes, Record, wide
from ..bits import at_least, count_bits, lowest_bit, mirror
from ..compiler import helper
from .board import (
    FIRST_QUARTER,
    HOME,
    IN_PLAY,
    OFF,
    PINNED,
    POINTS,
    START,
    across,
    has_six_in_a_row,
)
from .flags import (
    FIRST_RUNNER,
    HEAD_RULE,
    NO_HIT_AND_RUN,
    OPEN_STARTING_QUARTER,
    SIX_BLOCK,
    UNBLOCKING,
)

EACH_STEP = HEAD_RULE | SIX_BLOCK | FIRST_RUNNER
ORDER_MATTERS = SIX_BLOCK | FIRST_RUNNER  # a step may be open only after a later one

_PAST_THEIR_START = (1 << 12) - 1  # points 11 to 1, and off
_RUNNING = (1 << START) - (1 << 12)


@helper
def _on_start(board: Bytes) -> int:
    return 1 if board[START] == PINNED else wide(board[START])


@helper
def forbids_step(rules: Record, start: Bytes, after: Bytes, throw: int) -> bool:
    occupied = at_least(after, 1)
    if rules.restrictions & HEAD_RULE:
        on_head = _on_start(start)
        allowed = 2 if on_head == 15 and rules.first_throws >> throw & 1 else 1
        if on_head - _on_start(after) > allowed:
            return True
    if rules.restrictions & FIRST_RUNNER and not occupied & _PAST_THEIR_START:
        stacked = at_least(after, 2) & ~at_least(after, PINNED)
        if count_bits(occupied & _RUNNING) > 1 or stacked & _RUNNING:
            return True
    if rules.restrictions & SIX_BLOCK and not occupied >> OTHER + OFF & 1:
        enemy = occupied >> OTHER & POINTS
        return has_six_in_a_row(across(rules, occupied) & (enemy & -enemy) - 1)
    return False


@helper
def forbids_ending(rules: Record, after: Bytes) -> bool:
    """Tested before the must-move rule picks among the plays."""
    if not rules.restrictions & OPEN_STARTING_QUARTER:
        return False
    return bool(at_least(after, 1) & FIRST_QUARTER == FIRST_QUARTER)


@helper
def forbids_if_avoidable(rules: Record, start: Bytes, after: Bytes) -> bool:
    occupied = at_least(after, 1)
    enemy = occupied >> OTHER & IN_PLAY
    if rules.restrictions & NO_HIT_AND_RUN:
        hit = mirror((at_least(start, 1) & ~occupied) >> OTHER & POINTS)
        if hit & HOME & ~occupied:
            return True
    if rules.restrictions & UNBLOCKING and count_bits(enemy) == 1 and enemy & POINTS > HOME:
        return bool(across(rules, occupied) >> lowest_bit(enemy) - 6 & 0b111111 == 0b111111)
    return False
