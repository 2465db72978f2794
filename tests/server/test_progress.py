import pytest

from barpoint import VARIANTS, Rules
from tests.server.friends import Friends, new_guest
from tests.server.playing import act, ok, refusal
from tests.server.studying import blundered, careless, claim, reviewed, upload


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
