from dataclasses import replace

import pytest

from barpoint import VARIANTS, Double, Game, Rules, records
from tests.server.friends import Friends, new_guest
from tests.server.playing import act, ok, open_table, refusal
from tests.server.studying import blundered, careless, claim, reviewed, until, upload, worked


@pytest.fixture
def guest(server):
    with new_guest(server) as client:
        yield client


def progress(client, **query):
    return ok(client.get("/progress", params=query))


def test_the_figures_add_up_the_sides_that_bear_the_players_names(guest):
    later = reviewed(guest, upload(guest, blundered(("Zoë", "Bob"), day=9)))
    earlier = reviewed(guest, upload(guest, blundered(("Cy", "ZOE\u0308"), day=2)))
    unclaimed = progress(guest)
    assert (unclaimed["matches"], unclaimed["weakest"]) == ([], None)
    assert [name["matches"] for name in unclaimed["names"]] == [2, 1, 1]

    claim(guest, "zoë")
    found, own = progress(guest), [earlier["sides"][1], later["sides"][0]]
    assert [match["opponent"] for match in found["matches"]] == ["Cy", "Bob"]
    assert [match["total"] for match in found["matches"]] == [side["total"] for side in own]
    loss, counted = (sum(side["total"][part] for side in own) for part in ("loss", "counted"))
    assert found["total"]["pr"] == pytest.approx(500 * loss / counted)
    assert found["matches"][-1]["recent_pr"] == pytest.approx(found["total"]["pr"])
    assert sum(theme["loss"] for theme in found["themes"].values()) == pytest.approx(loss)
    assert (found["weakest"], found["puzzles"]["cube"]["total"]) == ("cube", 2)

    ok(guest.delete(f"/imports/{earlier['heading']['match_id']}"))
    assert progress(guest)["total"] == later["sides"][0]["total"]


@pytest.mark.parametrize(
    "name", ['""', '"\\ud800"', f'"{"x" * 1001}"'], ids=["empty", "torn", "long"]
)
def test_what_is_no_name_is_refused(guest, name):
    body, kind = f'{{"name": {name}, "is_mine": true}}', {"content-type": "application/json"}
    assert refusal(guest.post("/progress/names", content=body, headers=kind), 422) == "bad_request"


def test_each_game_has_figures_of_its_own(guest):
    claim(guest, "Ann")
    for day in (1, 2):
        reviewed(guest, upload(guest, blundered(("Ann", f"Bob {day}"), day)))
    reviewed(guest, upload(guest, careless(Rules(variant=VARIANTS["nackgammon"]), turns=3)))
    assert progress(guest)["variants"] == ["backgammon", "nackgammon"]
    assert len(progress(guest)["matches"]) == 2
    assert len(progress(guest, variant="nackgammon")["matches"]) == 1


def test_a_match_counts_once_when_it_is_also_imported(server):
    friends = Friends(server, rules={"length": 1})
    for _ in range(7):
        table = friends.go_on()
    guest = friends.black
    assert progress(guest)["unreviewed"] == []
    act(friends.white, friends.table(), "forfeit")
    assert progress(guest)["unreviewed"] == [table["id"]]
    played = reviewed(guest, table["id"])
    file = guest.get(f"/matches/{table['id']}/file", params={"format": "json"}).content
    reviewed(guest, ok(guest.post("/imports", content=file))["id"])
    claim(guest, played["heading"]["players"][1])
    found = progress(guest)
    assert (found["total"], found["unreviewed"]) == (played["sides"][1]["total"], [])


def test_a_review_stops_counting_when_its_match_goes_on(owner):
    def listed():
        found = progress(owner)
        rated = [m["total"] for m in found["matches"] if m["match_id"] == table["id"]]
        return rated, table["id"] in found["unreviewed"]

    claim(owner, "Early")
    table = open_table(owner, opponent="local", physical_dice=True, names=["Early", "Late"])
    table = act(owner, act(owner, table, "roll", dice=[3, 1]), "play", play="8/5 6/5")
    assert listed() == ([], False)
    part = reviewed(owner, table["id"])["sides"][0]["total"]
    assert listed() == ([part], False)

    table = act(owner, act(owner, act(owner, table, "double"), "drop"), "next_game")
    worked(owner, f"/reviews/{table['id']}/decisions/0", "deeper")  # this does not renew it
    assert listed() == ([], True)
    whole = reviewed(owner, table["id"])["sides"][0]["total"]
    assert whole["loss"] > part["loss"] + 0.5
    act(owner, table, "end_session")  # which adds nothing to review
    assert listed() == ([whole], False)
    ok(owner.delete(f"/tables/{table['id']}"))
    claim(owner, "Early", is_mine=False)


def test_a_position_is_not_a_match(guest):
    start = Game.from_id("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10")
    position = upload(guest, records.Record.from_actions(start, [Double()], ("Player 1", "Ann")))
    claim(guest, "Ann")
    assert progress(guest)["unreviewed"] == []
    assert reviewed(guest, position)["sides"][1]["total"]["counted"] == 1
    found = progress(guest)
    assert found["matches"] == []
    assert found["names"] == [{"name": "ann", "matches": 0, "is_mine": True}]


def test_where_both_sides_have_one_name_the_player_says_which_they_were(guest):
    def state():
        found = progress(guest)
        mine = ok(guest.get(f"/reviews/{match}"))["mine"]
        puzzles = ok(guest.get("/puzzles"))["everything"]["total"]
        return mine, len(found["matches"]), puzzles, found["namesakes"]

    claim(guest, "Kim")
    match = upload(guest, blundered(("Kim", "KIM")))
    assert reviewed(guest, match)["claim_by"] == "side"
    assert state() == ([], 0, 0, [match])
    ok(guest.post(f"/reviews/{match}/side", json={"side": 1}))
    assert state() == ([1], 1, 1, [])
    reviewed(guest, match, again=True)
    assert state() == ([1], 1, 1, [])
    ok(guest.post(f"/reviews/{match}/side", json={"side": None}))
    assert state() == ([], 0, 0, [match])

    reviewed(guest, named := upload(guest, blundered(day=2)))
    assert refusal(guest.post(f"/reviews/{named}/side", json={"side": 0}), 409) == "side_is_known"


def test_undated_matches_keep_the_order_of_their_import(guest):
    claim(guest, "Ann")
    first, second = (upload(guest, replace(blundered(("Ann", n)), date=None)) for n in "BC")
    dated = upload(guest, blundered())
    for match in (second, first, dated):
        reviewed(guest, match)
    reviewed(guest, first, again=True)
    found = progress(guest)["matches"]
    assert [(m["match_id"], m["is_dated"]) for m in found] == [
        (dated, True),
        (first, False),
        (second, False),
    ]


def test_reviewing_them_all_has_no_limit_gives_way_and_can_be_cancelled(guest):
    short = [upload(guest, careless(Rules(), turns=2, seed=seed)) for seed in range(1, 13)]
    long = upload(guest, careless(Rules(), turns=500, games=10))  # the latest, so it comes first
    for _ in range(2):
        ok(guest.post("/progress/reviews"))
    assert (progress(guest)["reviewing"], progress(guest)["unreviewed"]) == (13, [])
    reviewed(guest, short[0])
    ok(guest.delete("/progress/reviews"))
    stopped = progress(guest)
    assert (stopped["reviewing"], stopped["unreviewed"]) == (0, [long, *short[:0:-1]])

    ok(guest.delete(f"/imports/{long}"))
    ok(guest.post("/progress/reviews"))
    done = until(guest, "/progress", lambda found: not found["reviewing"])
    assert (done["unreviewed"], done["failure"]) == ([], None)
