"""Real servers on a real PostgreSQL."""

import os
import socket
from contextlib import closing

import pytest

from barpoint import records
from barpoint.server.services import Services
from barpoint.store.backup import back_up
from barpoint.store.database import Database
from barpoint.store.errors import StorageError
from barpoint.store.players import Players
from tests.postgresql import PASSWORD
from tests.released.samples import ANSWERED, install_database, unpacked
from tests.released.test_databases import lost_answers
from tests.server.friends import Friends
from tests.server.playing import eventually, ok, refusal, send, some_play, wait_for
from tests.server.studying import blundered, claim, reviewed, upload
from tests.serving import Server


@pytest.mark.parametrize("revision", ANSWERED)
def test_a_transferred_club_gives_each_player_the_same_answers(tmp_path, postgresql, cli, revision):
    asked, served = unpacked(f"database-{revision}.answers"), ANSWERED[revision]
    path = install_database(tmp_path, revision)
    (tmp_path / "owner-token").write_text("owner-secret")
    done = cli("transfer", postgresql, "--data", tmp_path)
    assert done.stdout.startswith("Copied to postgresql://club@127.0.0.1:"), done.stderr
    path.unlink()
    env = os.environ | {"TZ": "UTC"}
    with Server(tmp_path, "--club", "--database", postgresql, env=env, now=served) as server:
        assert server.token == "owner-secret"
        assert lost_answers(server, [each for each in asked if "path" in each]) == []

        with pytest.raises(StorageError, match="give that as --database"):
            back_up(tmp_path, tmp_path / "stale")
        (restored := tmp_path / "restored").mkdir()
        done = cli("backup", restored / path.name, "--database", postgresql, "--data", tmp_path)
        assert done.returncode == 0, done.stderr
    assert not path.exists()
    assert PASSWORD not in (tmp_path / "hosted-at").read_text()
    with closing(Database(restored)) as database:
        assert Players(database).holding("owner-secret").is_owner


def test_play_and_study_outlast_a_crash_of_the_database(tmp_path, postgresql, postgresql_server):
    with Server(tmp_path, "--database", postgresql) as server, server.client() as monitor:
        friends = Friends(server, clock={"delay": 0, "reserve": 600})
        table, mover, owner = friends.table(), friends.mover, friends.white
        steps = some_play(mover, table["game"])
        postgresql_server.stop()
        try:
            refused = send(mover, table, "play", steps=steps)
            assert refusal(refused, 507) == "storage"
            assert "cannot reach its database, so nothing was saved" in refused.json()["message"]
            stalled = friends.table()
            assert (stalled["number"], stalled["stalled"]) == (table["number"], True)
            unwell = monitor.get("/health")
            assert refusal(unwell, 507) == "storage"
            assert "127.0.0.1" not in refused.text + unwell.text
        finally:
            postgresql_server.start()
        wait_for(mover, stalled, lambda t: t["clock"]["running"] is not None)
        played = ok(send(mover, table, "play", steps=steps))
        eventually(lambda: monitor.get("/health").is_success)
        assert "postgresql://club@127.0.0.1" in server.errors()
        assert PASSWORD not in server.errors()

        match = upload(owner, blundered(players=("A\0nn", "Bob")))
        claim(owner, "A\0nn")
        reviewed(owner, match)
        assert ok(owner.get("/imports"))[0]["players"] == ["A\0nn", "Bob"]
        assert len(ok(owner.get("/progress"))["matches"]) == 1
        assert refusal(owner.get("/tables/%00"), 404) == "no_such_table"
        halved = records.write(blundered(day=2), format="json").replace("Ann", r"\ud800")
        assert refusal(owner.post("/imports", content=halved.encode()), 422)

        server.kill()
        server.start()
        assert friends.table()["events"] == played["events"]


def test_an_unreachable_database_gets_one_line_and_changes_nothing(tmp_path, cli):
    pytest.importorskip("psycopg")
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{held.getsockname()[1]}/club"
        options = "--no-browser", "--port", 0, "--data", tmp_path / "data"
        done = cli("serve", *options, "--database", f"postgresql://club:{PASSWORD}@{place}")
    [line] = done.stderr.splitlines()
    assert line.startswith(f"barpoint: The database postgresql://club@{place} cannot be reached: ")
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (1, "", [])


def test_a_folder_that_is_served_from_its_file_again_is_backed_up_again(tmp_path, postgresql):
    for url in (postgresql, None):
        Services(tmp_path, database_url=url).on_close.close()
    assert back_up(tmp_path, tmp_path / "backup").is_file()
