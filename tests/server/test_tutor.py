import pytest

from tests.server.friends import new_guest
from tests.server.playing import act, ok, open_table, refusal, wait_for
from tests.server.studying import reviewed

# One checker each, and Black bears off with 31 rolls of 36: a double and a pass.
LAST_ROLL = "XGID=-----A------------------a-:0:0:1:00:0:0:0:0:10"


def ask(client, table, kind, **details):
    return client.post(f"/tables/{table['id']}/tutor", json={"type": kind, **details})


def blunder(client, table, kind, **details):
    return ok(ask(client, table, kind, **details))["blunder"]


@pytest.fixture
def opening(owner):
    return act(owner, open_table(owner, tutor=True, physical_dice=True), "roll", dice=[3, 1])


def test_the_tutor_stops_a_blunder_with_its_reason_and_plays_nothing(owner, opening):
    found = blunder(owner, opening, "play", play="6/2")
    assert (found["best"], found["severity"]) == ("8/5 6/5", "blunder")
    assert "5-point" in found["reasons"][0]["text"]
    assert blunder(owner, opening, "play", play="8/5 6/5") is None
    assert blunder(owner, opening, "resign")["kind"] == "resign"
    assert blunder(owner, opening, "forfeit") is None
    assert ask(owner, opening, "play", play="24/10").status_code == 409
    assert ok(owner.get(f"/tables/{opening['id']}"))["number"] == opening["number"]


def test_the_tutor_watches_the_cube_on_both_sides(owner):
    table = open_table(owner, tutor=True, start=LAST_ROLL, side=1)
    assert blunder(owner, table, "roll")["cube_error"] == "missed_cash"
    assert blunder(owner, table, "double") is None
    table = open_table(owner, tutor=True, start=LAST_ROLL, side=0)
    table = wait_for(owner, table, lambda table: "take" in table["legal"])
    assert blunder(owner, table, "take")["cube_error"] == "wrong_take"
    assert blunder(owner, table, "drop") is None


def test_the_tutor_says_nothing_of_dice_thrown_for_the_computer(owner, opening):
    table = act(owner, opening, "play", play="8/5 6/5")
    table = wait_for(owner, table, lambda table: "roll" in table["legal"])
    assert blunder(owner, table, "roll", dice=[4, 2]) is None


def test_only_the_player_at_a_tutors_table_may_ask(server, owner, opening):
    assert refusal(ask(owner, open_table(owner), "roll"), 403) == "no_tutor"
    assert refusal(ask(new_guest(server), opening, "roll"), 404) == "no_such_table"


def test_a_match_with_the_tutor_is_marked_and_stays_out_of_the_figures(owner, opening):
    before = ok(owner.get("/progress"))
    table = act(owner, opening, "play", play="6/2")
    act(owner, wait_for(owner, table, lambda table: "roll" in table["legal"]), "forfeit")
    assert ok(owner.get("/progress"))["unreviewed"] == before["unreviewed"]
    review = reviewed(owner, table["id"])
    assert (review["heading"]["tutor"], review["sides"][0]["total"]["blunders"]) == (True, 1)
    after = ok(owner.get("/progress"))
    assert (after["total"], after["tutored"]) == (before["total"], before["tutored"] + 1)
    ok(owner.delete(f"/tables/{table['id']}"))
