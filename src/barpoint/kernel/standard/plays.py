"""The legal plays of the standard game.

Steps are only tried rearmost first. Any legal play can be made in that order, and it leaves
so few ways to reach one position twice that no hash table is needed.
"""

from ..arrays import OTHER, Bytes
from ..bits import (
    at_least,
    copy_board,
    differences,
    highest_bit,
    lowest_bit,
    mirror,
    shift_checkers,
)
from ..compiler import helper, kernel
from .board import BAR, CHECKERS, HOME, IN_PLAY, OFF, POINTS

# Fifteen lone checkers have some 2,200 ways to play 1-1. The last rows hold half-made plays.
PLAY_ROWS = 3072
_PARTIAL = PLAY_ROWS - 4


@helper
def open_points(board: Bytes) -> int:
    return int(POINTS & ~mirror(at_least(board, 2) >> OTHER))


@helper
def sources(board: Bytes, free: int, die: int) -> int:
    """The slots from which a checker can move by `die`."""
    own: int = at_least(board, 1) & IN_PLAY
    if own >> BAR:
        return 1 << BAR & free << die
    movable = own & free << die
    if own and not own & ~HOME:
        movable |= own & 1 << min(die, highest_bit(own))
    return movable


@helper
def step(out: Bytes, board: Bytes, source: int, die: int) -> None:
    target = max(source - die, OFF)
    theirs = OTHER + BAR - target
    hit = int((target != OFF) & (board[theirs] == 1))
    shift_checkers(out, board, 1 << source | hit << theirs, 1 << target | hit << OTHER + BAR)


@helper
def _up_to(slot: int) -> int:
    return (2 << slot) - 1


@helper
def _is_listed(plays: Bytes, count: int, board: Bytes) -> bool:
    listed = False
    for index in range(count):
        listed |= differences(plays[index], board) == 0
    return listed


@helper
def _single_steps(plays: Bytes, board: Bytes, free: int, die: int) -> int:
    count = 0
    movable = sources(board, free, die)
    while movable:
        step(plays[count], board, lowest_bit(movable), die)
        movable &= movable - 1
        count += 1
    return count


@helper
def _two_dice(plays: Bytes, board: Bytes, free: int, high: int, low: int) -> int:
    count = high_first = 0
    halfway = plays[_PARTIAL]
    for die, next_die in ((high, low), (low, high)):
        firsts = sources(board, free, die)
        while firsts:
            first = lowest_bit(firsts)
            firsts &= firsts - 1
            step(halfway, board, first, die)
            seconds = sources(halfway, free, next_die) & _up_to(first - (die == low))
            while seconds:
                second = lowest_bit(seconds)
                seconds &= seconds - 1
                step(plays[count], halfway, second, next_die)
                # Only one checker taking both dice, or bearing off, can repeat a position.
                may_repeat = second == first - die or second <= next_die
                if not (may_repeat and _is_listed(plays, high_first, plays[count])):
                    count += 1
        high_first = count
    for die in (high, low):
        if count == 0:
            count = _single_steps(plays, board, free, die)
    if board[OFF] == CHECKERS - 1 and sources(board, free, high) & _up_to(high):
        # The last checker may go straight off, though the other way round would hit on the way.
        step(plays[count], board, lowest_bit(sources(board, free, high)), high)
        count += not _is_listed(plays, count, plays[count])
    return count


@helper
def _repeated_die(plays: Bytes, board: Bytes, free: int, die: int, steps: int) -> int:
    """Every way to take exactly `steps` steps, by a depth-first walk."""
    count = depth = 0
    copy_board(plays[_PARTIAL], board)
    movable = sources(board, free, die)
    waiting = (0, 0, 0)  # the sources still to try at each shallower depth, the deepest first
    while movable or depth:
        if not movable:
            movable, waiting = waiting[0], (waiting[1], waiting[2], 0)
            depth -= 1
            continue
        source = lowest_bit(movable)
        movable &= movable - 1
        if depth == steps - 1:
            step(plays[count], plays[_PARTIAL + depth], source, die)
            count += 1
        else:
            step(plays[_PARTIAL + depth + 1], plays[_PARTIAL + depth], source, die)
            waiting = (movable, waiting[0], waiting[1])
            depth += 1
            movable = sources(plays[_PARTIAL + depth], free, die) & _up_to(source)
    return count


@kernel
def list_plays(plays: Bytes, board: Bytes, high: int, low: int) -> int:
    """Write each distinct result of the roll, still in the mover's view, and return how many.

    `plays` has PLAY_ROWS rows. A roll that cannot be played has one result: the board as it is.
    """
    free = open_points(board)
    count = 0
    if high != low:
        count = _two_dice(plays, board, free, high, low)
    else:
        for steps in range(4, 0, -1):
            if count == 0:
                count = _repeated_die(plays, board, free, high, steps)
    if count == 0:
        copy_board(plays[0], board)
    return max(count, 1)
