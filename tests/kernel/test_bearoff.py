import functools

import numpy as np
import pytest

from barpoint import Cube, Game, Position, Side
from barpoint.engine import cube_decision, evaluate
from barpoint.kernel.standard.bearoff import MAX_ROLLS
from barpoint.kernel.standard.databases import bearoff_databases


def rolls(position):
    """For each of White's rolls: its chance, and its results as Black then sees them."""
    for dice, ways in position.variant.dice.throws:
        afters = (
            position.after(Side.WHITE, play) for play in position.legal_plays(Side.WHITE, dice)
        )
        yield (
            ways / 36,
            [(after.checkers(Side.BLACK), after.checkers(Side.WHITE)) for after in afters],
        )


@functools.cache
def solved(position, may_double, may_be_doubled):
    """White's equity in rolling now, by plain recursion over the rules library."""

    def replier(sides):
        if not sides[1]:
            return -1
        held = solved(Position(*sides), may_be_doubled, may_double)
        return (
            max(held, min(1, 2 * solved(Position(*sides), False, True))) if may_be_doubled else held
        )

    return sum(-chance * min(map(replier, results)) for chance, results in rolls(position))


@pytest.mark.parametrize(
    ("ours", "theirs"), [({6: 1}, {1: 1}), ({5: 1, 2: 1}, {6: 1}), ({6: 1, 3: 2}, {4: 2, 1: 1})]
)
@pytest.mark.parametrize("owner", [None, *Side])
@pytest.mark.parametrize("plies", [0, 2])
def test_small_bear_offs_are_exact_with_the_cube(ours, theirs, owner, plies):
    position = Position(ours, theirs)
    cube = cube_decision(Game(position, Side.WHITE, cube=Cube(2, owner)), plies=plies)
    held = solved(position, owner != Side.BLACK, owner != Side.WHITE)
    assert cube.chances.equity == pytest.approx(solved(position, False, False), abs=1e-5)
    assert cube.no_double == pytest.approx(held, abs=1e-5)
    assert cube.double_take == pytest.approx(2 * solved(position, False, True), abs=1e-5)


def test_every_one_sided_row_is_two_whole_distributions():
    table = bearoff_databases()[0]
    assert len(table) == 54264
    for part in (table[:, :MAX_ROLLS], table[:, MAX_ROLLS:]):
        np.testing.assert_allclose(part.sum(axis=1), 1, atol=1e-5)
    # Fifteen checkers on the six point, the last row, are known to need 12.266 rolls.
    assert table[-1, :MAX_ROLLS] @ np.arange(MAX_ROLLS) == pytest.approx(12.266, abs=1e-3)


def test_gammons_in_a_bear_off():
    def chances(ours, theirs):
        return evaluate(Game(Position(ours, theirs), Side.WHITE), plies=0)

    # From the six point 17 rolls take a checker off.
    assert chances({6: 15}, {1: 1}).lose_gammon == pytest.approx(19 / 36)
    assert chances({1: 4}, {6: 15}).win_gammon == pytest.approx(1 / 6 + 5 / 6 * 19 / 36)
    assert chances({1: 4}, {6: 14}).win_gammon == 0


def test_a_large_bear_off_agrees_with_a_search_of_it():
    game = Game(Position({6: 3, 5: 3, 4: 2, 2: 2}, {6: 2, 5: 4, 3: 3, 1: 2}), Side.WHITE)
    assert 0.2 < evaluate(game, plies=0).win < 0.9
    assert evaluate(game, plies=0).win == pytest.approx(evaluate(game, plies=2).win, abs=1e-3)
