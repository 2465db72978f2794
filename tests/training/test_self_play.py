import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import chain

import numpy as np
import pytest

from barpoint import Game, Side
from barpoint.engine import evaluate
from barpoint.engine.weights import read_weights, shipped_path
from barpoint.training import trainer
from barpoint.training.courses import StandardCourse
from barpoint.training.fitting import Fitter
from barpoint.training.games import play_games
from barpoint.training.losses import softmax
from barpoint.training.run import Run, Schedule
from barpoint.training.starts import starting_board
from barpoint.training.trainer import fresh_weights
from tests.kernel.positions import to_position

MONEY = StandardCourse.payoffs
SHIPPED = shipped_path("backgammon")


def test_every_start_is_a_valid_position():
    rng = np.random.default_rng(0)
    starts = [starting_board(rng) for _ in range(1500)]
    for board, is_unusual in starts:
        assert board[:32].sum() == board[32:].sum() == 15
        assert (to_position(board) != Game.start().position) == is_unusual
    assert 0.35 < np.mean([is_unusual for _, is_unusual in starts]) < 0.45


def test_with_no_trace_a_target_is_the_search_of_one_ply():
    played = play_games(StandardCourse(), read_weights(SHIPPED), 300, 0.0, np.random.default_rng(0))
    for boards, targets, *_ in (played.positions, played.rivals):
        games = [Game(to_position(board), Side.WHITE) for board in boards.reshape(-1, 64)]
        searched = [evaluate(game, plies=1).equity for game in games]
        assert len(searched) > 100
        assert np.abs(targets.reshape(-1, 6) @ MONEY - searched).mean() < 0.002
        np.testing.assert_allclose(targets.sum(axis=-1), 1, atol=1e-5)


@pytest.fixture
def small_course(monkeypatch):
    monkeypatch.setattr(trainer, "_POSITIONS_PER_JOB", 1024)
    course = StandardCourse()
    inputs, *_, outputs = course.sizes["main"]
    course.sizes = {**course.sizes, "main": (inputs, 32, outputs)}
    return course


def test_random_weights_learn_who_is_winning(small_course):
    known = play_games(
        small_course, read_weights(SHIPPED), 2000, 0.5, np.random.default_rng(0)
    ).positions
    learner = trainer.Trainer(small_course, fresh_weights(small_course, 0), trainer.Tally(), seed=0)
    for _ in range(120):
        learner.run_round(0.01)
    hidden, output = learner.weights().networks["main"]
    units = np.maximum(small_course.encode("main", known.boards) @ hidden[:-1] + hidden[-1], 0)
    chances = softmax((units**2 @ output[:-1] + output[-1])[:, :6])
    assert np.corrcoef(chances @ MONEY, known.targets @ MONEY)[0, 1] > 0.85


def test_a_mature_network_is_copied_and_each_copy_learns_its_own_boards(small_course, monkeypatch):
    fit_main, fitted = Fitter.fit_main, set()

    def watched(self, expert, shards, rate):
        for examples in chain(*shards):
            assert set(small_course.experts_for(examples.boards.reshape(-1, 64))) <= {expert}
        fitted.add(expert)
        return fit_main(self, expert, shards, rate)

    monkeypatch.setattr(Fitter, "fit_main", watched)
    monkeypatch.setattr(trainer, "_SHARDS", ((0, 1),))
    single = fresh_weights(small_course, 0)
    young = trainer.Trainer(small_course, single, trainer.Tally(positions=1000), seed=0)
    assert len(young.weights().experts) == 1
    mature = trainer.Trainer(small_course, single, trainer.Tally(positions=10**8), seed=0)
    mature.run_round(0.01)
    first = single.networks["main"][0]
    changed = [(layers[0] != first).any() for layers in mature.weights().experts]
    assert changed == [expert in fitted for expert in range(8)]
    assert len(fitted) > 2


def test_a_run_of_so_many_positions_is_the_same_on_any_executor(
    small_course, tmp_path, monkeypatch
):
    monkeypatch.setattr(trainer, "_SHARDS", ((0, 3),))

    def digest(seed=1, **executors):
        run = Run(small_course, None, Schedule(0.01, positions=4000), seed)
        run.train(tmp_path / "checkpoint.npz", **executors)
        assert 4000 <= run.tally.positions < 6000
        return run.weights().digest

    with (
        ThreadPoolExecutor(3) as threads,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as processes,
    ):
        shared = digest(players=threads, threads=threads), digest(players=processes)
    assert set(shared) == {digest()} != {digest(seed=2)}


def test_an_interrupted_run_goes_on_where_it_stopped(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(trainer, "_POSITIONS_PER_JOB", 1024)
    run = Run(StandardCourse(), SHIPPED, Schedule(1e-4, seconds=1e6), seed=1)
    with pytest.raises(KeyboardInterrupt):
        run.train(tmp_path / "checkpoint.npz", interrupt)
    resumed = Run(StandardCourse(), tmp_path / "checkpoint.npz", Schedule(1, seconds=5), seed=1)
    assert resumed.schedule == run.schedule
    assert 0 < run.schedule.rate_now < 1e-4
    assert resumed.tally.games > read_weights(SHIPPED).history["games"]
    assert resumed.weights().digest == run.weights().digest


def test_the_command_trains_on_from_the_shipped_weights(cli, tmp_path):
    finished = cli(
        "train", "--minutes", "0.001", "--out", "mine.npz", "--threads", "1", cwd=tmp_path
    )
    assert finished.returncode == 0, finished.stderr
    assert (tmp_path / "checkpoints" / "backgammon.npz").exists()
    trained = read_weights(tmp_path / "mine.npz")
    assert trained.digest in finished.stdout
    assert trained.history["games"] > read_weights(SHIPPED).history["games"]
    opening = evaluate(Game.from_id("start"), plies=0, weights=tmp_path / "mine.npz")
    assert opening.win == pytest.approx(0.527, abs=0.01)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--minutes", "nan"], "--minutes"),
        (["--minutes", "1", "--positions", "9"], "not both"),
        (["--from", "notes.txt"], "damaged"),
        (["--checkpoint", "notes.txt/inside.npz"], "cannot be written"),
    ],
)
def test_the_command_refuses_in_one_line(cli, tmp_path, arguments, cause):
    (tmp_path / "notes.txt").write_text("not weights")
    finished = cli("train", *arguments, cwd=tmp_path)
    assert finished.returncode == 1
    assert len(finished.stderr.splitlines()) == 1
    assert cause in finished.stderr
