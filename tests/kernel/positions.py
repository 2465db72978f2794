"""Seeded positions of every kind, for comparing the kernel with the rules library."""

import numpy as np

from barpoint import BAR, Position
from barpoint.engine.standard import StandardResults
from barpoint.training.starts import starting_board

to_board = StandardResults.to_board


def to_position(board):
    """White is the side on roll."""
    sides = board[:32], board[32:]
    return Position(
        *({BAR if p == 25 else p: int(side[p]) for p in range(1, 26) if side[p]} for side in sides)
    )


def scattered(rng):
    """Each side within its own random reach: bear-offs, races and tangles all come up."""
    board = np.zeros(64, np.uint8)
    for side in (0, 32):
        reach = rng.choice([3, 6, 7, 12, 24, 25, 25])
        free = [p for p in range(1, reach + 1) if p == 25 or not board[32 - side + 25 - p]]
        points = rng.choice(free or [25], rng.integers(1, 10))
        np.add.at(board, side + rng.choice(points, rng.choice([1, 2, 4, 9, 15, 15, 15])), 1)
        board[side] = 15 - board[side : side + 32].sum()
    return board


def sample_boards(count, seed=0):
    rng = np.random.default_rng(seed)
    boards = (
        scattered(rng) if rng.random() < 0.7 else starting_board(rng)[0] for _ in range(count)
    )
    # Both on the bar against closed boards is no position.
    return [board for board in boards if min(board[25], board[57]) == 0 or board[1:7].min() < 2]
