"""Bear-off databases, computed from the rules.

One-sided: for up to 15 checkers at home, the chance of needing each number of rolls when they
are played to need the fewest on average. Two-sided: for up to 6 checkers a side, the exact
chance of winning and the exact money equities with the cube.
"""

from math import comb

import numpy as np

from ..arrays import OTHER, Bytes, Floats, Ints
from ..bits import at_least
from ..compiler import helper, kernel
from .board import (
    CHECKERS,
    HIGH_DIE,
    HOME,
    IN_PLAY,
    LOSS,
    LOW_DIE,
    OFF,
    OUTCOMES,
    ROLL_CHANCE,
    ROLLS,
)
from .plays import list_plays

TWO_SIDED_CHECKERS = 6
ONE_SIDED_SIZE = comb(CHECKERS + 6, 6)
TWO_SIDED_SIZE = comb(TWO_SIDED_CHECKERS + 6, 6)
MOST_HOME_PLAYS = 127

# A one-sided row: the chance of being off in exactly 0, 1, ... rolls, then the same for the
# first checker. More rolls than that have a chance below one in a billion.
MAX_ROLLS = 26
_FIRST_ROLLS = 10
ONE_SIDED_COLUMNS = MAX_ROLLS + _FIRST_ROLLS
# A two-sided entry: the chance of winning, then the equity of rolling on, by who has the cube.
WIN, CENTRED, OWNED, UNAVAILABLE = range(4)

_BINOMIAL = np.array([[comb(n, k) for k in range(7)] for n in range(CHECKERS + 7)])
_AWAY = (IN_PLAY & ~HOME) * (1 + (1 << OTHER))


@helper
def home_index(side: Bytes) -> int:
    """A home board's number. Any play lowers it, and boards with fewer checkers come first."""
    index = checkers = 0
    for place in range(1, 7):
        checkers += side[7 - place]
        index += _BINOMIAL[checkers + place - 1, place]
    return index


@helper
def _set_home(board: Bytes, index: int) -> None:
    above = CHECKERS
    for place in range(6, 0, -1):
        checkers = above
        while _BINOMIAL[checkers + place - 1, place] > index:
            checkers -= 1
        index -= _BINOMIAL[checkers + place - 1, place]
        board[6 - place] = above - checkers
        above = checkers
    board[6] = above


@helper
def _add_best(table: Floats, index: int, results: Ints, means: Floats, chance: float) -> None:
    """Add to a row the distribution of the result with the lowest mean, one roll later."""
    best = results[0]
    for result in results:
        if means[result] < means[best]:
            best = result
    for rolls in range(1, table.shape[1]):
        table[index, rolls] += chance * table[best, rolls - 1]
    means[index] += chance * (1 + means[best])


@kernel
def fill_one_sided(table: Floats, means: Floats, plays: Bytes, board: Bytes, found: Ints) -> None:
    """Fill a zeroed table. The other arrays are zeroed scratch space; `means` has two rows."""
    all_off, first_off = table[:, :MAX_ROLLS], table[:, MAX_ROLLS:]
    all_off[0, 0] = first_off[0, 0] = 1
    for index in range(1, len(table)):
        _set_home(board, index)
        first_off[index, 0] = board[OFF] > 0
        for roll in range(ROLLS):
            count = list_plays(plays, board, HIGH_DIE[roll], LOW_DIE[roll])
            for play in range(count):
                found[play] = home_index(plays[play])
            _add_best(all_off, index, found[:count], means[0], ROLL_CHANCE[roll])
            if board[OFF] == 0:
                _add_best(first_off, index, found[:count], means[1], ROLL_CHANCE[roll])


@helper
def list_home_results(results: Ints, home: int, plays: Bytes, board: Bytes) -> None:
    """For each roll: how many plays a small home board has, then the boards that they leave."""
    _set_home(board, home)
    for roll in range(ROLLS):
        count = list_plays(plays, board, HIGH_DIE[roll], LOW_DIE[roll])
        results[roll, 0] = count
        for play in range(count):
            results[roll, play + 1] = home_index(plays[play])


@kernel
def list_home_plays(results: Ints, plays: Bytes, board: Bytes) -> None:
    for home in range(1, len(results)):
        list_home_results(results[home], home, plays, board)


@kernel
def fill_two_sided(table: Floats, results: Ints) -> None:
    """Fill table[mover, opponent] from what `list_home_plays` found."""
    for mover in range(1, len(table)):
        table[mover, 0, WIN] = 0
        for column in (CENTRED, OWNED, UNAVAILABLE):
            table[mover, 0, column] = -1
    for total in range(2, 2 * len(table) - 1):
        for mover in range(max(1, total - len(table) + 1), min(total, len(table))):
            _solve(table[mover, total - mover], table[total - mover], results[mover])


@helper
def _solve(entry: Floats, replies: Floats, results: Ints) -> None:
    for roll in range(ROLLS):
        win = centred = owned = unavailable = 1.0  # the opponent's, after our best play for each
        for play in range(1, results[roll, 0] + 1):
            reply = replies[results[roll, play]]
            doubled = min(2.0 * reply[UNAVAILABLE], 1.0)
            win = min(win, reply[WIN])
            centred = min(centred, max(reply[CENTRED], doubled))
            owned = min(owned, max(reply[OWNED], doubled))
            unavailable = min(unavailable, reply[UNAVAILABLE])
        entry[WIN] += ROLL_CHANCE[roll] * (1 - win)
        entry[CENTRED] -= ROLL_CHANCE[roll] * centred
        entry[OWNED] -= ROLL_CHANCE[roll] * unavailable
        entry[UNAVAILABLE] -= ROLL_CHANCE[roll] * owned


@helper
def is_bearoff(board: Bytes) -> bool:
    return bool(at_least(board, 1) & _AWAY == 0)


@helper
def is_two_sided(board: Bytes) -> bool:
    return (
        is_bearoff(board) and min(board[OFF], board[OTHER + OFF]) >= CHECKERS - TWO_SIDED_CHECKERS
    )


@helper
def _no_later(ours: Floats, theirs: Floats, head_start: int) -> float:
    """The chance that our number of rolls, plus `head_start`, is at most theirs."""
    chance = done = 0.0
    for rolls in range(head_start, len(theirs)):
        if rolls - head_start < len(ours):
            done += ours[rolls - head_start]
        chance += theirs[rolls] * done
    return min(chance, 1.0)


@helper
def look_up(out: Floats, one_sided: Floats, two_sided: Floats, board: Bytes) -> None:
    """Write the outcomes of a board on which both sides are bearing off."""
    mover, opponent = home_index(board), home_index(board[OTHER:])
    ours, theirs = one_sided[mover], one_sided[opponent]
    for outcome in range(OUTCOMES):
        out[outcome] = 0
    if max(mover, opponent) < TWO_SIDED_SIZE:
        win = min(two_sided[mover, opponent, WIN], 1.0)
    else:
        win = _no_later(ours[:MAX_ROLLS], theirs[:MAX_ROLLS], 0)
        out[1] = min(win, _no_later(ours[:MAX_ROLLS], theirs[MAX_ROLLS:], 0))
        out[LOSS + 1] = min(1 - win, _no_later(theirs[:MAX_ROLLS], ours[MAX_ROLLS:], 1))
    out[0] = max(win - out[1], 0)
    out[LOSS] = max(1 - win - out[LOSS + 1], 0)
