import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from barpoint import VARIANTS, Game, InvalidError, Position, Side
from barpoint.engine import choose_action, cube_decision, evaluate, rank_plays, rollout_plays
from barpoint.engine.compiled.evaluator import CompiledEvaluator
from tests.engine.test_advice import START
from tests.engine.test_cube import at_score
from tests.engine.test_rollouts import RACE, on_roll
from tests.variants.test_advice import middle_game

CLOSE = replace(START, dice=(4, 3))  # several plays lie within a hundredth of a point
SHORT_RACE = on_roll(RACE, (2, 1))


@pytest.fixture
def trials_played(monkeypatch):
    """How many trials each play has had."""
    counts, play_trials = {}, CompiledEvaluator.play_trials

    def counting(self, trials, numbers):
        for play in trials.plays:
            counts[play] = counts.get(play, 0) + len(numbers)
        return play_trials(self, trials, numbers)

    monkeypatch.setattr(CompiledEvaluator, "play_trials", counting)
    return counts


@pytest.mark.parametrize(("game", "depth"), [(CLOSE, "deep"), (SHORT_RACE, "deepest")])
def test_threads_do_not_change_the_answer(game, depth):
    with ThreadPoolExecutor(3) as pool:
        assert rank_plays(game, depth=depth, executor=pool) == rank_plays(game, depth=depth)
        before = at_score(replace(game, dice=()), 4, 2)
        shared = cube_decision(before, depth=depth, executor=pool)
    assert shared == cube_decision(before, depth=depth)


def test_every_play_is_listed_in_order_and_those_rolled_out_say_so():
    ranked, searched = rank_plays(CLOSE, depth="deep"), rank_plays(CLOSE)
    assert {row.play for row in ranked} == {row.play for row in searched}
    assert [row.equity for row in ranked] == sorted((row.equity for row in ranked), reverse=True)
    assert (ranked[0].depth, ranked[1].depth, ranked[-1].depth) == ("deep", "deep", None)


def test_a_play_that_is_not_rolled_out_loses_what_the_search_found():
    clear = replace(START, dice=(3, 1))
    (best, second), (searched, runner_up) = (rank_plays(clear, depth=d)[:2] for d in ("deep", 2))
    assert (best.depth, second.depth, best.equity == searched.equity) == ("deep", None, False)
    assert best.equity - second.equity == pytest.approx(searched.equity - runner_up.equity)


def test_trials_are_spent_where_the_decision_is_close(trials_played):
    blunder = rank_plays(CLOSE)[-1].play
    ranked = rank_plays(CLOSE, depth="deep", include=[blunder])
    assert next(row for row in ranked if row.play == blunder).depth == "deep"
    assert 3 * trials_played[blunder] <= trials_played[ranked[0].play]


def test_the_grandmaster_rolls_out_only_when_in_doubt(trials_played):
    assert str(choose_action(replace(START, dice=(3, 1)), "grandmaster")) == "8/5 6/5"
    assert not trials_played
    chosen = choose_action(CLOSE, "grandmaster")
    assert chosen in trials_played
    assert chosen == rank_plays(CLOSE, depth="deep")[0].play


def test_a_short_rollout_agrees_with_a_whole_one():
    best = rank_plays(SHORT_RACE, depth="deep")[0]
    [whole] = rollout_plays(SHORT_RACE, [best.play], trials=1296, seed=3).plays
    assert best.equity == pytest.approx(whole.equity, abs=0.015)


def test_an_exact_bear_off_is_not_rolled_out(trials_played):
    game = Game(Position({5: 2, 2: 1}, {4: 2, 1: 1}), Side.WHITE, (2, 1))
    assert rank_plays(game, depth="deepest")[0].equity == rank_plays(game)[0].equity
    assert not trials_played


@pytest.mark.parametrize("name", ["plakoto", "hypergammon"])
def test_other_games_are_rolled_out_too(name):
    game = middle_game(VARIANTS[name])
    deep, searched = evaluate(game, depth="deep"), evaluate(game)
    assert deep != searched
    assert deep.win == pytest.approx(searched.win, abs=0.08)


def test_a_depth_may_be_a_number_of_plies():
    assert evaluate(START, depth=1) == evaluate(START, depth="1") == evaluate(START, plies=1)


@pytest.mark.parametrize(
    "depth", ["deeper", "", "-1", "5", 5, "9" * 5000], ids=lambda d: str(d)[:8]
)
def test_other_depths_are_refused(depth):
    with pytest.raises(InvalidError, match="0 to 4"):
        evaluate(START, depth=depth)


def test_the_commands_mark_what_was_rolled_out(cli):
    answers = cli("hint", "-", "--depth", "Deep", stdin="start 43\nstart\n").stdout.splitlines()
    plays, cube = map(json.loads, answers)
    assert [plays["plays"][index].get("depth") for index in (0, -1)] == ["deep", None]
    assert cube["cube"]["depth"] == "deep"
    assert json.loads(cli("eval", "start", "--depth", "deep", "--json").stdout)["depth"] == "deep"
    assert "depth" not in json.loads(cli("eval", "start", "--depth", "0", "--json").stdout)
