import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, replace

import numpy as np
import pytest

from barpoint import BAR, VARIANTS, BarpointError, Cube, Game, Play, Position, Rules, Side, Step
from barpoint.engine import (
    cube_decision,
    evaluate,
    rank_plays,
    ranking,
    roll_equities,
    standard,
)
from barpoint.engine.advice import each_roll
from barpoint.engine.compiled import search
from barpoint.engine.compiled.workspaces import workspace
from barpoint.kernel.standard.game import WORKSPACE
from barpoint.kernel.tree import most_nodes
from barpoint.rules.result import has_contact
from tests.kernel.positions import sample_boards, to_position

START = Game(Position.start(), Side.WHITE)
MIDDLE = Game(
    Position({24: 1, 20: 2, 13: 3, 8: 3, 6: 4, 5: 2}, {24: 2, 13: 3, 9: 1, 8: 3, 6: 4, 4: 2}),
    Side.WHITE,
)


@pytest.mark.parametrize(
    ("dice", "best"),
    [((3, 1), "8/5 6/5"), ((4, 2), "8/4 6/4"), ((6, 1), "13/7 8/7"), ((6, 5), "24/13")],
)
@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("plies", [0, 2])
def test_the_undisputed_opening_plays(dice, best, side, plies):
    assert str(rank_plays(replace(START, turn=side, dice=dice), plies=plies)[0].play) == best


def test_chances_are_consistent_in_any_position():
    for board in sample_boards(400):
        position = to_position(board)
        chances = evaluate(Game(position, Side.WHITE), plies=0)
        win, gammon, backgammon, lost_gammon, lost_backgammon, equity = astuple(chances)
        assert 0 <= backgammon <= gammon <= win <= 1
        assert 0 <= lost_backgammon <= lost_gammon <= 1 - win + 1e-5
        worth = 2 * win - 1 + gammon + backgammon - lost_gammon - lost_backgammon
        assert equity == pytest.approx(worth, abs=1e-5)
        assert not (board[0] and lost_gammon)
        assert not (board[32] and gammon)
        assert not lost_backgammon or has_contact(position) or board[19:26].any()


@pytest.mark.parametrize("plies", [0, 1, 2, 3])
def test_every_legal_play_is_ranked_and_the_best_is_searched_deepest(plies):
    game = replace(MIDDLE, dice=(4, 3))
    ranked = rank_plays(game, plies=plies)
    assert {row.play for row in ranked} == set(game.legal_plays())
    assert [row.equity for row in ranked] == sorted((row.equity for row in ranked), reverse=True)
    assert (ranked[0].plies, ranked[-1].plies) == (plies, 0)


def test_plays_that_all_look_worse_in_depth_are_not_all_searched():
    class Sinking:
        def __len__(self):
            return 50

        def search(self, indices, plies, executor):
            return np.outer(-0.001 * np.array(indices) - plies, np.ones(7))

    prospects, depths = ranking.search(Sinking(), 3, [], None)
    assert (depths >= 2).sum() <= 20
    assert (depths == 3).sum() == 4
    assert prospects[:, -1].max() == prospects[0, -1] == -3


def test_the_filters_keep_the_play_that_a_search_of_all_finds_best():
    game = replace(MIDDLE, dice=(4, 3))
    assert rank_plays(game, include=game.legal_plays())[0] == rank_plays(game)[0]


def test_an_included_play_is_searched_as_deeply_as_the_best():
    game = replace(MIDDLE, dice=(4, 3))
    worst = rank_plays(game)[-1].play
    reordered = Play(worst.steps[::-1])
    assert {row.play: row.plies for row in rank_plays(game, include=[reordered])}[worst] == 2


@pytest.mark.parametrize("rules", [Rules(), Rules(length=5), Rules(jacoby=True, beavers=True)])
def test_a_play_is_worth_what_the_position_after_it_is(rules):
    game = replace(MIDDLE, dice=(6, 2), rules=rules, score=(1, 2))
    for row in rank_plays(game, plies=1)[:4]:
        standard.load(None).forget()
        reply = cube_decision(game.apply(row.play), plies=row.plies)
        assert row.equity == pytest.approx(-reply.equity, abs=1e-5)
        assert row.chances.win_gammon == pytest.approx(reply.chances.lose_gammon, abs=1e-5)


@pytest.mark.parametrize("plies", [0, 1])
def test_a_ply_is_the_mean_over_the_rolls(plies):
    rolls = roll_equities(MIDDLE, plies=plies)
    assert (len(rolls), sum(roll.ways for roll in rolls)) == (21, 36)
    mean = sum(roll.ways * roll.equity for roll in rolls) / 36
    # Inside a search the plays are chosen more cheaply, which can only lose a little.
    assert -1e-5 < mean - cube_decision(MIDDLE, plies=plies + 1).no_double < 0.01


@pytest.mark.parametrize("plies", [0, 1])
def test_all_rolls_at_once_are_the_branches_of_the_search(plies):
    rolls, throws = each_roll(MIDDLE, plies), MIDDLE.variant.dice.throws
    mean = sum(ways * equity for (_, ways), equity in zip(throws, rolls.equities, strict=True)) / 36
    assert mean == pytest.approx(cube_decision(MIDDLE, plies=plies + 1).no_double, abs=1e-5)
    for (dice, _), play, taken in zip(throws, rolls.plays(), rolls.double_take, strict=True):
        reply = cube_decision(replace(MIDDLE, dice=dice).apply(play), plies=plies)
        assert taken == pytest.approx(reply.double_take, abs=1e-5)


def test_threads_change_nothing():
    games = [replace(MIDDLE, dice=dice) for dice in ((6, 1), (5, 2), (3, 3), (2, 1))]
    standard.load(None).forget()
    alone = [rank_plays(game) for game in games]
    with ThreadPoolExecutor(3) as pool:
        standard.load(None).forget()
        assert [rank_plays(game, executor=pool) for game in games] == alone
        standard.load(None).forget()
        assert list(pool.map(rank_plays, games)) == alone
        standard.load(None).forget()
        assert list(pool.map(lambda game: rank_plays(game, executor=pool), games)) == alone


def test_a_deep_search_does_each_board_once_on_many_threads():
    def decide(executor):
        standard.load(None).forget()
        return cube_decision(MIDDLE, plies=3, executor=executor)

    def evaluations():
        gate.wait()  # so that each of the pool's threads answers once
        return int(workspace(WORKSPACE)["evaluations"])

    def all_evaluations():
        asked = [pool.submit(evaluations) for _ in range(gate.parties)]
        return int(workspace(WORKSPACE)["evaluations"]) + sum(each.result() for each in asked)

    gate = threading.Barrier(8)
    with ThreadPoolExecutor(gate.parties) as pool:
        counts, answers = [all_evaluations()], []
        for executor in (None, pool, pool):
            answers.append(decide(executor))
            counts.append(all_evaluations())
    assert len(set(answers)) == 1
    assert len(set(np.diff(counts))) == 1
    assert counts[-1] > workspace(WORKSPACE)["evaluations"], "no other thread took part"


def test_a_search_too_large_for_one_tree_is_done_in_parts(monkeypatch):
    game = replace(MIDDLE, dice=(5, 2))
    answers = []
    for most in (search._MOST_NODES, 3 * most_nodes(2, 21)):
        monkeypatch.setattr(search, "_MOST_NODES", most)
        standard.load(None).forget()
        answers.append(rank_plays(game, include=game.legal_plays()))
    assert answers[0] == answers[1]


@pytest.mark.parametrize("variant", ["backgammon", "plakoto"])
def test_a_search_does_not_wait_for_a_busy_pool(variant):
    game = Game.start(Rules(variant=VARIANTS[variant]))
    free = threading.Event()
    with ThreadPoolExecutor(2) as pool:
        busy = [pool.submit(free.wait, 120) for _ in range(2)]
        standard.load(None).forget()
        found = evaluate(game, executor=pool)
        free.set()
    assert all(each.result() for each in busy)
    assert found == evaluate(game)


def test_a_search_runs_past_the_end_of_the_game():
    game = Game(Position({1: 3}, {20: 1, 6: 14}), Side.WHITE)
    # A double wins a backgammon at once; after any other roll the straggler always escapes.
    for plies in (3, 4):
        chances = evaluate(game, plies=plies)
        assert chances.win == pytest.approx(1)
        assert chances.win_backgammon == pytest.approx(1 / 6)
    assert rank_plays(replace(game, dice=(2, 2)))[0].equity == 3


def test_a_decided_game_is_played_out_briskly():
    game = Game(Position({6: 1, 2: 2, 1: 1}, {6: 14}), Side.WHITE, (2, 1))
    assert str(rank_plays(game)[0].play) == "2/off 1/off"


def test_a_side_that_cannot_move_has_one_empty_play():
    closed = dict.fromkeys(range(1, 7), 2)
    game = Game(Position({BAR: 1, 6: 14}, closed), Side.WHITE, (6, 5))
    assert [row.play for row in rank_plays(game)] == [Play()]


def test_games_that_move_alike_keep_their_own_scoring_and_restrictions():
    tavla = VARIANTS["tavla"]
    position = Position({7: 1, 6: 1}, {20: 1, 6: 14}, variant=tavla)
    ranked = rank_plays(Game(position, Side.WHITE, (2, 1), rules=Rules(variant=tavla)))
    assert {str(row.play) for row in ranked} == {"7/4", "6/3", "7/5* 6/5"}
    for row in ranked:
        assert row.chances.win_backgammon == 0
        assert row.equity == pytest.approx(
            2 * row.chances.win - 1 + row.chances.win_gammon, abs=1e-5
        )


@pytest.mark.parametrize(
    ("ask", "code"),
    [
        (lambda: evaluate(START, plies=5), "plies"),
        (lambda: cube_decision(START, plies=-1), "plies"),
        (lambda: rank_plays(START), "wrong_phase"),
        (lambda: evaluate(Game(Position({1: 1}, {1: 1}), 0, (2, 1)).apply("1/off")), "wrong_phase"),
        (
            lambda: rank_plays(replace(START, dice=(2, 1)), include=[Play((Step(13, 7),))]),
            "illegal_play",
        ),
    ],
)
def test_refusals(ask, code):
    with pytest.raises(BarpointError) as refusal:
        ask()
    assert refusal.value.code == code


def test_the_cube_scales_nothing_for_money():
    small, large = (cube_decision(replace(MIDDLE, cube=Cube(n, Side.WHITE))) for n in (2, 16))
    assert astuple(small)[:3] == pytest.approx(astuple(large)[:3])


def test_importing_the_engine_loads_no_numba():
    check = "import sys, barpoint.engine; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
