"""Inputs for the side on roll alone: what each die does, and which rolls are good or awkward.

Sums of separate chances cannot show that one number is needed in two places, so these say it
die by die, and count the rolls that do at least one good thing.
"""

import numpy as np

from ..arrays import OTHER, Bytes, Floats, wide
from ..bits import at_least, highest_bit, lowest_bit, mirror
from ..compiler import helper
from .board import BAR, FAR_HOME, HIGH_DIE, HOME, IN_PLAY, LOW_DIE, POINTS

TACTICS = 32
_BY_ROLL = 24

# The 21 rolls, padded to a whole number of vectors with rolls that never come.
HIGH, LOW = (np.append(dice, [1, 1, 1]) for dice in (HIGH_DIE, LOW_DIE))
WAYS = np.append(np.where(HIGH_DIE == LOW_DIE, 1, 2), [0, 0, 0])

KEY_POINTS = 0b11111000  # from the three point to the bar point
_ANCHORS = (FAR_HOME | 1 << 18) & ~(0b11 << 23)


@helper
def landings(own: int, bar: int, free: int, high: int, low: int) -> tuple[int, int, int, int]:
    """Where a roll can land: by the high die, the low die, its second step, and in any way."""
    from_bar = 1 << BAR
    first = from_bar if bar else own
    by_high, by_low = first >> high & free, first >> low & free
    second = (from_bar if bar > 1 else (own | by_high) & -(by_high != 0)) >> low & free
    second |= (from_bar if bar > 1 else (own | by_low) & -(by_low != 0)) >> high & free
    reach = by_high | by_low | second
    goes_on = free & -((high == low) & (by_high != 0))
    reach |= (from_bar if bar > 2 else own | reach) >> high & goes_on
    reach |= (from_bar if bar > 3 else own | reach) >> high & goes_on
    return by_high, by_low, second, reach


@helper
def _reaching(points: int, die: int, own: int) -> int:
    """The slots from which `die` lands on one of `points`, or bears a checker off."""
    off = 1 << min(die, highest_bit(own))
    return int(points << die | off & -(own <= HOME))


@helper
def encode_tactics(out: Floats, board: Bytes) -> None:
    """Write TACTICS numbers for a board with contact."""
    occupied, stacked, bar = at_least(board, 1), at_least(board, 2), wide(board[BAR])
    own, made, enemy = occupied & IN_PLAY, stacked & POINTS, mirror(occupied >> OTHER & IN_PLAY)
    free = POINTS & ~mirror(stacked >> OTHER)
    blots, targets, rear = own & POINTS & ~made, enemy & free, 1 << highest_bit(own)
    tall, taller = at_least(board, 3) & POINTS, at_least(board, 4) & POINTS
    spares, pairs = own & ~made | tall, made & ~tall
    behind = POINTS & (1 << lowest_bit(enemy)) - 1  # where nothing can hit
    safe = own & POINTS | behind
    spares |= own & behind
    for die in range(1, 7):
        out[die - 1] = own >> die & targets != 0
        out[5 + die] = rear >> die & free == 0
        out[11 + die] = spares >> die & blots & (KEY_POINTS | _ANCHORS) != 0
        out[17 + die] = spares & _reaching(safe, die, own) == 0
    anchoring = escaping = covering = great = good = blotting = bad = pointing = 0
    for roll in range(len(WAYS)):
        high, low, ways = HIGH[roll], LOW[roll], WAYS[roll]
        is_double = -(high == low)
        by_high, by_low, _, reach = landings(spares & POINTS, bar, free, high, low)
        hits = landings(own & POINTS, bar, free, high, low)[3] & targets
        built = (
            by_high & by_low & ~is_double | (made >> high & free & is_double) * (bar < 2)
        ) & ~made
        new_points = built | reach & blots
        ran = ((rear >> high & free) >> low | (rear >> low & free) >> high) & free & -(bar < 2)
        escapes = ran & (safe | (1 << 17) - 1) & -(rear > 1 << 18)
        safe_high, safe_low = _reaching(safe, high, own), _reaching(safe, low, own)
        with_high, with_low = spares & safe_high, spares & safe_low
        either = with_high | with_low
        two_spares = (either & either - 1 | either & taller) != 0
        is_safe = (with_high != 0) & (with_low != 0) & two_spares | (built != 0)
        is_safe |= (by_high & safe_low | by_low & safe_high | pairs & safe_high & safe_low) != 0
        is_safe |= (with_high != 0) & (own & _reaching(free, low, own) == 0)
        is_safe |= (with_low != 0) & (own & _reaching(free, high, own) == 0)
        is_great = (hits & ~HOME | new_points & (targets | KEY_POINTS | _ANCHORS)) != 0
        is_good = is_great | (hits | escapes | new_points & ~0b110 != 0)
        anchoring += ways * (new_points & _ANCHORS != 0)
        escaping += ways * (escapes != 0)
        covering += ways * (reach & blots & HOME != 0)
        pointing += ways * (built & KEY_POINTS != 0)
        great += ways * is_great
        good += ways * is_good
        blotting += ways * (not is_safe)
        bad += ways * (not (is_safe | is_good))
    counts = anchoring, escaping, covering, pointing, great, good, blotting, bad
    for index in range(len(counts)):
        out[_BY_ROLL + index] = counts[index] / 18
