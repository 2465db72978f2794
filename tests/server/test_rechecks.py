"""Short rollouts on the server: of a review's doubts, of one decision, and of a position."""

import pytest

from barpoint import VARIANTS, Game, Roll, Rules, analysis, engine
from tests.server.friends import new_guest
from tests.server.playing import ok, refusal
from tests.server.studying import (
    ACTIVE,
    blundered,
    careless,
    claim,
    reviewed,
    until,
    upload,
    worked,
)

OPENING_31 = "4HPwATDgc/ABMA:cIkFAAAAAAAA"


@pytest.fixture
def guest(server):
    with new_guest(server) as client:
        yield client


def rechecked(client, match):
    ok(client.post(f"/reviews/{match}/recheck"))
    return until(client, f"/reviews/{match}", lambda r: r["recheck"]["status"] not in ACTIVE)


def test_a_recheck_is_the_librarys_and_reaches_the_rating_and_the_puzzles(guest):
    match, expected = upload(guest, blundered()), analysis.review(blundered(), recheck="deep")
    before = reviewed(guest, match)
    after = rechecked(guest, match)
    lines = [(line["depth"], line["loss"]) for line in after["decisions"]]
    assert lines == [(decision.depth, decision.loss) for decision in expected.decisions]
    count = sum(depth == "deep" for depth, _ in lines)
    assert 0 < count < len(lines)
    assert (after["recheck"]["status"], after["recheck"]["done"]) == ("done", count)
    assert [each["outcome"]["to_recheck"]["deep"] for each in (before, after)] == [count, 0]
    assert after["sides"][0]["total"]["pr"] == expected.summary(0).pr
    assert after["sides"][0]["total"]["pr"] != before["sides"][0]["total"]["pr"]

    claim(guest, "Ann")
    puzzle = ok(guest.get("/puzzles", params={"theme": "opening"}))["puzzle"]
    given = {"type": "play", "play": "6/2"}
    answer = ok(guest.post(f"/puzzles/{puzzle['id']}/answer", json=given))["answer"]
    assert (answer["depth"], answer["loss"]) == lines[0]

    assert rechecked(guest, match)["decisions"] == after["decisions"]
    again = reviewed(guest, match, again=True)
    assert (again["decisions"], again["recheck"]) == (before["decisions"], None)


def test_a_recheck_can_be_cancelled_and_needs_a_review_of_ones_own(guest, owner):
    match = upload(guest, careless(Rules(), turns=40))
    assert refusal(guest.post(f"/reviews/{match}/recheck"), 404) == "no_review"
    reviewed(guest, match)
    assert refusal(owner.post(f"/reviews/{match}/recheck"), 404) == "no_review"
    assert guest.post(f"/reviews/{match}/recheck?depth=4").status_code == 422
    started = ok(guest.post(f"/reviews/{match}/recheck?depth=deepest"))
    assert (started["status"], started["recheck"]["status"]) == ("done", "running")
    ok(guest.post(f"/reviews/{match}/cancel"))
    stopped = ok(guest.get(f"/reviews/{match}"))
    assert (stopped["recheck"], stopped["outcome"]["to_recheck"]["deepest"] > 0) == (None, True)


def test_one_decision_goes_deeper_and_never_back(guest):
    match = upload(guest, blundered())
    reviewed(guest, match)
    path = f"/reviews/{match}/decisions/0"
    assert ok(guest.get(path))["depths"] == ["deep", "deepest"]
    found = worked(guest, path, "deeper?depth=deepest")
    expected = analysis.review_decision(Game.start().apply(Roll(3, 1)), "6/2", depth="deepest")
    assert (found["decision"]["depth"], found["decision"]["loss"]) == ("deepest", expected.loss)
    assert (found["depths"], found["can_look_deeper"]) == ([], False)
    for task in ("deeper", "deeper?depth=deep"):
        assert refusal(guest.post(f"{path}/{task}"), 409) == "not_deeper"
    assert rechecked(guest, match)["decisions"][0]["depth"] == "deepest"


def test_a_position_is_evaluated_deep_and_a_guest_not_deepest_where_that_is_slow(guest):
    def evaluation(text, depth):
        edited = ok(guest.post("/positions/read", json={"text": text}))["edited"]
        return guest.post("/positions/evaluation", json=edited, params={"depth": depth})

    answer = ok(evaluation(OPENING_31, "deep"))
    best = engine.rank_plays(Game.from_id(OPENING_31), depth="deep")[0]
    assert (answer["depth"], answer["plays"][0]["depth"]) == ("deep", "deep")
    assert answer["plays"][0]["equity"] == best.equity
    slow = careless(Rules(variant=VARIANTS["acey-deucey"]), turns=2).games[0].end
    assert refusal(evaluation(slow.id, "deepest"), 403) == "rollout_too_slow"
