"""Which true facts are told: the cause must fit the cost, and be the doing of the play named."""

import pytest

from barpoint import VARIANTS, Game, Side, engine
from barpoint.analysis import Choice
from barpoint.analysis.reasons import explain_play, plays, structure
from barpoint.analysis.reasons.comparison import Comparison, Finding
from barpoint.analysis.reasons.cost import Cost
from barpoint.analysis.reasons.weighing import weighed
from barpoint.analysis.reasons.wording import paragraph
from tests.analysis.games import position, self_play_errors


def told(game, best, played):
    wanted = [game.parse_play(text) for text in (played, best)]
    ranked = {each.play: each for each in engine.rank_plays(game, include=wanted)}
    choices = (Choice(str(p), ranked[p].equity, 2, ranked[p].chances, p) for p in wanted)
    return {each.code: each.text for each in explain_play(game, *choices)[0]}


@pytest.mark.parametrize(
    ("text", "best", "played", "never", "first"),
    [
        (
            "XGID=-aBbBCB-BB----A-----bAdcc-:1:-1:-1:32:2:3:0:7:10",
            *("24/22 5/2", "5/3 5/2"),
            {"unstacks", "worth_the_risk"},
            None,
        ),
        ("3FyDMQDcWmDAGA:AYEtAxAAMAAE", "23/20(2) 13/10(2)", "13/10(2) 7/1", {"slots"}, None),
        (
            "XGID=cCBBBBa-B---b-b-Ac-b-b-A--:1:-1:1:32:6:4:0:9:10",
            *("23/18", "16/13 8/6*"),
            set(),
            "runs_in_time",
        ),
        (
            "XGID=aaBBaBB-BA--bBb-ac-bAb-A--:1:-1:1:55:6:4:0:9:10",
            *("23/18 9/4* 6/1*(2)", "13/8 9/4* 6/1*(2)"),
            {"keeps_midpoint"},
            "runs_in_time",
        ),
        (
            "XGID=----BBD-B----B-a-bcd-BAcb-:0:0:1:54:0:0:0:9:10",
            *("13/9 13/8", "13/9 8/3"),
            {"home_blots", "shots"},
            "wastes_pips",
        ),
        (
            "XGID=a-B-C-D---B-dB-A-c-bbA-c--:0:0:-1:61:4:5:0:7:10",
            *("bar/18", "bar/24 13/7"),
            {"pointed_on", "worth_the_risk"},
            None,
        ),
    ],
)
def test_positions_with_a_true_fact_that_is_not_the_point(text, best, played, never, first):
    reasons = told(Game.from_id(text), best, played)
    assert not never & set(reasons)
    assert first in (None, next(iter(reasons)))


def test_a_checker_that_runs_past_all_contact_has_not_split():
    game = Game.from_id("7t0BAIB2WwMADA:UQkHAAAAAAAE")
    ranked = {str(each.play): each for each in engine.rank_plays(game, plies=0)}
    rows = ranked["8/2 7/6"], ranked["24/18 2/1"]
    compared = Comparison.of(
        game, *(Choice(str(r.play), r.equity, 0, r.chances, r.play) for r in rows)
    )
    [kept] = (each for each in structure.points(compared) if each.code == "keeps_anchor")
    assert not kept.facts["splits"]


def test_a_move_that_both_plays_make_is_named_where_the_claim_needs_it():
    opening = told(position("start", "42"), "8/4 6/4", "24/20 6/4")
    assert opening["makes_point"] == "8/4 6/4 makes your 4-point."
    race = told(position("backgammon=6x3,5x3,2x2/6x3,5x3,2x2", "52"), "5/off 2/off", "6/4 5/off")
    assert race["bears_off"] == "5/off 2/off takes two checkers off where 6/4 5/off takes one."


def test_one_name_that_begins_another_is_not_taken_for_it():
    facts = {"better": "6/off", "worse": "6/off 2/1", "point": 2}
    story = [("bears_off", facts | {"off": 2, "other_off": 1}), ("fills_gap", facts)]
    assert (
        paragraph(story)[1].text
        == "Your play leaves a gap on your 2-point, where 6/off has a checker."
    )


def worths(loss, cost, **weights):
    """Of measured facts, against an error with these changes in the chances."""
    game, even = position("start", "31"), {"win": 0.5, "win_gammon": 0.1, "lose_gammon": 0.1}
    others = {"win_backgammon": 0, "lose_backgammon": 0, "equity": 0}
    changed = {name: share + cost.get(name, 0) for name, share in even.items()}
    choices = (
        Choice(text, equity, 0, engine.Chances(**chances, **others), game.parse_play(text))
        for text, equity, chances in (("8/5 6/5", loss, changed), ("24/20", 0, even))
    )
    found = [Finding(weight, code, {}).measured() for code, weight in weights.items()]
    return [each.code for each in weighed(Comparison.of(game, *choices), found)]


def test_a_fact_worth_under_a_fifth_of_the_loss_is_left_out():
    assert worths(0.2, {"win": 0.1}, blots=0.041, shots=0.039, hit=0.1) == ["hit", "blots"]


def test_an_error_that_is_all_gammons_is_not_explained_by_what_changes_wins():
    facts = {"shots": 0.09, "home_blots": 0.08, "wastes_pips": 0.07, "ammunition": 0.06}
    assert worths(0.1, {"lose_gammon": -0.1}, **facts) == ["wastes_pips"]
    assert worths(0.1, {"win_gammon": 0.1}, **facts)[-1] == "ammunition"
    assert "shots" not in worths(0.1, {"win_gammon": 0.1}, **facts)
    assert worths(0.1, {"win": 0.05}, **facts) == list(facts)


def test_a_gammon_costs_what_it_is_worth_at_the_score():
    better, worse = (
        engine.Chances(0.51, 0.2, 0, 0.1, 0, 0),
        engine.Chances(0.5, 0.1, 0, 0.3, 0.1, 0),
    )
    costs = (Cost.of(position("start", length=n), Side.BLACK, better, worse) for n in (0, 1))
    assert list(costs) == [pytest.approx((0.02, 0.1, 0.3)), pytest.approx((0.02, 0, 0))]


def test_what_is_told_in_self_play_keeps_to_both_rules():
    all_gammons = 0
    for decision in self_play_errors(VARIANTS["backgammon"], 300, seed=1):
        best, made = (
            decision.choices[0],
            next(c for c in decision.choices if c.text == decision.played),
        )
        leading = plays.leading(Comparison.of(decision.state, best, made))
        codes = [each.code for each in decision.reasons]
        assert codes[: len(leading) or 1] == ([each.code for each in leading] or ["no_single_fact"])
        assert all(each.weight >= decision.loss / 5 for each in leading)
        if best.chances.win <= made.chances.win and "chances" in codes:
            all_gammons += 1
            assert "shots" not in codes
    assert all_gammons
