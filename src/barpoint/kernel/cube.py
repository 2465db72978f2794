"""What chances are worth with the cube, by Janowski's blend of a dead and a fully live cube.

Money, match scores, the Jacoby rule and games with no cube differ only in their stakes. Level 0
is the cube as it stands, and each level doubles the one before. Sides are fixed, 0 and 1.

A row of values holds the equity of the side on roll if it rolls without doubling, for each level
and owner, and then its chances. At level 0 the owner is ignored: `may_double` says it all.
"""

import functools

import numpy as np

from .arrays import Doubles, Floats, Ints, Record
from .compiler import helper, kernel

LEVELS = 8  # four plies can reach level 6; further redoubles hardly move a take point
CHANCES = 2 * LEVELS  # where they begin in a row of values

CONTACT_EFFICIENCY = 0.68
_EDGE = 1e-9


@functools.cache
def stakes_type(outcomes: int) -> np.dtype[np.void]:
    return np.dtype(
        [
            ("payoffs", np.float64, (LEVELS, 2, outcomes)),  # by level, side and its outcome
            ("guide", np.float32, (2, outcomes)),  # the payoffs by which a search makes plays
            ("may_double", np.int64, (LEVELS, 2)),  # given access; never at the top level
            ("doubles_freely", np.int64, (LEVELS, 2)),  # may double, and any loss loses the match
            ("levels", np.int64),  # how many are in use
            ("learned", np.int64, 2),  # the range of levels that are worth a network's correction
            ("beavers", np.int64),
            ("plain_money", np.int64),  # whether the two-sided database's equities apply
        ]
    )


@helper
def slot(level: int, owner: int) -> int:
    """Where a row of values holds the equity for this cube."""
    return 2 * level + owner


@helper
def opposite(outcome: int, outcomes: int) -> int:
    """The same outcome, as the other side sees it."""
    wins = outcomes // 2
    return outcome + wins if outcome < wins else outcome - wins if outcome < 2 * wins else outcome


@helper
def _on_line(win: float, low: float, at_low: float, high: float, at_high: float) -> float:
    return at_low + (at_high - at_low) * (win - low) / max(high - low, _EDGE)


@helper
def mean_payoff(values: Doubles, payoffs: Doubles, first: int) -> float:
    """The average payoff of a win (`first` is 0), or of a loss. A draw is half of each."""
    drawn = values[-1] / 2 if len(payoffs) & 1 else 0.0
    weighted, total = _EDGE * payoffs[first] + drawn * payoffs[-1], _EDGE + drawn
    for outcome in range(first, first + len(payoffs) // 2):
        weighted += values[CHANCES + outcome] * payoffs[outcome]
        total += values[CHANCES + outcome]
    return float(weighted / total)


@helper
def estimate(values: Doubles, chances: Floats, stakes: Record, side: int, live: float) -> None:
    """Fill a row of values from the chances of `side`, which is on roll.

    A live cube's equity runs in straight lines from a sure loss to the take point, the cash
    point and a sure win. Each level's two points follow from the lines of the level above.
    """
    outcomes, win = stakes.guide.shape[1], 0.0
    loss = outcomes // 2
    for outcome in range(outcomes):
        values[CHANCES + outcome] = chances[outcome]
        win += chances[outcome] * (1 if outcome < loss else 0 if outcome < 2 * loss else 0.5)
    take_point = cash_point = passed = cashed = won = lost = 0.0
    for level in range(stakes.levels - 1, -1, -1):
        payoffs = stakes.payoffs[level, side]
        cash_at = _on_line(payoffs[0], passed, take_point, won, 1.0)
        pass_at = _on_line(payoffs[loss], lost, 0.0, cashed, cash_point)
        won, lost = mean_payoff(values, payoffs, 0), mean_payoff(values, payoffs, loss)
        take_point, passed, cash_point, cashed = 0.0, lost, 1.0, won
        # At lopsided scores a side can be too good before its double is a pass: it never cashes.
        if stakes.may_double[level, side] and lost + cash_at * (won - lost) < payoffs[0]:
            cash_point, cashed = cash_at, payoffs[0]
        if stakes.may_double[level, 1 - side] and lost + pass_at * (won - lost) > payoffs[loss]:
            take_point, passed = pass_at, payoffs[loss]
        for owner in range(2):
            low, at_low = (take_point, passed) if level == 0 or owner != side else (0.0, lost)
            high, at_high = (cash_point, cashed) if level == 0 or owner == side else (1.0, won)
            if win < low:
                low, at_low, high, at_high = 0.0, lost, low, at_low
            elif win > high:
                low, at_low, high, at_high = high, at_high, 1.0, won
            dead, alive = lost + win * (won - lost), _on_line(win, low, at_low, high, at_high)
            equity = dead + live * (alive - dead)
            # An opponent with nothing to lose doubles after this roll, so that cube is not partly
            # dead. The same double by the side on roll is `decided`'s.
            if stakes.doubles_freely[level, 1 - side] and (level == 0 or owner != side):
                equity = min(equity, max(values[slot(level + 1, side)], payoffs[loss]))
            values[slot(level, owner)] = equity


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
def add_reply(
    values: Doubles, reply: Doubles, chance: float, stakes: Record, side: int, on_roll: int
) -> None:
    """Add to the values of `side` those that its turn leaves for the side `on_roll`, in `reply`."""
    outcomes, again = stakes.guide.shape[1], on_roll == side
    for outcome in range(outcomes):
        theirs = outcome if again else opposite(outcome, outcomes)
        values[CHANCES + outcome] += chance * reply[CHANCES + theirs]
    for level in range(stakes.levels):
        for owner in range(2):
            equity = chance * decided(reply, stakes, on_roll, level, owner)
            values[slot(level, owner)] += equity if again else -equity


@kernel
def turn_back(out: Doubles, replies: Doubles, stakes: Record, side: int, on_roll: Ints) -> None:
    """Write to zeroed rows what each of these replies is worth to `side`, which has just moved."""
    for index in range(len(out)):
        add_reply(out[index], replies[index], 1.0, stakes, side, on_roll[index])
