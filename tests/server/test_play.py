import pytest

from tests.server.playing import act, go_on, ok, open_table, play_out, refusal, send, turn, wait_for
from tests.serving import Server

LAST_ROLL = "XGID=-A----------------------a-:0:0:1:00:0:0:0:0:10"


def by_hand(client, **settings):
    return open_table(client, opponent="local", physical_dice=True, **settings)


def test_a_whole_match_against_the_computer(owner):
    table = play_out(owner, open_table(owner, rules={"length": 3}))
    assert table["score"][table["winner"]] >= 3
    assert sum(result["points"] for result in table["results"]) == sum(table["score"])
    listed = next(each for each in ok(owner.get("/tables")) if each["id"] == table["id"])
    assert (listed["status"], listed["score"]) == ("over", table["score"])
    assert refusal(send(owner, table, "roll"), 409) == "match_over"


def test_the_secret_of_the_dice_stays_hidden_until_the_end(owner):
    table = open_table(owner, opponent="local", rules={"length": 1})
    assert (table["dice"]["secret"], table["dice"]["seeds"]) == (None, None)
    assert act(owner, table, "forfeit")["dice"]["secret"]


def test_a_player_cannot_choose_the_servers_dice(owner):
    table = go_on(owner, open_table(owner, opponent="local"))
    assert refusal(send(owner, table, "roll", dice=[6, 6]), 403) == "server_rolls"


def test_physical_dice_are_thrown_for_the_computer_too(owner):
    table = act(owner, open_table(owner, physical_dice=True), "roll", dice=[3, 1])
    table = act(owner, table, "play", play="8/5 6/5")
    table = wait_for(owner, table, lambda t: "roll" in t["legal"])
    table = act(owner, table, "roll", dice=[4, 2])
    table = wait_for(owner, table, lambda t: t["game"]["actor"] == 0)
    assert table["events"][-1]["notation"] == "8/4 6/4"


def test_a_hint_ranks_plays_and_judges_the_cube(owner):
    table = act(owner, by_hand(owner), "roll", dice=[3, 1])
    assert ok(owner.get(f"/tables/{table['id']}/hint"))["plays"][0]["notation"] == "8/5 6/5"
    table = act(owner, table, "play", play="8/5 6/5")
    hint = ok(owner.get(f"/tables/{table['id']}/hint"))
    assert (hint["action"], hint["cube"]["double"], hint["cube"]["take"]) == ("roll", False, True)


def test_an_action_sent_twice_counts_once(owner):
    rolled = act(owner, by_hand(owner), "roll", dice=[3, 1])
    first = act(owner, rolled, "play", play="8/5 6/5")
    assert act(owner, rolled, "play", play="6/5 8/5") == first
    assert refusal(send(owner, rolled, "play", play="24/20"), 409) == "stale_action"
    assert refusal(send(owner, {**first, "number": 99}, "double"), 409) == "stale_action"


@pytest.mark.parametrize(
    ("kind", "details", "status", "code"),
    [
        ("play", {"play": "8/5"}, 409, "play_both"),
        ("play", {"play": "13/12 13/10"}, 409, "blocked"),
        ("play", {"play": "banana"}, 422, "play_text"),
        ("play", {"steps": [{"origin": 24, "target": 1, "die": 3}]}, 409, "wrong_distance"),
        ("play", {"steps": [{"origin": 99, "target": 1}]}, 422, "bad_request"),
        ("play", {"play": "8/5 6/5", "side": 1}, 409, "out_of_turn"),
        ("roll", {"dice": [6, 6]}, 409, "wrong_phase"),
        ("double", {}, 409, "wrong_phase"),
        ("resign", {"multiple": 9}, 409, "resign_value"),
        ("next_game", {}, 409, "game_unfinished"),
        ("cheat", {}, 422, "bad_request"),
    ],
)
def test_a_refused_action_changes_nothing(owner, kind, details, status, code):
    table = act(owner, by_hand(owner), "roll", dice=[3, 1])
    assert refusal(send(owner, table, kind, **details), status) == code
    assert ok(owner.get(f"/tables/{table['id']}")) == table


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"rules": {"variant": "chess"}}, "unknown_variant"),
        ({"rules": {"length": 1000}}, "match_length"),
        ({"rules": {"length": 5, "jacoby": True}}, "money_option"),
        ({"rules": {"stake": "NaN"}}, "bad_request"),
        ({"level": "wizard"}, "unknown_level"),
        ({"start": "nonsense"}, "id_length"),
        ({"opponent": "friend", "physical_dice": True}, "physical_dice"),
        ({"names": ["\n", "x"]}, "bad_request"),
        ({"lenght": 3}, "bad_request"),
    ],
)
def test_a_table_that_makes_no_sense_is_not_opened(owner, settings, code):
    before = ok(owner.get("/tables"))
    assert refusal(owner.post("/tables", json=settings), 422) == code
    assert len(ok(owner.get("/tables"))) == len(before)


def test_a_money_session_keeps_a_ledger(owner):
    table = by_hand(owner, start=LAST_ROLL, rules={"stake": "0.25"})
    table = act(owner, act(owner, table, "double"), "take")
    table = act(owner, act(owner, table, "roll", dice=[2, 1]), "play", play="1/off")
    assert table["ledger"] == ["-0.50"]
    assert table["events"][-1]["result"]["points"] == 2
    assert act(owner, table, "end_session")["status"] == "over"


def test_gestures_build_a_play(owner):
    game = act(owner, by_hand(owner), "roll", dice=[6, 1])["game"]
    clicked = ok(turn(owner, game, type="click", origin=6, order=[6, 1]))
    assert (clicked["notation"], clicked["left"], clicked["complete"]) == ("6/5", [6], False)
    assert ok(turn(owner, game, type="make_point", point=7))["notation"] == "13/7 8/7"
    assert ok(turn(owner, game, type="drag", origin=13, target=6))["complete"]
    assert ok(turn(owner, game, type="text", text="24/18 6/5"))["notation"] == "24/18 6/5"
    targets = {each["target"] for each in ok(turn(owner, game))["landings"] if each["origin"] == 13}
    assert targets == {7, 6}
    assert refusal(turn(owner, game, type="drag", origin=13, target=12), 409) == "blocked"
    assert refusal(turn(owner, game, type="bear_off"), 409) == "not_home"


def test_matches_go_on_where_they_stood_after_the_server_is_killed(tmp_path):
    with Server(tmp_path) as server:
        with server.owner() as client:
            games = ({"variant": name} for name in ("plakoto", "acey-deucey", "tabula"))
            tables = [open_table(client, opponent="local", rules=rules) for rules in games]
            for _ in range(20):
                tables = [go_on(client, table) for table in tables]
        server.kill()
        server.start()
        with server.owner() as client:
            for table in tables:
                assert ok(client.get(f"/tables/{table['id']}")) == table
                assert go_on(client, table)["number"] > table["number"]


def test_a_deleted_match_is_gone(owner):
    table = by_hand(owner)
    ok(owner.delete(f"/tables/{table['id']}"))
    assert refusal(owner.get(f"/tables/{table['id']}"), 404) == "no_such_table"
