"""The cube in the general search, where a side may have two turns in a row."""

from ..arrays import Doubles, Floats, Ints, Record
from ..compiler import kernel
from ..cube import decided, estimate, slot


@kernel
def estimate_rows(
    values: Doubles, chances: Floats, stakes: Record, sides: Ints, efficiency: float
) -> None:
    """Fill rows of values from rows of the six chances."""
    for index in range(len(values)):
        estimate(values[index], chances[index], stakes, sides[index], efficiency)


@kernel
def decide_rows(out: Doubles, values: Doubles, stakes: Record, sides: Ints) -> None:
    """Write the equity of each side on roll, for every cube, after the best cube action."""
    for index in range(len(values)):
        for level in range(stakes.levels):
            for owner in range(2):
                equity = decided(values[index], stakes, sides[index], level, owner)
                out[index, slot(level, owner)] = equity
