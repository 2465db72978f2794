import json
import os
from contextlib import closing

import pytest

from barpoint import Rescue, Roll
from barpoint.dice.proof import Proof, wrong_rolls
from barpoint.records.native.reader import read_stored
from barpoint.rules.actions import ACTION_NAMES
from barpoint.store.database import Database, check
from barpoint.store.imports import Imports
from barpoint.store.matches import MatchRow
from barpoint.store.players import Players
from barpoint.store.tables import Tables
from barpoint.tables.history import record_of
from barpoint.tables.table import Table
from tests.released.samples import (
    ANSWERED,
    columns_of,
    install_database,
    losses,
    query,
    rows_of,
    unpacked,
)
from tests.server.friends import hear, socket_to
from tests.serving import Server

# When a migration reshapes a table, a query here gives the old rows back from the new tables.
_RESULT = "'$.score', json_array(white_score, black_score), '$.winner', winner"
_SEATED = "JOIN seats ON seats.table_id = own.table_id AND seats.number = seat"
_BEFORE_MATCHES = {
    "tables": f"""
        SELECT id, opener_id, settings, dice_secret, invitation, watch_key, rematch_id, status,
            clock, json_insert(standing, {_RESULT}), created, updated
        FROM tables JOIN matches USING (id) WHERE source = 'table'""",
    "imports": f"""
        SELECT id, player_id, fingerprint,
            json_insert(summary, '$.players', json_array(white_name, black_name),
                '$.variant', variant, '$.length', length, {_RESULT}),
            created, record
        FROM imports JOIN matches USING (id) WHERE source != 'table'""",
    "seats": "SELECT table_id, side, player_id, name, seed FROM seats",
    "actions": f"SELECT own.table_id, own.number, side, action, at FROM actions own LEFT {_SEATED}",
    "chat": f"SELECT own.table_id, own.number, side, text, at FROM chat own {_SEATED}",
    "reviews": """
        SELECT reviews.id, player_id, match_id, iif(source = 'table', match_id, NULL),
            iif(source = 'table', NULL, match_id), fingerprint, engine, reviews.created, figures,
            content
        FROM reviews JOIN matches ON matches.id = match_id""",
}
RESHAPED = {1: _BEFORE_MATCHES, 2: _BEFORE_MATCHES, 8: {}}
TABLES = {1: 6, 2: 10, 8: 29}

# Worked out for each answer and not stored, so a release may correct them. Other tests hold them.
DERIVED = frozenset(
    {
        *("message", "legal", "present", "host_present", "running", "is_stale", "can_look_deeper"),
        *("next_due", "ready", "unreviewed", "weakest", "recent_pr", "pr"),
    }
)


def test_the_first_format_opens_whole(tmp_path):
    install_database(tmp_path, 1)
    with closing(Database(tmp_path)) as database:
        guest, tables = Players(database).holding("guest-secret"), Tables(database)
        stored = [tables.load(row.id) for row in tables.of_player(guest.id)]
    opened = [Table.load(row, actions) for row, actions, *_ in stored]
    assert guest.name == "Gäst"
    assert [table.status for table in opened] == ["playing", "over", "over"]
    for table in opened:
        assert table.match.score == table.row.match.score
        assert table.stamped().row.standing["position"] == table.row.standing["position"]
    assert {type(row.action) for _, rows, *_ in stored for row in rows} == {*ACTION_NAMES} - {
        Rescue
    }

    timed, _, session = opened
    assert (timed.paused, stored[0][2][0].text) == (True, "Back in five")
    assert list(timed.clock.reserves) == timed.row.clock["reserves"] != [600, 600]
    assert str(session.match.ledger(0)[-1]) == "4.25"
    proof = Proof.from_json(record_of(session).extras["dice"])
    rolls = [(e.before.game, e.action) for e in session.events() if isinstance(e.action, Roll)]
    assert rolls
    assert list(wrong_rolls(proof, rolls)) == []


def as_values(rows):
    """With each JSON object read, since the order of its keys means nothing."""

    def read(cell):
        is_object = isinstance(cell, str) and cell.startswith('{"')
        return json.dumps(json.loads(cell), sort_keys=True) if is_object else cell

    return {
        table: sorted(([*map(read, row)] for row in each), key=repr) for table, each in rows.items()
    }


@pytest.mark.parametrize("revision", RESHAPED)
def test_every_row_is_kept(tmp_path, revision):
    path = install_database(tmp_path, revision)
    columns, reshaped = columns_of(path), RESHAPED[revision]
    then = rows_of(path, columns)
    assert len(then) == TABLES[revision]
    assert revision == 1 or all(then.values())
    Database(tmp_path).close()
    now = rows_of(path, {table: columns[table] for table in columns.keys() - reshaped.keys()})
    now |= {table: query(path, reshaped[table]) for table in columns.keys() & reshaped.keys()}
    assert as_values(now) == as_values(then)
    assert query(path, "PRAGMA foreign_key_check") == []
    check(path)


@pytest.mark.parametrize("revision", [1, 2])
def test_each_match_is_listed_as_it_would_be_if_it_were_stored_today(tmp_path, revision):
    path = install_database(tmp_path, revision)
    with closing(Database(tmp_path)) as database:
        tables, imports = Tables(database), Imports(database)
        for (table_id,) in query(path, "SELECT id FROM tables"):
            row, actions, *_ = tables.load(table_id)
            table = Table.load(row, actions)
            today, rules = table.stamped().row, table.match.rules
            assert (row.match, row.standing) == (today.match, today.standing)
            assert (row.match.variant, row.match.length) == (rules.variant.name, rules.length)
            assert (row.match.closed is not None) == table.match.is_over
            computers = [seat.name for seat in row.seats if seat.kind == "computer"]
            level = table.settings.level
            assert computers == ([f"Barpoint {level.title()}"] if level else [])
        for (player_id,) in query(path, "SELECT id FROM players"):
            for match, summary in imports.of_player(player_id):
                today = MatchRow.imported(
                    match.id, read_stored(imports.record(player_id, match.id))
                )
                assert match == today._replace(created=match.created, closed=match.created)
                assert not summary.keys() & {"players", "variant", "length", "score", "winner"}


def lost_answers(server, asked):
    """Asks each question again, as the player who asked it then."""
    lost = []
    with server.client() as client:
        for then in asked:
            client.headers["Authorization"] = f"Bearer {then['secret']}"
            if "socket" in then:
                with socket_to(server, {"id": then["socket"]}, client) as socket:
                    now = {"answer": hear(socket, "chat")}
            else:
                response = client.get(then["path"])
                now = {"status": response.status_code, "answer": response.json()}
            lost += losses(then, then | now, DERIVED, then.get("path", "chat"))
    return lost


@pytest.mark.parametrize(("revision", "answers"), [(2, 168), (8, 64)])
def test_each_player_gets_the_same_answers(tmp_path, revision, answers):
    asked = unpacked(f"database-{revision}.answers")
    install_database(tmp_path, revision)
    (tmp_path / "owner-token").write_text("owner-secret")
    env = os.environ | {"TZ": "UTC"}
    with Server(tmp_path, "--club", env=env, now=ANSWERED[revision]) as server:
        lost = lost_answers(server, asked)
    assert len(asked) == answers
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
