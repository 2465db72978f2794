"""How games and matches end, what is said of it, and dice that are taken back."""

import pytest

from tests.server.friends import Friends, hear, new_guest
from tests.server.playing import act, ok, open_table, refusal, send, wait_for

OWN_DICE = {"opponent": "local", "physical_dice": True}
RACE = "XGID=-A----------------------a-:0:0:1:00:0:0:0:0:10"


def take_back(client, table):
    return client.post(f"/tables/{table['id']}/take-back", json={"number": table["number"]})


def summary(client, table):
    return next(each for each in ok(client.get("/tables")) if each["id"] == table["id"])


def test_leaving_a_money_game_before_its_opening_roll_costs_nothing(owner):
    table = open_table(owner, **OWN_DICE)
    for _ in range(2):  # a repeat counts once
        left = act(owner, table, "forfeit")
        assert (left["status"], left["score"], left["results"]) == ("over", [0, 0], [])


@pytest.mark.parametrize(
    ("stake", "shown", "ledger"),
    [("1e3", "1000", "-1000"), ("0", "0", "0"), ("-0", "0", "0"), ("2.50", "2.50", "-2.50")],
)
def test_amounts_are_written_plainly_and_the_list_shows_the_balance(owner, stake, shown, ledger):
    start = RACE.replace(":00:0:0:", ":00:4:1:")
    table = open_table(owner, **OWN_DICE, start=start, rules={"stake": stake})
    table = act(owner, act(owner, table, "roll", dice=[2, 1]), "play", play="1/off")
    assert (table["settings"]["rules"]["stake"], table["ledger"]) == (shown, [ledger])
    assert summary(owner, table)["balance"] == ledger


def test_a_result_says_when_time_or_a_pinned_mother_decided_it(server, owner):
    friends = Friends(server, rules={"length": 3}, clock={"delay": 0, "reserve": 0.01})
    over = wait_for(friends.white, friends.table(), lambda t: t["status"] == "over")
    assert over["results"][0]["cause"] == over["events"][-1]["result"]["cause"] == "time"
    friends = Friends(server, rules={"length": 3})
    assert act(friends.black, friends.table(), "forfeit")["results"][0]["cause"] is None

    rules = {"variant": "plakoto", "length": 3}
    table = open_table(owner, **OWN_DICE, rules=rules, start="4,6x14/24,12x14")
    table = act(owner, act(owner, table, "roll", dice=[2, 1]), "play", play="4/1")
    assert (table["results"][0]["cause"], table["score"]) == ("mother", [0, 2])


@pytest.mark.parametrize(
    ("start", "most"),
    [(None, [3, 3]), ("6x15/6x14", [1, 2]), ("6x14,7/6x15", [2, 2])],
)
def test_a_seat_says_the_most_that_it_could_still_lose(owner, start, most):
    table = open_table(owner, **OWN_DICE, start=start)
    assert [seat["most_to_lose"] for seat in table["seats"]] == most


def test_a_tied_opening_roll_says_when_it_raised_the_cube(owner):
    table = open_table(owner, **OWN_DICE, rules={"automatic_doubles": 1})
    for dice in [3, 3], [4, 4], [3, 1]:
        table = act(owner, table, "roll", dice=dice)
    assert [event["automatic_double"] for event in table["events"]] == [2, None, None]


def test_mistyped_dice_are_taken_back_until_a_play_and_leave_no_trace_in_the_record(owner):
    fresh = open_table(owner, **OWN_DICE, rules={"automatic_doubles": 1})
    assert refusal(take_back(owner, fresh), 409) == "no_throw"
    table = fresh
    for wrong in [3, 3], [1, 3]:
        thrown = act(owner, table, "roll", dice=wrong)
        table = ok(take_back(owner, thrown))
        assert ok(take_back(owner, thrown))["number"] == table["number"]
        assert (table["game"], table["events"][-1]["undoes"]) == (
            fresh["game"],
            thrown["number"] - 1,
        )
    table = act(owner, act(owner, table, "roll", dice=[3, 1]), "play", play="8/5 6/5")
    assert not table["can_take_back"]
    assert refusal(take_back(owner, table), 409) == "no_throw"
    text = owner.get(f"/matches/{table['id']}/file?format=mat").text
    assert "31: 8/5 6/5" in text
    assert "33:" not in text


def test_dice_mistyped_for_the_computer_are_taken_back_with_its_play(owner):
    table = open_table(owner, physical_dice=True, level="beginner", rules={"length": 1})
    table = act(owner, act(owner, table, "roll", dice=[3, 1]), "play", play="8/5 6/5")
    before = wait_for(owner, table, lambda t: "roll" in t["legal"])
    thrown = act(owner, before, "roll", dice=[6, 6])
    played = wait_for(owner, thrown, lambda t: t["game"]["actor"] == 0)
    again = ok(take_back(owner, played))
    assert (again["game"], again["legal"]) == (before["game"], before["legal"])


def test_the_servers_dice_are_never_taken_back(owner):
    table = open_table(owner, opponent="local")
    assert not table["can_take_back"]
    assert refusal(take_back(owner, table), 409) == "no_throw"
    assert refusal(send(owner, table, "take_back"), 422) == "bad_request"


def test_players_and_watchers_hear_how_a_rematch_stands(server):
    friends = Friends(server, rules={"length": 1})
    act(friends.black, friends.table(), "forfeit")

    def offer():
        return f"/tables/{ok(friends.black.post(f'{friends.path}/rematch'))['id']}"

    with friends.socket() as watcher:

        def expect(state, by):
            said = {"state": state, "by": by}.items()
            return hear(watcher, "table", lambda t: said <= (t["rematch"] or {}).items())["rematch"]

        for client, state, by in (friends.white, "declined", 0), (friends.black, "withdrawn", 1):
            path = offer()
            expect("offered", 1)
            assert ok(client.get(path))["rematch_of"] == friends.table()["id"]
            ok(client.delete(path))
            assert expect(state, by)["table_id"] is friends.table()["rematch_id"] is None
        path = offer()
        for client in friends.players:
            ok(client.post(f"{path}/seed", json={"seed": "ab" * 16}))
        key = expect("accepted", 1)["watch_key"]
    assert ok(server.client().get(path, params={"watch": key}))["status"] == "playing"


def test_a_new_name_reaches_open_invitations_but_not_a_name_chosen_for_one(server, owner):
    old = ok(owner.get("/me"))["player"]["name"]
    plain = ok(owner.post("/tables", json={"opponent": "friend"}))
    chosen = ok(owner.post("/tables", json={"opponent": "friend", "names": ["Ace", None]}))
    ok(owner.patch("/me", json={"name": "Renamed"}))
    guest = new_guest(server)
    hosts = [ok(guest.get(f"/invitations/{t['invitation']}"))["host"] for t in (plain, chosen)]
    ok(owner.patch("/me", json={"name": old}))
    assert hosts == ["Renamed", "Ace"]
