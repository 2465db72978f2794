"""What chances are worth with the cube, by Janowski's blend of a dead and a fully live cube.

Money, match scores, the Jacoby rule and games with no cube differ only in their STAKES. Level 0
is the cube as it stands, and each level doubles the one before. Sides are fixed, 0 and 1.

A row of values holds the six chances of the side on roll, then its equity if it rolls without
doubling, for each level and owner. At level 0 the owner is ignored: `may_double` says it all.
"""

import numpy as np

from .arrays import Doubles, Floats, Record
from .board import LOSS, OUTCOMES
from .compiler import helper

LEVELS = 8  # four plies can reach level 6; further redoubles hardly move a take point
VALUES = OUTCOMES + 2 * LEVELS

STAKES = np.dtype(
    [
        ("payoffs", np.float64, (LEVELS, 2, OUTCOMES)),  # by level, side and its outcome
        ("cubeless", np.float64, (2, OUTCOMES)),  # those of level 0, with gammons always counted
        ("guide", np.float32, (2, OUTCOMES)),  # the payoffs by which plays inside a search are made
        ("may_double", np.int64, (LEVELS, 2)),  # given access to the cube; never at the top level
        ("doubles_freely", np.int64, (LEVELS, 2)),  # may double, and any loss costs it the match
        ("levels", np.int64),  # how many are in use
        ("kinds_of_win", np.int64),  # 3 with backgammons, 2 with gammons alone, or 1
        ("beavers", np.int64),
        ("plain_money", np.int64),  # whether the two-sided database's equities apply
    ]
)

CONTACT_EFFICIENCY = 0.68
_EDGE = 1e-9


@helper
def slot(level: int, owner: int) -> int:
    """Where a row of values holds the equity for this cube."""
    return OUTCOMES + 2 * level + owner


@helper
def _on_line(win: float, low: float, at_low: float, high: float, at_high: float) -> float:
    return at_low + (at_high - at_low) * (win - low) / max(high - low, _EDGE)


@helper
def mean_payoff(chances: Floats | Doubles, payoffs: Doubles, first: int) -> float:
    """The average payoff of a win (`first` is 0) or of a loss (LOSS)."""
    weighted, total = _EDGE * payoffs[first], _EDGE
    for outcome in range(first, first + LOSS):
        weighted += chances[outcome] * payoffs[outcome]
        total += chances[outcome]
    return float(weighted / total)


@helper
def _double_freely(values: Doubles, stakes: Record, side: int, level: int, owner: int) -> None:
    """An opponent with nothing to lose doubles after this roll, so that cube is not partly dead.

    The same double by the side on roll is `decided`'s, and putting it off risks the market.
    """
    at, other = slot(level, owner), 1 - side
    if stakes.doubles_freely[level, other] and (level == 0 or owner == other):
        passed = stakes.payoffs[level, side, LOSS]
        values[at] = min(values[at], max(values[slot(level + 1, side)], passed))


@helper
def estimate(values: Doubles, chances: Floats, stakes: Record, side: int, live: float) -> None:
    """Fill a row of values from the chances of `side`, which is on roll.

    A live cube's equity runs in straight lines from a sure loss to the take point, the cash
    point and a sure win. Each level's two points follow from the lines of the level above.
    """
    for outcome in range(OUTCOMES):
        values[outcome] = chances[outcome]
    win = values[0] + values[1] + values[2]
    take_point = cash_point = passed = cashed = won = lost = 0.0
    for level in range(stakes.levels - 1, -1, -1):
        payoffs = stakes.payoffs[level, side]
        cash_at = _on_line(payoffs[0], passed, take_point, won, 1.0)
        pass_at = _on_line(payoffs[LOSS], lost, 0.0, cashed, cash_point)
        won, lost = mean_payoff(chances, payoffs, 0), mean_payoff(chances, payoffs, LOSS)
        take_point, passed, cash_point, cashed = 0.0, lost, 1.0, won
        # At lopsided scores a side can be too good before its double is a pass: it never cashes.
        if stakes.may_double[level, side] and lost + cash_at * (won - lost) < payoffs[0]:
            cash_point, cashed = cash_at, payoffs[0]
        if stakes.may_double[level, 1 - side] and lost + pass_at * (won - lost) > payoffs[LOSS]:
            take_point, passed = pass_at, payoffs[LOSS]
        for owner in range(2):
            low, at_low = (take_point, passed) if level == 0 or owner != side else (0.0, lost)
            high, at_high = (cash_point, cashed) if level == 0 or owner == side else (1.0, won)
            if win < low:
                low, at_low, high, at_high = 0.0, lost, low, at_low
            elif win > high:
                low, at_low, high, at_high = high, at_high, 1.0, won
            dead, alive = lost + win * (won - lost), _on_line(win, low, at_low, high, at_high)
            values[slot(level, owner)] = dead + live * (alive - dead)
            _double_freely(values, stakes, side, level, owner)


@helper
def decided(values: Doubles, stakes: Record, side: int, level: int, owner: int) -> float:
    """The equity of `side`, on roll, after the best cube action of both sides."""
    equity = float(values[slot(level, owner)])
    if stakes.may_double[level, side] and (level == 0 or owner == side):
        taken = values[slot(level + 1, 1 - side)]
        if stakes.beavers and taken < 0:
            taken *= 2
        equity = max(equity, min(taken, stakes.payoffs[level, side, 0]))
    return equity


@helper
def add_reply(values: Doubles, reply: Doubles, chance: float, stakes: Record, side: int) -> None:
    """Add to the values of `side` those that a roll leaves for the other side, in `reply`."""
    for outcome in range(LOSS):
        values[outcome] += chance * reply[LOSS + outcome]
        values[LOSS + outcome] += chance * reply[outcome]
    for level in range(stakes.levels):
        for owner in range(2):
            values[slot(level, owner)] -= chance * decided(reply, stakes, 1 - side, level, owner)
