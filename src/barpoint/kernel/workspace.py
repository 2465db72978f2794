"""One thread's scratch memory."""

from typing import Any

import numpy as np

from .arrays import BOARD, TRAITS
from .cube import CHANCES
from .model import MOST_THROWS
from .network import ACTIVATIONS
from .pruner import scores_type

MOST_JUDGED = 128


def workspace_type(outcomes: int, most_plays: int, *own: tuple[Any, ...]) -> np.dtype[np.void]:
    """For a kind of game, with the fields that only its `own` functions use."""
    board, chances = ("board", np.uint8, BOARD), ("chances", np.float32, outcomes + TRAITS)
    turn_result = np.dtype(
        [
            board,  # turned to the side that rolls next
            ("values", np.float64, CHANCES + outcomes),  # of that side
            chances,
            ("worth", np.float64),  # to the side that moved, without the cube
            ("again", np.int64),  # whether they are the same side
        ],
        align=True,
    )
    judged = np.dtype([board, chances, ("era", np.int64)], align=True)
    return np.dtype(
        [
            ("plays", np.uint8, (most_plays, BOARD)),
            ("activations", ACTIVATIONS),
            ("halfway", np.uint8, BOARD),
            ("pruning", scores_type(most_plays)),
            *own,  # all before them keep to cache lines
            # One board in six that a turn's throws lead to has been judged already for another.
            ("judged", judged, MOST_JUDGED),  # by hash
            ("turns", turn_result, MOST_THROWS),
            ("trying", turn_result),
            ("era", np.int64),
            ("expert", np.int64),  # whose sums the activations hold
            ("evaluations", np.int64),
        ],
        align=True,
    )
