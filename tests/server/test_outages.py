"""A killed server, a full disk, and a backup."""

import shutil
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.server.friends import Friends, hear
from tests.server.playing import ok, refusal, send, some_play, wait_for
from tests.serving import Server


def test_after_a_restart_friends_go_on_with_the_time_that_they_had(tmp_path):
    with Server(tmp_path) as server:
        friends = Friends(server, clock={"delay": 0, "reserve": 600})
        for _ in range(5):
            before = friends.go_on()
        ok(friends.white.post(f"{friends.path}/chat", json={"text": "brb"}))
        server.kill()
        server.start()
        actor, after = before["game"]["actor"], friends.table()
        assert (after["game"], after["events"]) == (before["game"], before["events"])
        assert after["clock"]["running"] is None
        assert after["clock"]["reserves"][1 - actor] == before["clock"]["reserves"][1 - actor] < 600
        assert before["clock"]["reserves"][actor] <= after["clock"]["reserves"][actor] < 600
        with friends.socket(friends.mover) as socket:
            assert hear(socket, "table")["clock"]["running"] == actor
            assert hear(socket, "chat")["lines"][0]["text"] == "brb"
        assert friends.go_on()["number"] == before["number"] + 1
        if sys.platform != "win32":  # where Ctrl-C cannot be sent to one process
            with friends.socket(friends.black):
                server.process.send_signal(signal.SIGINT)
                assert server.process.wait(timeout=120) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="sets a limit on a running process")
def test_a_full_disk_refuses_the_action_and_the_match_goes_on_once_there_is_room(tmp_path):
    with Server(tmp_path) as server:
        friends = Friends(server, clock={"delay": 0, "reserve": 600})
        table, mover = friends.table(), friends.mover
        steps = some_play(mover, table["game"])
        wait_for(mover, table, lambda _: ok(mover.get("/me"))["engine_ready"])
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        room = (tmp_path / "barpoint.sqlite-wal").stat().st_size
        process.rlimit(psutil.RLIMIT_FSIZE, (room, usual[1]))

        refused = send(mover, table, "play", steps=steps)
        assert refusal(refused, 507) == "disk_full"
        assert "nothing was saved: try again once there is room" in refused.json()["message"]
        stalled = friends.table()
        assert (stalled["number"], stalled["stalled"]) == (table["number"], True)
        assert refusal(mover.post(f"{friends.path}/chat", json={"text": "?"}), 507) == "disk_full"
        time.sleep(0.1)
        assert friends.table()["clock"] == stalled["clock"]

        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        wait_for(mover, stalled, lambda t: t["clock"]["running"] is not None)
        played = ok(send(mover, table, "play", steps=steps))
        server.kill()
        server.start()
        assert friends.table()["events"] == played["events"]


def test_a_backup_taken_in_mid_play_restores_the_matches_and_their_players(server, cli, tmp_path):
    friends, copy = Friends(server), tmp_path / "copy.sqlite"
    before = friends.go_on()
    with ThreadPoolExecutor(1) as pool:
        backup = pool.submit(cli, "backup", copy, "--data", server.folder)
        while not backup.done() and friends.table()["game"]["result"] is None:
            friends.go_on()
    assert backup.result().stdout == f"Backed up to {copy}\n"
    events = ok(friends.black.get(f"{friends.path}/events"))
    (tmp_path / "restored").mkdir()
    shutil.copy(copy, tmp_path / "restored" / "barpoint.sqlite")
    with Server(tmp_path / "restored") as restored:
        guest = restored.client()
        guest.headers = friends.black.headers
        kept = ok(guest.get(f"{friends.path}/events"))
        assert friends.table(restored.owner())["mine"] == [0]
    assert len(kept) >= before["number"]
    assert kept == events[: len(kept)]


@pytest.mark.skipif(sys.platform == "win32", reason="freezes a process by a signal")
def test_nobody_is_charged_for_the_time_that_the_server_was_frozen(server):
    began, frozen = time.monotonic(), 1.5
    friends = Friends(server, clock={"delay": 0, "reserve": 600})
    table, mover = friends.table(), friends.mover
    steps = some_play(mover, table["game"])
    server.process.send_signal(signal.SIGSTOP)
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(send, mover, table, "play", steps=steps)
        time.sleep(frozen)
        server.process.send_signal(signal.SIGCONT)
    charged = 600 - ok(answer.result())["clock"]["reserves"][table["game"]["actor"]]
    assert charged <= time.monotonic() - began - frozen
