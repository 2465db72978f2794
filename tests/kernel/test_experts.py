from dataclasses import replace

import numpy as np
import pytest

from barpoint import Game, Position, Side
from barpoint.engine import evaluate_many
from barpoint.engine.compiled.generator import flipped
from barpoint.engine.standard import StandardResults
from barpoint.engine.weights import expert_name, read_weights, shipped_path, write_weights
from barpoint.kernel.standard.experts import EXPERTS, experts_for
from barpoint.training.starts import starting_board
from tests.kernel.positions import to_position

WAITING = {24: 1, 6: 6, 5: 4, 4: 4}
BACKGAME = {24: 2, 22: 2, 13: 3, 6: 8}
ONE_OF_EACH = [
    Position({24: 2, 13: 5, 8: 3, 6: 5}, WAITING),
    Position({18: 2, 13: 1, 8: 3, 6: 9}, WAITING),
    Position({24: 1, 13: 5, 8: 3, 6: 6}, WAITING),
    Position({24: 1, 13: 1, 7: 2, 6: 11}, WAITING),
    Position({7: 1, 6: 7, 5: 7}, WAITING),
    Position({6: 7, 5: 7}, WAITING),
    Position(BACKGAME, BACKGAME),
    Position({6: 7, 5: 7}, BACKGAME),
]


def test_each_kind_of_position_has_its_expert():
    boards = np.array([StandardResults.to_board(each, Side.WHITE) for each in ONE_OF_EACH])
    assert experts_for(boards).tolist() == list(range(EXPERTS))


def test_only_a_second_anchor_parts_the_plays_of_a_roll():
    rng, compared = np.random.default_rng(0), 0
    for _ in range(300):
        dice = tuple(sorted(rng.integers(1, 7, 2).tolist(), reverse=True))
        results = StandardResults(to_position(starting_board(rng)[0]), Side.WHITE, dice).boards
        alike = results[(results[:, 19:25] >= 2).sum(axis=1) < 2]
        assert len(set(experts_for(flipped(alike)))) <= 1
        compared += len(alike) > 1
    assert compared > 150


@pytest.mark.parametrize("experts", [1, 3, EXPERTS])
def test_a_board_is_judged_by_its_expert_or_else_by_the_last(tmp_path, experts):
    shipped, rng = read_weights(shipped_path("backgammon")), np.random.default_rng(0)
    others = {name: shipped.networks[name] for name in ("pruner", "cube")}
    first, *rest = shipped.networks["main"]
    networks = [[first * rng.uniform(0.8, 1.2, first.shape), *rest] for _ in range(experts)]
    games = [Game(position, Side.WHITE) for position in ONE_OF_EACH * 2]

    def wins(name, *networks):
        named = {expert_name(expert): layers for expert, layers in enumerate(networks)}
        write_weights(tmp_path / name, replace(shipped, networks=named | others))
        return evaluate_many(games, plies=0, weights=tmp_path / name)[:, 0]

    alone = np.array([wins(f"{expert}.npz", layers) for expert, layers in enumerate(networks)])
    expected = [alone[min(at % EXPERTS, experts - 1), at] for at in range(len(games))]
    np.testing.assert_allclose(wins("all.npz", *networks), expected, atol=1e-5)
    assert experts == 1 or np.ptp(alone, axis=0).min() > 1e-4
