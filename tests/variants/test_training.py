"""Self-play and weights files for the games that have their own network."""

from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from barpoint import VARIANTS, BarpointError, Game, Rules, Side
from barpoint.engine import evaluate, rollout_position
from barpoint.engine.compiled.generator import flipped
from barpoint.engine.general import networks as general
from barpoint.engine.general.results import GeneralResults
from barpoint.engine.squares import networks as squares
from barpoint.engine.weights import read_weights, shipped_path
from barpoint.kernel.general.inputs import SIDE_INPUTS
from barpoint.training.courses import course_for
from barpoint.training.games import play_games
from barpoint.training.losses import softmax
from tests.rules.boards import board, random_game

TRAINED = *general.TRAINED, *squares.TRAINED
trained = pytest.mark.parametrize("variant", TRAINED, ids=lambda variant: variant.name)


@trained
def test_self_play_gives_targets_near_what_the_network_believes(variant):
    course, weights = course_for(variant), read_weights(shipped_path(variant.name))
    _, seen, _, groups = play_games(course, weights, 300, 0.0, np.random.default_rng(1))
    assert seen.targets.sum(axis=1) == pytest.approx(1, abs=1e-5)
    values = course.encode("main", seen.boards)
    for layer in weights.networks["main"]:
        values = np.maximum(logits := values @ layer[:-1] + layer[-1], 0) ** (1 + weights.squared)
    chances = softmax(logits)
    assert np.corrcoef(chances @ course.payoffs, seen.targets @ course.payoffs)[0, 1] > 0.9
    assert len(groups.boards) == len(groups.equities) > 20


@pytest.mark.parametrize("name", ["plakoto", "long-nardy", "fevga"])
def test_early_in_a_long_game_equities_are_as_large_as_their_rollouts(name):
    """A network that has not learned from far enough ahead finds every opening nearly even."""
    guessed, rolled = np.zeros((2, 40))
    for seed in range(len(guessed)):
        rolls = (game for game in random_game(VARIANTS[name], seed) if game.dice)
        game = replace(next(islice(rolls, 6, None)), dice=())
        guessed[seed] = evaluate(game, plies=0).equity
        rolled[seed] = rollout_position(game, trials=2, seed=seed).cube.chances.equity
    assert guessed @ rolled / (guessed @ guessed) == pytest.approx(1, abs=0.25)


def test_both_sides_are_described_alike():
    position = board(Side.WHITE, "24x3 13 10p 8x2", "10 8p 7x2 1x9", "plakoto")
    ours = GeneralResults.to_board(position, Side.WHITE)[None]
    inputs = course_for(position.variant).encode("main", np.vstack([ours, flipped(ours)]))
    halves = inputs.reshape(2, 2, SIDE_INPUTS)[:, :, :-1]  # the last is about the race as a whole
    np.testing.assert_array_equal(halves[0], halves[1, ::-1])


def test_the_train_command_makes_weights_that_play_only_their_game(cli, tmp_path):
    out = tmp_path / "out.npz"
    flags = "--minutes", "0.001", "--checkpoint", tmp_path / "saved.npz", "--out", out
    finished = cli("train", "--variant", "hypergammon", "--from", "scratch", *flags)
    assert finished.returncode == 0, finished.stderr
    start = Game.start(Rules(variant=VARIANTS["hypergammon"]))
    assert evaluate(start, plies=0, weights=out) != evaluate(start, plies=0)
    for other in ("plakoto", "nard"):
        with pytest.raises(BarpointError, match="does not hold networks for"):
            evaluate(Game.start(Rules(variant=VARIANTS[other])), weights=out)


def test_a_game_trains_the_network_that_plays_it():
    assert course_for(VARIANTS["nard"]).name == "backgammon"
    with pytest.raises(BarpointError, match="train one of them: portes, plakoto, fevga"):
        course_for(VARIANTS["tavli"])
