import gzip
import json
import os
from contextlib import closing

from barpoint import Roll
from barpoint.dice.proof import Proof, wrong_rolls
from barpoint.store.actions import ACTION_TYPES
from barpoint.store.database import Database, check
from barpoint.store.players import Players
from barpoint.store.tables import Tables
from barpoint.tables.history import record_of
from barpoint.tables.table import Table
from tests.released.samples import (
    SAMPLES,
    columns_of,
    install_database,
    losses,
    query,
    rows_of,
    run_sql,
)
from tests.server.friends import hear, socket_to
from tests.serving import Server

# When a migration reshapes a table, a query here gives the old rows back from the new tables.
RESHAPED = {}

# Worked out for each answer and not stored, so a release may correct them. Other tests hold them.
DERIVED = frozenset(
    {
        *("message", "legal", "present", "host_present", "running", "is_stale", "can_look_deeper"),
        *("next_due", "ready", "unreviewed", "weakest", "recent_pr", "pr"),
    }
)


def test_the_first_format_opens_whole(tmp_path):
    run_sql(tmp_path, (SAMPLES / "database-1.sql").read_text(encoding="utf-8"))
    with closing(Database(tmp_path)) as database:
        guest, tables = Players(database).holding("guest-secret"), Tables(database)
        stored = [tables.load(row.id) for row in tables.of_player(guest.id)]
    opened = [Table.load(row, actions) for row, actions, _ in stored]
    assert guest.name == "Gäst"
    assert [table.status for table in opened] == ["playing", "over", "over"]
    for table in opened:
        assert list(table.match.score) == table.row.standing["score"]
        assert table.stamped().row.standing["position"] == table.row.standing["position"]
    assert {type(row.action) for _, rows, _ in stored for row in rows} == {*ACTION_TYPES.values()}

    timed, _, session = opened
    assert (timed.paused, stored[0][2][0].text) == (True, "Back in five")
    assert list(timed.clock.reserves) == timed.row.clock["reserves"] != [600, 600]
    assert str(session.match.ledger(0)[-1]) == "4.25"
    proof = Proof.from_json(record_of(session).extras["dice"])
    rolls = [(e.before.game, e.action) for e in session.events() if isinstance(e.action, Roll)]
    assert rolls
    assert list(wrong_rolls(proof, rolls)) == []


def test_the_second_format_keeps_every_row(tmp_path):
    path = install_database(tmp_path)
    columns = columns_of(path)
    then = rows_of(path, columns)
    assert len(then) == 10
    assert all(then.values())
    Database(tmp_path).close()
    now = rows_of(path, {table: columns[table] for table in columns.keys() - RESHAPED.keys()})
    now |= {table: sorted(query(path, rows), key=repr) for table, rows in RESHAPED.items()}
    assert now == then
    assert query(path, "PRAGMA foreign_key_check") == []
    check(path)


def test_the_second_format_gives_each_player_the_same_answers(tmp_path):
    asked = json.loads(gzip.decompress((SAMPLES / "database-2.answers.json.gz").read_bytes()))
    install_database(tmp_path)
    (tmp_path / "owner-token").write_text("owner-secret")
    lost = []
    with (
        Server(tmp_path, "--club", env=os.environ | {"TZ": "UTC"}) as server,
        server.client() as client,
    ):
        for then in asked:
            client.headers["Authorization"] = f"Bearer {then['secret']}"
            if "socket" in then:
                with socket_to(server, {"id": then["socket"]}, client) as socket:
                    now = {"answer": hear(socket, "chat")}
            else:
                response = client.get(then["path"])
                now = {"status": response.status_code, "answer": response.json()}
            lost += losses(then, then | now, DERIVED, then.get("path", "chat"))
    assert len(asked) > 100
    assert lost == []


def test_the_comparison_sees_a_loss_and_allows_an_addition():
    then = {"seats": [{"name": "White", "seed": "ab"}], "events": [1, 2]}
    assert not list(losses(then, then | {"more": 1}))
    now = {"seats": [{"name": "Black"}], "events": [1]}
    assert sorted(losses(then, now)) == [
        ".events was [1, 2] and is [1]",
        ".seats[0].name was 'White' and is 'Black'",
        ".seats[0].seed is gone",
    ]
