"""The standard board, the 21 rolls, and the six ways that a game ends.

Slots 0 to 25 count the checkers of the side on roll in its own numbering,
0 being off and 25 the bar; slots 32 to 57 count the other side's in that side's own numbering.
"""

import numpy as np

from ..arrays import OTHER, Bytes
from ..bits import at_least, highest_bit, weighted_count
from ..compiler import helper

OFF = 0
BAR = 25
CHECKERS = 15

# Masks over one side's slots.
POINTS = (1 << BAR) - 2
IN_PLAY = POINTS | 1 << BAR
HOME = 0b1111110
FAR_HOME = HOME << 18

_PIPS = np.arange(OTHER, dtype=np.uint8)

ROLLS = 21
_PAIRS = [(high, low) for low in range(1, 7) for high in range(low, 7)]  # as `Dice.throws` has them
HIGH_DIE = np.array([high for high, _ in _PAIRS])
LOW_DIE = np.array([low for _, low in _PAIRS])
ROLL_CHANCE = np.where(HIGH_DIE == LOW_DIE, 1, 2) / 36

# Outcomes, for the side on roll: it wins a single game, a gammon, a backgammon; it loses each.
OUTCOMES = 6
LOSS = 3


@helper
def pip_count(side: Bytes) -> int:
    return int(weighted_count(side, _PIPS))


@helper
def has_contact(board: Bytes) -> bool:
    occupied = at_least(board, 1)
    return bool(highest_bit(occupied & IN_PLAY) + highest_bit(occupied >> OTHER & IN_PLAY) > BAR)
