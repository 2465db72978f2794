"""How games end. The side on roll wins 1 to 15 points, loses 1 to 15, or draws."""

from ..arrays import OTHER, Bytes, Floats, Record, wide
from ..bits import at_least
from ..compiler import helper, kernel
from .board import IN_PLAY, OFF, PINNED, START
from .flags import CHECKERS_LEFT, EASTERN, STRAGGLER, WESTERN
from .steps import open_origins

LOSS = 15
DRAW = 2 * LOSS
OUTCOMES = DRAW + 1
UNFINISHED = -1

_STRAGGLING = IN_PLAY >> 19 << 19


@helper
def _multiple(rules: Record, off: int, straggles: bool) -> int:
    """What a loser pays who has borne off so many."""
    if rules.scoring == CHECKERS_LEFT:
        return int(rules.checkers - off)
    if rules.scoring == STRAGGLER:
        return 1 + straggles
    if off == 0 and rules.scoring == WESTERN:
        return 2 + straggles
    return 2 if off == 0 and rules.scoring == EASTERN else 1


@helper
def _is_deadlocked(rules: Record, board: Bytes) -> bool:
    for die in range(1, 7):
        for ours in range(0, 2 * OTHER, OTHER):
            if open_origins(rules, board, ours, die):
                return False
    return True


@kernel
def ending(rules: Record, board: Bytes) -> int:
    """The outcome for the side on roll, or UNFINISHED."""
    for loser in range(0, 2 * OTHER, OTHER):
        first, winner = 0 if loser else LOSS, OTHER - loser
        if board[winner + OFF] == rules.checkers:
            straggles = at_least(board, 1) >> loser & _STRAGGLING != 0
            return first + _multiple(rules, wide(board[loser + OFF]), straggles) - 1
        if rules.mother and board[loser + START] == PINNED:
            if board[winner + START] == PINNED:
                return DRAW
            if not board[winner + START]:
                return first + 1
    return DRAW if _is_deadlocked(rules, board) else UNFINISHED


@helper
def rule_out(chances: Floats, rules: Record, board: Bytes) -> None:
    """Move the chance of each loss that is now too large to the largest that can still happen."""
    for loser in range(0, 2 * OTHER, OTHER):
        first = 0 if loser else LOSS
        most = _multiple(rules, wide(board[loser + OFF]), True)
        for outcome in range(first + most, first + rules.multiples):
            chances[first + most - 1] += chances[outcome]
            chances[outcome] = 0
