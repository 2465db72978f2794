"""What a small network has learned about the cube, as corrections to the formula of `cube`.

The formula gives every position one efficiency. The network is told the main network's traits,
in which that can say how volatile a position is, and the stakes of one level and owner of the
cube. Equities reach it in that level's own unit, so one network serves money and every score.
"""

import numpy as np

from ..arrays import OTHER, TRAITS, Bytes, Doubles, Floats, Ints, Record
from ..compiler import helper, kernel
from ..cube import CHANCES, CONTACT_EFFICIENCY, estimate, mean_payoff, slot
from ..model import GameModel
from ..network import forward, restart
from .bearoff import MAX_ROLLS, home_index, is_bearoff
from .board import LOSS, OUTCOMES, has_contact, pip_count

# The inputs: the traits; in their place, what the database knows of a bear-off; the stakes.
BEARING_OFF = TRAITS
_STAKES = BEARING_OFF + 12
CUBE_INPUTS = _STAKES + 18

_OUTPUT_UNIT = 0.25
_FAR = 3.0  # lopsided scores have payoffs that would swamp the other inputs


@helper
def formula_efficiency(board: Bytes) -> float:
    if has_contact(board):
        return CONTACT_EFFICIENCY
    return 0.6 if is_bearoff(board) else min(max(0.55 + 0.00125 * pip_count(board), 0.6), 0.7)


@helper
def _describe_board(inputs: Floats, traits: Floats, one_sided: Floats, board: Bytes) -> None:
    for index in range(_STAKES):
        inputs[index] = 0
    if not is_bearoff(board):
        for index in range(TRAITS):
            inputs[index] = traits[index]
        return
    for half in range(2):
        rolls = one_sided[home_index(board[half * OTHER :])]
        mean = square = 0.0
        for count in range(MAX_ROLLS):
            mean += count * rolls[count]
            square += count * count * rolls[count]
        at = BEARING_OFF + 6 * half
        inputs[at], inputs[at + 1] = 1, 2 / mean
        inputs[at + 2] = np.sqrt(max(square - mean * mean, 0))
        inputs[at + 3], inputs[at + 4], inputs[at + 5] = rolls[1], rolls[2], rolls[3]


@helper
def _near(value: float) -> float:
    return min(max(value, -_FAR), _FAR)


@helper
def _unit(stakes: Record, side: int, level: int) -> float:
    """Half of the way from losing a single game at this level to winning one."""
    return float(stakes.payoffs[level, side, 0] - stakes.payoffs[level, side, LOSS]) / 2


@helper
def _describe_stakes(
    inputs: Floats, values: Doubles, stakes: Record, side: int, level: int, owner: int
) -> float:
    """Describe one cube from the formula's `values`, and return what the output is worth.

    That is 0 for a cube that is dead or cannot arise, and falls to 0 as the result becomes sure.
    """
    if level and not stakes.may_double[level - 1, 1 - owner]:
        return 0.0
    ours = stakes.may_double[level, side] != 0 and (level == 0 or owner == side)
    theirs = stakes.may_double[level, 1 - side] != 0 and (level == 0 or owner != side)
    unit = _unit(stakes, side, level)
    if not (ours or theirs) or unit <= 0:
        return 0.0
    if stakes.doubles_freely[level, side if ours else 1 - side]:
        return 0.0  # it will be turned at once, which the formula knows exactly
    payoffs, doubled = stakes.payoffs[level, side], stakes.payoffs[level + 1, side]
    middle, win = payoffs[0] - unit, values[CHANCES] + values[CHANCES + 1] + values[CHANCES + 2]
    dead = square = 0.0
    for outcome in range(OUTCOMES):
        payoff = _near((payoffs[outcome] - middle) / unit)
        dead += values[CHANCES + outcome] * payoff
        square += values[CHANCES + outcome] * payoff * payoff
    variance = max(square - dead * dead, 0)
    held = _near((values[slot(level, owner)] - middle) / unit)
    our_double = _near((values[slot(level + 1, 1 - side)] - middle) / unit)
    their_double = _near((values[slot(level + 1, side)] - middle) / unit)
    facts = (
        4 * win - 2,
        2 * _near((mean_payoff(values, payoffs, 0) - middle) / unit - 1),
        2 * _near((mean_payoff(values, payoffs, LOSS) - middle) / unit + 1),
        _near((mean_payoff(values, doubled, 0) - middle) / unit - 2),
        _near((mean_payoff(values, doubled, LOSS) - middle) / unit + 2),
        2 * dead,
        np.sqrt(variance),
        6 * (held - dead),
        1.0 * ours,
        1.0 * theirs,
        ours * min(max(3 * (our_double - 1), -_FAR), _FAR),
        theirs * min(max(3 * (their_double + 1), -_FAR), _FAR),
        ours * _near(6 * (min(our_double, 1.0) - held)),
        theirs * _near(6 * (max(their_double, -1.0) - held)),
        1.0 * (ours and stakes.may_double[level + 1, 1 - side] != 0),
        1.0 * (theirs and stakes.may_double[level + 1, side] != 0),
        _near((doubled[0] - middle) / unit - 2),
        _near((doubled[LOSS] - middle) / unit + 2),
    )
    for index in range(len(facts)):
        inputs[_STAKES + index] = facts[index]
    return float(_OUTPUT_UNIT * unit * min(3 * variance, 1.0))


@helper
def _possible(equity: float, values: Doubles, payoffs: Doubles) -> float:
    """A side can pass every double, so only gammons can cost it more than a single game."""
    least, most = payoffs[LOSS], payoffs[0]
    for size in range(1, LOSS):
        most += values[CHANCES + size] * (payoffs[size] - payoffs[0])
        least += values[CHANCES + LOSS + size] * (payoffs[LOSS + size] - payoffs[LOSS])
    return float(min(max(equity, least), most))


@helper
def correct(
    model: GameModel,
    work: Record,
    values: Doubles,
    traits: Floats,
    stakes: Record,
    board: Bytes,
    side: int,
) -> None:
    """Correct the formula's values at the levels that the stakes name."""
    memory = work.cube_activations
    if work.cube_era != work.era:
        work.cube_era = work.era
        restart(model.cube, memory)
    _describe_board(memory.inputs[:], traits, model.one_sided, board)
    # Upwards, since each level is described by the formula's value of the next.
    for level in range(stakes.learned[0], min(stakes.learned[1], stakes.levels)):
        for owner in range(2 if level else 1):
            worth = _describe_stakes(memory.inputs[:], values, stakes, side, level, owner)
            if worth:
                forward(model.cube, memory)
                corrected = values[slot(level, owner)] + worth * memory.outputs[0]
                values[slot(level, owner)] = _possible(
                    corrected, values, stakes.payoffs[level, side]
                )
    values[1] = values[0]


@kernel
def write_examples(
    out: Floats, model: GameModel, work: Record, stakes: Record, game: Record, slots: Ints
) -> None:
    """For each turn of a game of self-play, how far the formula misses the target of one cube.

    A row of `out` gets the inputs, what the output is worth, and the correction wanted. The
    formula is given the target's chances, so that the network learns of the cube alone.
    """
    chances, formula = work.trying.chances[:], work.trying.values[:]
    for index in range(len(out)):
        example, turn = out[index], game[index]
        board, side, at = turn.board[:], turn.side, slots[index]
        for outcome in range(OUTCOMES):
            chances[outcome] = max(turn.target[CHANCES + outcome], 0)
        estimate(formula, chances, stakes, side, formula_efficiency(board))
        _describe_board(example, chances[OUTCOMES:], model.one_sided, board)
        worth = _describe_stakes(example, formula, stakes, side, at // 2, at % 2)
        if not worth:
            at = 0
            worth = _describe_stakes(example, formula, stakes, side, at, at)
        unit = _unit(stakes, side, at // 2)
        example[CUBE_INPUTS] = worth / unit if worth else 0
        example[CUBE_INPUTS + 1] = (turn.target[at] - formula[at]) / unit if worth else 0
