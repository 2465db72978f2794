"""What a network is told about a board, in any of the games.

Each side has RAW inputs that depend on one slot each, then what a player would count: the race,
the walls and pins in the way, the time in hand, and what the dice can do. Masks are in that
side's own numbering.
"""

import numpy as np

from ..arrays import OTHER, Bytes, Floats, Record, wide
from ..bits import at_least, count_bits, highest_bit, lowest_bit
from ..compiler import helper, kernel
from .board import (
    BAR,
    FIRST_QUARTER,
    HOME,
    IN_PLAY,
    OFF,
    PINNED,
    POINTS,
    RESERVE,
    across,
    closed_points,
)
from .flags import BLOCK

RAW = 128
_CHECKERS, _MASKS, _DICE, _ROLLS, _RACE = RAW, RAW + 14, RAW + 27, RAW + 32, RAW + 39
SIDE_INPUTS = RAW + 40
INPUTS = 2 * SIDE_INPUTS

_PIPS_UNIT = 128
# The 21 rolls of two dice, padded to a whole number of vectors with rolls that never come.
_PAIRS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]
_HIGH, _LOW = np.array([*_PAIRS, *[(1, 1)] * 3]).T.copy()
_WAYS = np.array([1 if high == low else 2 for high, low in _PAIRS] + [0] * 3)


@helper
def _raw(out: Floats, side: Bytes) -> None:
    for index in range(24):
        count = np.float32(side[index + 1] & PINNED - 1)
        out[index] = count == 1
        out[24 + index] = count >= 2
        out[48 + index] = count >= 3
        out[72 + index] = max(count - np.float32(3), np.float32(0)) * np.float32(0.25)
        out[96 + index] = side[index + 1] == PINNED
    bar, reserve, off = wide(side[BAR]), wide(side[RESERVE]), wide(side[OFF])
    out[120] = bar >= 1
    out[121] = max(bar - 1, 0) / 2
    out[122] = reserve >= 1
    out[123] = reserve / 6
    out[124] = off >= 1
    out[125] = off / 8
    out[126] = max(off - 8, 0) / 4
    out[127] = off & 1


@helper
def _longest_run(points: int) -> tuple[int, int]:
    """The length, up to six, of the longest row of points, and the lowest point of that row."""
    length, last = 0, 0
    for _ in range(6):
        length += points != 0
        last = points if points else last
        points &= points >> 1
    return length, min(lowest_bit(last), BAR)


@helper
def _checkers(out: Floats, side: Bytes, own: int, closed: int, posts: int) -> None:
    """Sums over the checkers. One checker on each of `posts` is needed where it stands."""
    wall, foot = _longest_run(closed & (1 << highest_bit(own)) - 1)
    last_post = min(lowest_bit(posts), BAR)
    pips = to_home = crossovers = buried = at_back = outside = hindrance = worst = 0
    behind = ahead = spare_pips = open_pips = to_post = 0
    while own:
        slot = lowest_bit(own)
        own &= own - 1
        point, is_pinned = min(slot, RESERVE), side[slot] == PINNED
        count = 1 if is_pinned else wide(side[slot])
        blocks = 6 if is_pinned else count_bits(closed << 6 >> point & 0b111111)
        spare = 0 if is_pinned else (count - (posts >> slot & 1)) * max(point - 3, 0)
        pips += count * point
        to_home += count * max(point - 6, 0)
        crossovers += count * ((point - 1) // 6)
        buried += count * max(4 - point, 0)
        at_back += count * (point > 18)
        outside += count * (point > 6)
        hindrance += count * blocks * blocks
        worst = max(worst, blocks)
        behind += count * (point > foot)
        ahead += spare * (point < foot)
        spare_pips += spare
        open_pips += spare * (6 - blocks)
        to_post += count * max(point - last_post, 0)
    out[0] = pips / _PIPS_UNIT
    out[1] = to_home / 96
    out[2] = crossovers / 16
    out[3] = buried / 12
    out[4] = at_back / 6
    out[5] = min(outside, 6) / 4
    out[6] = hindrance / 96
    out[7] = worst * worst / 18
    out[8] = wall * wall / 18
    out[9] = wall * wall * min(behind, 6) / 72
    out[10] = wall * min(ahead, 72) / 216
    out[11] = min(spare_pips, 96) / 48
    out[12] = open_pips / 768
    out[13] = to_post / 128


@helper
def _masks(out: Floats, own: int, pinned: int, held: int, closed: int, exposed: int) -> None:
    """Single facts. `held` is closed to the enemy, and `exposed` is where they can still land."""
    rear = min(highest_bit(own), RESERVE)
    blots, shut = own & exposed & ~held & ~pinned, count_bits(closed & FIRST_QUARTER) ** 2 / 36
    out[0] = rear / 12
    out[1] = lowest_bit(own) / 12
    out[2] = count_bits(closed << 6 >> rear & 0b111111) ** 2 / 18
    out[3] = count_bits(closed << 12 >> rear & 0xFFF) / 6
    out[4] = count_bits(held & exposed) / 6
    out[5] = count_bits(blots) / 3
    out[6] = highest_bit(blots | 1) / 16
    out[7] = count_bits(pinned) / 2
    out[8] = highest_bit(pinned | 1) / 12
    out[9] = count_bits(pinned & FIRST_QUARTER)
    out[10] = 2 * shut if own >> BAR else 0
    out[11] = 2 * shut if own >> RESERVE & 1 else 0
    out[12] = count_bits(own & HOME) / 4


@helper
def _dice(out: Floats, movers: int, spares: int, free: int, targets: int) -> None:
    """What single dice can do."""
    stuck = costly = costly_pips = steps = direct = 0
    for die in range(1, 7):
        landings, breaks = movers >> die & free, spares >> die & free == 0
        stuck += landings == 0
        costly += breaks & (landings != 0)
        costly_pips += breaks * die
        steps += count_bits(landings)
        direct += landings & targets != 0
    out[0] = stuck / 3
    out[1] = costly / 2
    out[2] = costly_pips / 12
    out[3] = steps / 24
    out[4] = direct / 3


@helper
def _rolls(out: Floats, first: int, later: int, free: int, targets: int, repeats: bool) -> None:
    """What two dice can do, moving one of `first` and then any of `later`. Free of branches."""
    shots = home_shots = last_shots = highest = double_shots = pointing = stuck = 0
    for roll in range(len(_WAYS)):
        high, low, ways = _HIGH[roll], _LOW[roll], _WAYS[roll]
        by_high, by_low = first >> high & free, first >> low & free
        second = ((later | by_high) & -(by_high != 0)) >> low & free
        second |= ((later | by_low) & -(by_low != 0)) >> high & free
        reach = by_high | by_low | second
        goes_on = free & -((high == low) & repeats)
        reach |= reach >> high & goes_on
        reach |= reach >> high & goes_on
        hits = reach & targets
        shots += ways * (hits != 0)
        home_shots += ways * (hits & HOME != 0)
        last_shots += ways * (hits >> 1 & 1)
        highest += ways * highest_bit(hits | 1)
        double_shots += ways * (hits & hits - 1 != 0)
        pointing += ways * (by_high & by_low & targets != 0)
        stuck += ways * (second == 0)
    out[0] = shots / 18
    out[1] = home_shots / 18
    out[2] = last_shots / 12
    out[3] = highest / 216
    out[4] = double_shots / 12
    out[5] = pointing / 9
    out[6] = stuck / 18


@helper
def _describe(out: Floats, rules: Record, board: Bytes, ours: int) -> None:
    theirs, occupied, all_pinned = OTHER - ours, at_least(board, 1), at_least(board, PINNED)
    own, pinned = occupied >> ours & IN_PLAY, all_pinned >> ours & POINTS
    enemy, pinning = occupied >> theirs & IN_PLAY, across(rules, all_pinned >> theirs)
    closed, held = (
        closed_points(rules, board, ours),
        across(rules, closed_points(rules, board, theirs)),
    )
    exposed = across(rules, (1 << highest_bit(enemy)) - 1)
    free, movers = POINTS & ~closed, own & ~pinned & ~(1 << BAR)
    posts, targets = pinning, across(rules, enemy) & free & ~pinning
    if rules.contact == BLOCK:  # every point is a post, and the aim is to lengthen a wall
        posts, targets = own & exposed, (own << 1 | own >> 1) & exposed & free & ~own
    spares = movers & (at_least(board, 2) >> ours | ~posts)
    first = 1 << RESERVE if own >> BAR else spares
    _raw(out, board[ours:])
    _checkers(out[_CHECKERS:], board[ours:], own, closed, posts)
    _masks(out[_MASKS:], own, pinned, held, closed, exposed)
    _dice(out[_DICE:], first if own >> BAR else movers, first, free, targets)
    later = first if board[ours + BAR] > 1 else spares
    _rolls(out[_ROLLS:], first, later, free, targets, rules.moves[0, 3] != 0)
    out[_RACE] = own & exposed != 0 or pinning != 0 or own >> RESERVE != 0


@helper
def encode(out: Floats, rules: Record, board: Bytes) -> None:
    """Write the INPUTS numbers that describe an unfinished game."""
    for half in range(2):
        _describe(out[half * SIDE_INPUTS :], rules, board, half * OTHER)
    ours, theirs = _PIPS_UNIT * out[_CHECKERS], _PIPS_UNIT * out[SIDE_INPUTS + _CHECKERS]
    out[SIDE_INPUTS + _RACE] = not (out[_RACE] or out[SIDE_INPUTS + _RACE])  # no contact
    lead = (theirs - ours + 4) / np.sqrt(ours + theirs + 4)  # in standard deviations, roughly
    out[_RACE] = 1.5 * lead / np.sqrt(3 + lead * lead)


def main_inputs(rules: Record, boards: Bytes) -> Floats:
    inputs = np.empty((len(boards), INPUTS), np.float32)
    _encode_boards(inputs, rules, boards)
    return inputs


def pruner_inputs(boards: Bytes) -> Floats:
    inputs = np.empty((len(boards), 2 * RAW), np.float32)
    _encode_raw(inputs, boards)
    return inputs


@kernel
def _encode_boards(out: Floats, rules: Record, boards: Bytes) -> None:
    for index in range(len(boards)):
        encode(out[index], rules, boards[index])


@kernel
def _encode_raw(out: Floats, boards: Bytes) -> None:
    for index in range(len(boards)):
        for half in range(2):
            _raw(out[index][half * RAW :], boards[index][half * OTHER :])
