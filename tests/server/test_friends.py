import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server.friends import SEEDS, Friends, hear, new_guest, socket_to
from tests.server.playing import act, go_on, ok, refusal, send, some_play, wait_for
from tests.serving import SEED, Server

BOT = Path(__file__).parents[2] / "examples" / "bot.py"
LAST_ROLL = "XGID=-A----------------------a-:0:0:1:00:0:0:0:0:10"
BEARING_OFF = "XGID=-BBB------------------bbb-:0:0:1:00:0:0:0:1:10"


def test_an_invitation_makes_a_stranger_a_player_with_a_seat(server, owner):
    table = ok(owner.post("/tables", json={"opponent": "friend", "names": ["Host", None]}))
    invitation = f"/invitations/{table['invitation']}"
    with server.client() as phone, server.client() as late:
        seen = ok(phone.get(invitation))
        assert (seen["host"], seen["is_open"], seen["table_id"]) == ("Host", True, None)
        asking = {"name": " Zoë\n<b> ", "invitation": table["invitation"]}
        assert ok(phone.post("/players", json=asking))["player"]["name"] == "Zoë <b>"
        seated = ok(phone.post(invitation))
        assert (seated["mine"], seated["status"]) == ([1], "waiting")
        assert ok(phone.post(invitation))["mine"] == [1]
        assert ok(phone.get(invitation))["table_id"] == table["id"]
        assert refusal(late.post("/players", json=asking), 403) == "seat_taken"
    assert refusal(new_guest(server).post(invitation), 403) == "seat_taken"


def test_play_starts_with_the_second_seed_and_a_seed_cannot_be_changed(server, owner):
    table = ok(owner.post("/tables", json={"opponent": "friend"}))
    guest, seed = new_guest(server), f"/tables/{table['id']}/seed"
    ok(guest.post(f"/invitations/{table['invitation']}"))
    ok(owner.post(seed, json={"seed": SEEDS[0]}))
    assert ok(owner.post(seed, json={"seed": SEED}))["status"] == "waiting"
    assert refusal(send(owner, table, "roll"), 409) == "not_started"
    started = ok(guest.post(seed, json={"seed": SEEDS[1]}))
    assert started["game"]["phase"] == "move"
    assert act(guest, started, "forfeit")["dice"]["seeds"] == list(SEEDS)


def test_a_secret_carries_a_player_to_another_device(server):
    friends = Friends(server)
    secret = ok(friends.black.get("/me/secret"))["secret"]
    with server.client() as tablet:
        ok(tablet.post("/session", json={"token": secret}))
        assert friends.table(tablet)["mine"] == [1]


def test_sockets_show_actions_and_who_is_away(server):
    friends = Friends(server)
    mover, table = friends.mover, friends.table()
    side = table["game"]["actor"]
    play = {"type": "play", "steps": some_play(mover, table["game"])}
    with friends.socket(friends.waiter) as other:
        assert not hear(other, "table")["seats"][side]["present"]
        with friends.socket(mover) as own:
            hear(other, "table", lambda t: t["seats"][side]["present"])
            for _ in range(2):
                own.send(json.dumps({"number": table["number"], "action": play}))
                assert hear(own, "ack")["number"] == table["number"]
            seen = hear(other, "table", lambda t: t["events"])
        assert [event["steps"] for event in seen["events"]] == [play["steps"]]
        away = hear(other, "table", lambda t: not t["seats"][side]["present"])
    assert away["number"] == table["number"] + 1


def test_chat_reaches_both_players_and_waits_for_an_absent_one(server):
    friends = Friends(server)
    ok(friends.black.post(f"{friends.path}/chat", json={"text": "<i>hi</i>\u202e'; --\x1b"}))
    with friends.socket(friends.white) as socket:
        line = hear(socket, "chat")["lines"][0]
        assert (line["side"], line["text"]) == (1, "<i>hi</i>'; --")
        ok(friends.white.post(f"{friends.path}/chat", json={"text": "hello"}))
        assert [line["text"] for line in hear(socket, "chat")["lines"]] == ["hello"]


def test_the_next_game_waits_for_both_and_the_ledger_runs_on(server):
    friends = Friends(server, start=LAST_ROLL, rules={"stake": "2.50"})
    friends.go_on()
    over = friends.go_on()
    assert over["ledger"] == ["-2.50"]
    assert act(friends.white, over, "next_game")["seats"][0]["wants_next_game"]
    second = act(friends.black, over, "next_game")
    assert second["game_number"] == 2
    assert act(friends.white, over, "next_game")["number"] == second["number"]
    left = act(friends.black, second, "forfeit")
    assert (left["status"], left["ledger"]) == ("over", ["-2.50", "5.00"])


def test_a_resignation_can_be_refused_and_then_accepted(server):
    friends = Friends(server, rules={"length": 5})
    offered = act(friends.black, friends.table(), "resign")
    assert refusal(send(friends.black, offered, "accept_resignation"), 409) == "out_of_turn"
    refused = act(friends.white, offered, "reject_resignation")
    offered = act(friends.black, refused, "resign", multiple=2)
    assert act(friends.white, offered, "accept_resignation")["score"] == [2, 0]


def test_running_out_of_time_loses_the_match(server):
    friends = Friends(server, rules={"length": 3}, clock={"delay": 0.1, "reserve": 0.05})
    over = wait_for(friends.white, friends.table(), lambda t: t["status"] == "over")
    late = over["game"]["turn"]
    assert (over["winner"], over["clock"]["reserves"][late]) == (1 - late, 0)
    assert (over["events"][-1]["type"], over["events"][-1]["side"]) == ("forfeit", None)


def test_a_pause_takes_both_and_is_not_ended_behind_a_players_back(server):
    friends = Friends(server, clock={})
    assert not friends.pause(friends.white)["clock"]["paused"]
    assert not friends.pause(friends.black, False)["seats"][0]["wants_pause"]
    friends.pause(friends.white)
    paused = friends.pause(friends.black)
    assert (paused["clock"]["paused"], paused["clock"]["running"]) == (True, None)
    assert refusal(send(friends.mover, paused, "play", play=""), 409) == "paused"
    assert friends.pause(friends.white, False)["clock"] == paused["clock"]
    with friends.socket(friends.black) as socket:
        hear(socket, "table")
        assert friends.pause(friends.white, False)["clock"]["running"] == paused["game"]["actor"]


def test_a_rematch_has_new_dice_and_can_be_declined(server):
    friends = Friends(server, rules={"length": 3})
    rematch = f"{friends.path}/rematch"
    assert refusal(friends.black.post(rematch), 409) == "match_unfinished"
    over = act(friends.black, friends.table(), "forfeit")
    assert refusal(friends.black.delete(friends.path), 403) == "shared_match"
    offer = ok(friends.black.post(rematch))
    assert ok(friends.white.post(rematch))["id"] == offer["id"] == friends.table()["rematch_id"]
    assert (offer["status"], offer["settings"]) == ("waiting", over["settings"])
    assert offer["dice"]["commitment"] != over["dice"]["commitment"]
    with socket_to(server, offer, friends.black) as socket:
        hear(socket, "table")
        ok(friends.white.delete(f"/tables/{offer['id']}"))
        assert hear(socket, "refusal")["code"] == "table_closed"
    assert ok(friends.white.post(rematch))["id"] != offer["id"]


def test_both_keep_a_finished_match_and_its_dice_check_out(server, cli, tmp_path):
    friends = Friends(server, start=BEARING_OFF)
    while friends.table()["status"] != "over":
        table = friends.go_on()
    for client, seed in zip(friends.players, SEEDS, strict=True):
        assert table["id"] in [each["id"] for each in ok(client.get("/tables"))]
        file = tmp_path / "match.json"
        file.write_bytes(client.get(f"/matches/{table['id']}/file?format=json").content)
        result = cli("verify", file, "--seed", seed, "--commitment", table["dice"]["commitment"])
        assert result.stdout.startswith("The dice check out"), result.stderr


def test_the_example_bot_plays_a_match(server, owner):
    table = ok(owner.post("/tables", json={"opponent": "friend", "rules": {"length": 1}}))
    table = ok(owner.post(f"/tables/{table['id']}/seed", json={"seed": SEED}))
    command = [sys.executable, BOT, f"{server.url}/#/join/{table['invitation']}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            while table["status"] != "over":
                table = go_on(owner, table)
            said = bot.communicate(timeout=60)[0]
        finally:
            bot.kill()
    assert table["seats"][1]["name"] == "Example bot"
    assert f"--seed {table['dice']['seeds'][1]}" in said
    assert said.endswith("Final score: {}-{}\n".format(*table["score"]))


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("club"), "--club") as running:
        yield running


def test_members_of_a_club_find_each_other_in_the_lobby(club):
    with club.client() as first, club.client() as second:
        assert refusal(first.get("/lobby"), 401) == "unknown_player"
        ok(first.post("/players", json={"name": "First"}))
        ok(second.post("/players", json={"name": "Second"}))
        ok(first.post("/tables", json={"opponent": "friend"}))
        listed = ok(first.post("/tables", json={"opponent": "friend", "listed": True}))
        (entry,) = ok(second.get("/lobby"))
        assert (entry["host"], entry["table_id"]) == ("First", None)
        assert ok(second.post(f"/invitations/{entry['invitation']}"))["id"] == listed["id"]
        assert ok(second.get("/lobby")) == []


def test_a_member_has_a_limited_number_of_unfinished_tables(club):
    member = new_guest(club)
    opened = [ok(member.post("/tables", json={})) for _ in range(20)]
    assert refusal(member.post("/tables", json={}), 429) == "too_many_tables"
    ok(member.delete(f"/tables/{opened[0]['id']}"))
    ok(member.post("/tables", json={}))
