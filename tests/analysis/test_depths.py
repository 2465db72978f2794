"""Reviews by a short rollout, of every decision or of those in doubt."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from barpoint import Double, Game, InvalidError, Resign, Roll, Rules, Side, Take, engine, records
from barpoint.analysis import Review, html_report, review, review_decision
from tests.server.studying import actions_of


@pytest.fixture(scope="module")
def record():
    """A blunder, clear plays, a close call and a silly double."""
    start = Game.start(Rules(length=3))
    moves = (3, 1, "6/2"), (4, 2, "8/4 6/4"), (6, 1, "13/7 8/7"), (4, 3, "24/21 13/9")
    actions = actions_of(start, *moves, Double(), Take())
    return records.Record.from_actions(start, actions, ("Ann", "Bo"))


@pytest.fixture(scope="module")
def deep(record):
    return review(record, depth="deep")


def test_a_deep_review_gives_the_engines_deep_answers(deep):
    assert (deep.depth, {decision.depth for decision in deep.decisions}) == ("deep", {"deep"})
    error = next(d for d in deep.decisions if d.is_error and d.play)
    ranked = engine.rank_plays(error.state, depth="deep", include=[error.play])
    made = next(each for each in ranked if each.play == error.made.play)
    assert (error.best, error.loss) == (str(ranked[0].play), ranked[0].equity - made.equity)
    assert (error.made.depth, bool(error.reasons)) == ("deep", True)
    cube = next(decision for decision in deep.decisions if decision.cube)
    assert cube.cube.no_double == engine.cube_decision(cube.state, depth="deep").no_double
    assert Review.from_json(json.loads(json.dumps(deep.to_json()))) == deep


def test_a_recheck_takes_the_errors_and_close_calls_and_leaves_the_rest(record, deep):
    first, seen = review(record), set()
    with ThreadPoolExecutor(2) as pool:
        checked = review(record, recheck="deep", executor=pool)
    for was, rolled, now in zip(first.decisions, deep.decisions, checked.decisions, strict=True):
        best, second = (choice.equity for choice in was.choices[:2])
        case = was.counted and ("error" if was.loss >= 0.02 else best - second < 0.02 and "close")
        assert now == (rolled if case else was)
        seen.add(case)
    assert seen == {"error", "close", False}
    count = sum(decision.depth == "deep" for decision in checked.decisions)
    assert (checked.plies, checked.depth) == (2, None)
    assert f"{count} rechecked at deep" in html_report(checked)


def test_a_recheck_that_is_no_deeper_changes_nothing(record):
    assert review(record, plies=1, recheck=0) == review(record, depth="1")
    with pytest.raises(InvalidError, match="not a depth"):
        review(record, recheck="abyssal")


def test_an_answer_and_a_resignation_can_be_judged_by_a_rollout():
    game = Game.start(Rules()).apply(Roll(3, 1)).apply("8/5 6/5")
    take = review_decision(game.apply(Double()), depth="deep")
    resigned = review_decision(game, Resign(Side.BLACK), depth="deep")
    cube = engine.cube_decision(game, depth="deep")
    assert (take.depth, take.choices[0].equity) == ("deep", -cube.double_take)
    assert (resigned.depth, resigned.loss) == ("deep", pytest.approx(1 + cube.equity))


def test_the_command_says_what_a_rollout_judged(cli, tmp_path, record, deep):
    records.write(record, tmp_path / "m.mat")
    whole = json.loads(cli("analyze", "m.mat", "--depth", "deep", "--json", cwd=tmp_path).stdout)
    assert whole["depth"] == "deep"
    found = [(each["depth"], each["loss"]) for each in whole["decisions"]]
    assert found == [("deep", decision.loss) for decision in deep.decisions]

    told = cli("analyze", "m.mat", "--recheck", "deep", "--csv", "m.csv", cwd=tmp_path).stdout
    rows = list(csv.DictReader(io.StringIO((tmp_path / "m.csv").read_text("utf-8-sig"))))
    count = sum(row["depth"] == "deep" for row in rows)
    assert 0 < count < len(rows)
    assert f"{count} rechecked at deep" in " ".join(told.split())
