import numpy as np
import pytest

from barpoint import BAR, Position, Side
from barpoint.engine.compiled.generator import flipped
from barpoint.kernel.standard.inputs import RAW, SIDE_INPUTS, main_inputs
from tests.kernel.positions import sample_boards, to_board

SHOTS = RAW + 24


def encoded(*boards):
    return main_inputs(np.array(boards))


def shots(ours, theirs):
    return round(18 * encoded(to_board(Position(ours, theirs), Side.WHITE))[0, SHOTS])


def test_shots_at_a_lone_blot_are_those_in_every_book():
    expected = [11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3, 0, 0, 1, 1, 0, 1, 0, 1]
    assert [shots({24: 1}, {1 + distance: 1}) for distance in range(1, 21)] == expected


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ({24: 1}, {9: 1, 5: 2}, 4),  # eight away, and 4-4 and 2-2 are blocked
        ({BAR: 2, 10: 1}, {18: 1}, 2),  # both must enter first, so only 3-3 and 6-6 hit
        ({BAR: 1, 10: 1}, {21: 1}, 13),  # a six after entering, or 3-3 or 2-2
    ],
)
def test_shots_respect_blocks_and_the_bar(ours, theirs, expected):
    assert shots(ours, theirs) == expected


def test_each_die_is_described_for_the_side_on_roll():
    position = Position({24: 1, 8: 3, 5: 1}, {24: 2, 6: 2, 4: 2, 3: 1})
    by_die = encoded(to_board(position, Side.WHITE))[0, 2 * SIDE_INPUTS :][:24].reshape(4, 6)
    hits, blocked, covers, unsafe = (list(np.flatnonzero(row) + 1) for row in by_die)
    assert (hits, blocked, covers, unsafe) == ([2], [3, 5], [3], [1, 2, 4, 5, 6])


def test_every_input_is_written_and_both_sides_are_described_alike():
    boards = np.array(sample_boards(300))
    ours, theirs = encoded(*boards), encoded(*flipped(boards))
    assert np.abs(ours).max() < 10
    np.testing.assert_array_equal(
        ours[:, : SIDE_INPUTS - 1], theirs[:, SIDE_INPUTS : 2 * SIDE_INPUTS - 1]
    )
