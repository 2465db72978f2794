import csv

import numpy as np
import pytest

from barpoint import Game, Play, Position, Side
from barpoint.engine.compiled.generator import flipped
from barpoint.engine.standard import StandardResults
from barpoint.kernel.standard.plays import PLAY_ROWS, list_plays
from tests.kernel.positions import sample_boards, to_board, to_position

ROLLS = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]


def results_of(board, dice):
    plays = np.zeros((PLAY_ROWS, 64), np.uint8)
    return plays[: list_plays(plays, board, *dice)]


@pytest.mark.parametrize("dice", ROLLS)
def test_the_kernel_makes_the_plays_of_the_library_step_for_step(dice):
    for board in sample_boards(80, seed=dice):
        position = to_position(board)
        results = StandardResults(position, Side.WHITE, dice)
        legal = position.legal_plays(Side.WHITE, dice) or (Play(),)
        expected = {play: position.after(Side.WHITE, play).counts for play in legal}
        counts = [tuple(map(tuple, row)) for row in results.counts().tolist()]
        assert len(counts) == len(legal), position
        plays = results.plays(range(len(counts)))
        assert dict(zip(plays, counts, strict=True)) == expected, position


def test_the_last_checker_need_not_hit_on_its_way_off():
    results = StandardResults(Position({3: 1}, {23: 1}), Side.WHITE, (5, 1))
    plays = results.plays(range(len(results.boards)))
    assert set(map(str, plays)) == {"3/off", "3/2*/off"}


def test_the_roll_with_the_most_plays_fits():
    lone = dict.fromkeys([24, 22, 20, 18, 16, 14, 12, 10, 8, 6, 4, 23, 19, 15, 11], 1)
    results = results_of(to_board(Position(lone, {24: 1}), Side.WHITE), (1, 1))
    assert 1500 < len(results) < PLAY_ROWS - 4
    assert len(np.unique(results, axis=0)) == len(results)


def test_the_reference_plays(shared):
    def board_of(position_id):
        game = Game.from_id(position_id)
        return to_board(game.position, game.turn)

    with (shared / "positions" / "legal-plays.tsv").open() as file:
        for row in list(csv.DictReader(file, delimiter="\t"))[::3]:
            board = board_of(row["id"])
            expected = [board_of(after) for after in row["results"].split() if after != "none"]
            found = flipped(results_of(board, sorted(map(int, row["dice"]), reverse=True)))
            assert sorted(map(bytes, found)) == sorted(map(bytes, expected or [flipped(board)]))
