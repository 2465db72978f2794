"""What the network is told about a board: the checkers, and what a player would count."""

import numpy as np

from ..arrays import OTHER, Bytes, Floats, wide
from ..bits import at_least, count_bits, highest_bit, lowest_bit, mirror, weighted_count
from ..compiler import helper, kernel
from .board import BAR, FAR_HOME, HOME, IN_PLAY, OFF, POINTS, has_contact, pip_count
from .tactics import HIGH, KEY_POINTS, LOW, TACTICS, WAYS, encode_tactics, landings

# Each side has RAW inputs that depend on one slot each, then counts, structure and rolls.
RAW = 104
_COUNTS, _STRUCTURE, _ROLLS, _RACE = RAW, RAW + 6, RAW + 24, RAW + 31
SIDE_INPUTS = RAW + 32
INPUTS = 2 * SIDE_INPUTS + TACTICS

_SLOTS = np.arange(32)
_PIPS_TO_HOME = np.maximum(_SLOTS - 6, 0).astype(np.uint8)
_CROSSOVERS = np.maximum((_SLOTS - 1) // 6, 0).astype(np.uint8)
_IN_ZONE = ((_SLOTS >= 4) & (_SLOTS <= 11)).astype(np.uint8)
_BURIED = np.where(_SLOTS > 0, np.maximum(4 - _SLOTS, 0), 0).astype(np.uint8)
_AT_BACK = (_SLOTS >= 19).astype(np.uint8)
# Pips that can be played before the board must break, leaving the back checkers where they are.
_SPARE_PIPS = np.where(_SLOTS < 19, np.maximum(_SLOTS - 4, 0), 0).astype(np.uint8)
_PIPS_TO_PASS = np.maximum(_SLOTS - np.arange(26)[:, None] + 1, 0).astype(np.uint8)


def _escape_table() -> Bytes:
    """By the blocks on the 12 points ahead: rolls that one checker can play, and that get past."""
    blocks = np.arange(1 << 12)
    table = np.zeros((2, len(blocks)), np.uint8)
    for one, other in np.ndindex(6, 6):
        landing = 1 << 10 - one - other
        by_way = (blocks & 1 << 11 - one == 0) | (blocks & 1 << 11 - other == 0)
        playable = by_way & (blocks & landing == 0)
        table[0] += playable
        table[1] += playable & (blocks & landing - 1 == 0)
    return table


_ESCAPES = _escape_table()


@helper
def _raw(out: Floats, side: Bytes) -> None:
    for index in range(24):
        count = np.float32(side[index + 1])
        out[index] = count == 1
        out[24 + index] = count >= 2
        out[48 + index] = count >= 3
        out[72 + index] = max(count - np.float32(3), np.float32(0)) * np.float32(0.5)
    bar, off = wide(side[BAR]), wide(side[OFF])
    out[96] = bar >= 1
    out[97] = bar >= 2
    out[98] = max(bar - 2, 0) / 2
    out[99] = off >= 1
    out[100] = off / 8
    out[101] = max(off - 5, 0) / 5
    out[102] = max(off - 10, 0) / 3
    out[103] = off & 1


@helper
def _counts(out: Floats, side: Bytes, own: int) -> None:
    out[0] = pip_count(side) / 64 - 2
    out[1] = highest_bit(own) / 12
    out[2] = weighted_count(side, _PIPS_TO_HOME) / 48
    out[3] = weighted_count(side, _CROSSOVERS) / 8
    out[4] = weighted_count(side, _BURIED) / 12
    out[5] = weighted_count(side, _AT_BACK) / 3


@helper
def _longest_run(mask: int) -> int:
    length = 0
    for _ in range(6):
        length += mask != 0
        mask &= mask >> 1
    return length


@helper
def _structure(out: Floats, side: Bytes, own: int, made: int, enemy: int, blocked: int) -> None:
    """Anchors, primes, timing and how hard it is to get out. All masks are in our numbering."""
    last_enemy, rear = lowest_bit(enemy), highest_bit(own)
    anchors = made & (FAR_HOME | 1 << 18)
    ahead = blocked << 12
    out[0] = weighted_count(side, _PIPS_TO_PASS[last_enemy]) / 96
    out[1] = weighted_count(side, _SPARE_PIPS) / 48
    out[2] = (highest_bit(anchors) - 17) / 6 if anchors else 0
    out[3] = (BAR - lowest_bit(anchors)) / 6 if anchors else 0
    out[4] = count_bits(anchors & FAR_HOME) >= 2
    out[5] = count_bits(made & HOME) ** 2 / 18
    out[6] = _longest_run(made >> last_enemy) ** 2 / 18
    out[7] = count_bits((own & POINTS & ~made) >> last_enemy) / 3
    out[8] = weighted_count(side, _IN_ZONE) / 6
    out[9] = count_bits(made >> last_enemy) / 4
    out[10] = 2 - _ESCAPES[0, ahead >> rear & 0xFFF] / 18
    out[11] = 2 - _ESCAPES[1, ahead >> rear & 0xFFF] / 18
    if_hit = from_here = 36
    for point in range(14, BAR + 1):
        escapes = wide(_ESCAPES[0, ahead >> point & 0xFFF])
        if_hit = min(if_hit, escapes)
        from_here = min(from_here, escapes if point <= rear else 36)
    out[12] = (36 - if_hit) ** 2 / 648
    out[13] = (36 - from_here) ** 2 / 648
    closed = count_bits(blocked & FAR_HOME) ** 2 / 36
    out[14] = 2 * closed if side[BAR] else 0
    out[15] = 1 - (1 - closed) ** 2 if side[BAR] > 1 else 0
    out[16] = count_bits(own & ~made & HOME) / 2
    out[17] = count_bits(own >> 7 & (1 << 12) - 1) / 4


@helper
def _rolls(out: Floats, bar: int, own: int, made: int, enemy: int, blocked: int) -> None:
    """What the 36 rolls can do: hit, make points, cover, or not move. Free of branches."""
    free, targets = POINTS & ~blocked, enemy & POINTS & ~blocked
    own &= POINTS
    shots = outside_shots = pips_hit = double_hits = pointing = building = stuck = 0
    for roll in range(len(WAYS)):
        high, low, ways = HIGH[roll], LOW[roll], WAYS[roll]
        by_high, by_low, second, reach = landings(own, bar, free, high, low)
        points = made >> high & free & -(by_high != 0) if high == low else by_high & by_low
        hits = reach & targets
        shots += ways * (hits != 0)
        outside_shots += ways * (hits > HOME)
        pips_hit += ways * highest_bit(hits | 1)
        double_hits += ways * ((hits & hits - 1 != 0) & (hits & (by_high | by_low) != 0))
        pointing += ways * (points & targets != 0)
        building += ways * ((points | reach & own) & ~made & KEY_POINTS != 0)
        stuck += ways * (second == 0)
    out[0] = shots / 18
    out[1] = outside_shots / 18
    out[2] = pips_hit / 216
    out[3] = double_hits / 9
    out[4] = pointing / 9
    out[5] = building / 18
    out[6] = stuck / 18


@helper
def encode(out: Floats, board: Bytes) -> None:
    """Write the INPUTS numbers that describe `board`."""
    occupied, stacked = at_least(board, 1), at_least(board, 2)
    contact = has_contact(board)
    for half in range(2):
        ours, theirs = half * OTHER, OTHER - half * OTHER
        side, inputs = board[ours:], out[half * SIDE_INPUTS :]
        own, made = occupied >> ours & IN_PLAY, stacked >> ours & POINTS
        _raw(inputs, side)
        _counts(inputs[_COUNTS:], side, own)
        if contact:
            enemy, blocked = (
                mirror(occupied >> theirs & IN_PLAY),
                mirror(stacked >> theirs & POINTS),
            )
            _structure(inputs[_STRUCTURE:], side, own, made, enemy, blocked)
            _rolls(inputs[_ROLLS:], wide(side[BAR]), own, made, enemy, blocked)
        else:
            for index in range(_STRUCTURE, _RACE):
                inputs[index] = 0
    if contact:
        encode_tactics(out[2 * SIDE_INPUTS :], board)
    else:
        for index in range(2 * SIDE_INPUTS, INPUTS):
            out[index] = 0
    # The lead in standard deviations of a race, squashed; being on roll is worth four pips.
    pips, their_pips = pip_count(board), pip_count(board[OTHER:])
    lead = (their_pips - pips + 4) / np.sqrt(pips + their_pips + 4)
    out[_RACE] = 1.5 * lead / np.sqrt(2 + lead * lead)
    out[SIDE_INPUTS + _RACE] = not contact


def main_inputs(boards: Bytes) -> Floats:
    inputs = np.empty((len(boards), INPUTS), np.float32)
    _encode_boards(inputs, boards)
    return inputs


def pruner_inputs(boards: Bytes) -> Floats:
    inputs = np.empty((len(boards), 2 * RAW), np.float32)
    _encode_raw(inputs, boards)
    return inputs


@kernel
def _encode_boards(out: Floats, boards: Bytes) -> None:
    for index in range(len(boards)):
        encode(out[index], boards[index])


@kernel
def _encode_raw(out: Floats, boards: Bytes) -> None:
    for index in range(len(boards)):
        for half in range(2):
            _raw(out[index][half * RAW :], boards[index][half * OTHER :])
