"""Exact equities with the cube in small bear-offs, at any stakes.

The two-sided database has those of money play. There are too many scores to keep a table for
each, so one is solved when it is wanted, for just the boards that can still arise.
"""

import threading

import numpy as np

from ..arrays import BOARD, OTHER, Bytes, Doubles, Floats, Ints, Record
from ..compiler import helper, kernel
from ..cube import CHANCES, decided
from .bearoff import MOST_HOME_PLAYS, TWO_SIDED_SIZE, home_index, list_home_results
from .board import LOSS, ROLL_CHANCE, ROLLS
from .plays import PLAY_ROWS

_MOST_BYTES_KEPT = 16 << 20

_Tables = tuple[Floats, Floats]
_one_at_a_time = threading.Lock()  # the largest table takes 100 MB
# The latest solution, by its stakes. It holds every later turn of that game.
_kept: dict[bytes, tuple[_Tables, Ints, Ints]] = {}


def solve(values: Doubles, stakes: Record, boards: Bytes, side: int) -> None:
    """Write the equities in a row of values for each board, on all of which `side` is on roll."""
    key = stakes.tobytes()
    with _one_at_a_time:
        if key in _kept and _look_up(values, *_kept[key], boards, side):
            return
        _kept.clear()
        numbers = np.zeros((2, TWO_SIDED_SIZE), np.int64)
        results = np.zeros((2, TWO_SIDED_SIZE, ROLLS, MOST_HOME_PLAYS + 1), np.int64)
        scratch = np.zeros((PLAY_ROWS + 1, BOARD), np.uint8)
        sizes, cubes = _list_homes(numbers, results, boards, side, scratch), 2 * stakes["levels"]
        tables = np.empty((*sizes, cubes), np.float32), np.empty((*sizes[::-1], cubes), np.float32)
        _solve(tables, stakes, results, np.zeros(CHANCES))
        _look_up(values, tables, numbers, results, boards, side)
        if 2 * tables[0].nbytes <= _MOST_BYTES_KEPT:
            _kept[key] = tables, numbers, results


@kernel
def _list_homes(
    numbers: Ints, results: Ints, boards: Bytes, side: int, scratch: Bytes
) -> tuple[int, int]:
    """For each side, number the homes that can arise, and list each roll's results.

    A home's results all have lower numbers than it has, and the empty one has 0.
    """
    for half in range(2):
        number, found = numbers[side ^ half], results[side ^ half]
        for board in boards:
            number[home_index(board[half * OTHER :])] = 1
        for home in range(TWO_SIDED_SIZE - 1, 0, -1):
            if number[home]:
                list_home_results(found[home], home, scratch[1:], scratch[0])
                for roll in range(ROLLS):
                    for play in range(1, found[home, roll, 0] + 1):
                        number[found[home, roll, play]] = 1
        count = number[0] = 0
        for home in range(1, TWO_SIDED_SIZE):
            if number[home]:
                number[home] = count = count + 1
                for roll in range(ROLLS):
                    found[count, roll, 0] = found[home, roll, 0]
                    for play in range(1, found[home, roll, 0] + 1):
                        found[count, roll, play] = number[found[home, roll, play]]
        found[0, 0, 0] = count
    return results[0, 0, 0, 0] + 1, results[1, 0, 0, 0] + 1


@helper
def _roll_on(equities: Doubles, replies: Floats, results: Ints) -> None:
    """The mover's equity for each cube, from the other side's after each of the mover's results."""
    for cube in range(replies.shape[1]):
        equities[cube] = 0
    for roll in range(ROLLS):
        for cube in range(replies.shape[1]):
            theirs = replies[results[roll, 1], cube]
            for play in range(2, results[roll, 0] + 1):
                theirs = min(theirs, replies[results[roll, play], cube])
            equities[cube] -= ROLL_CHANCE[roll] * theirs


@kernel
def _solve(tables: _Tables, stakes: Record, results: Ints, equities: Doubles) -> None:
    """Fill tables[side on roll][its home, the other's] with equities after the cube action."""
    for first in range(len(tables[0])):
        for second in range(len(tables[1])):
            for mover in range(2):
                ours, theirs = (second, first) if mover else (first, second)
                entry = tables[mover][ours, theirs]
                if ours and theirs:
                    _roll_on(equities, tables[1 - mover][theirs], results[mover, ours])
                for cube in range(len(entry)):
                    level, owner = divmod(cube, 2)
                    entry[cube] = stakes.payoffs[level, mover, LOSS]
                    if theirs:
                        entry[cube] = decided(equities, stakes, mover, level, owner)


@kernel
def _look_up(
    values: Doubles, tables: _Tables, numbers: Ints, results: Ints, boards: Bytes, side: int
) -> bool:
    """False if the tables lack one of the boards."""
    for index, board in enumerate(boards):
        ours = numbers[side, home_index(board)]
        theirs = numbers[1 - side, home_index(board[OTHER:])]
        if not (ours and theirs):
            return False
        _roll_on(values[index], tables[1 - side][theirs], results[side, ours])
    return True
