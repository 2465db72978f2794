"""The steps by which a play reaches its result, in the order that the rules library lists them."""

from ..arrays import OTHER, Bytes
from ..bits import copy_board, differences, highest_bit
from ..compiler import helper, kernel
from .board import BAR, CHECKERS, OFF
from .plays import open_points, sources, step

ROUTE = (4, 3)  # up to four steps: the source (0 after the last step), the die, and whether it hits


@helper
def _take(note: Bytes, out: Bytes, board: Bytes, source: int, die: int) -> None:
    on_bar = board[OTHER + BAR]
    step(out, board, source, die)
    note[0], note[1], note[2] = source, die, out[OTHER + BAR] != on_bar


@helper
def _route_of_double(route: Bytes, board: Bytes, result: Bytes, die: int, scratch: Bytes) -> None:
    copy_board(scratch, board)
    for note in route:
        source = highest_bit(differences(scratch, result) & (1 << OTHER) - 1)
        if source > OFF:
            _take(note, scratch, scratch, source, die)


@helper
def _route_of_two(
    route: Bytes, board: Bytes, result: Bytes, high: int, low: int, scratch: Bytes
) -> None:
    free, halfway, end = open_points(board), scratch[0], scratch[1]
    lone_source = lone_die = 0
    for die, next_die in ((high, low), (low, high)):
        firsts = sources(board, free, die)
        while firsts:
            first = highest_bit(firsts)
            firsts ^= 1 << first
            _take(route[0], halfway, board, first, die)
            if not lone_source and not differences(halfway, result):
                if halfway[OFF] == CHECKERS:
                    route[1, 0] = 0
                    return
                lone_source, lone_die = first, die  # it will do, unless both dice get there too
            seconds = sources(halfway, free, next_die)
            while seconds:
                second = highest_bit(seconds)
                seconds ^= 1 << second
                _take(route[1], end, halfway, second, next_die)
                if not differences(end, result):
                    return
    route[0, 0] = route[1, 0] = 0
    if lone_source:
        _take(route[0], end, board, lone_source, lone_die)


@kernel
def find_routes(
    routes: Bytes, board: Bytes, results: Bytes, high: int, low: int, scratch: Bytes
) -> None:
    """Fill a zeroed ROUTE for each result of a roll. `scratch` is two boards."""
    for index in range(len(results)):
        if high == low:
            _route_of_double(routes[index], board, results[index], high, scratch[0])
        else:
            _route_of_two(routes[index], board, results[index], high, low, scratch)
