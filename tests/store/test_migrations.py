import importlib
import pkgutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from barpoint import Roll, store
from barpoint.dice.proof import Proof, wrong_rolls
from barpoint.store.actions import ACTION_TYPES
from barpoint.store.database import Database, StorageError
from barpoint.store.players import Players
from barpoint.store.schema import metadata
from barpoint.store.tables import Tables
from barpoint.tables.history import record_of
from barpoint.tables.table import Table

# Written by the release that introduced the format. It is never to be written again.
FORMAT_1 = Path(__file__).with_name("format-1.sql")


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / "barpoint.sqlite")) as connection:
        connection.executescript(script)


def test_the_migrations_give_exactly_the_schema(tmp_path):
    for module in pkgutil.iter_modules(store.__path__, "barpoint.store."):
        importlib.import_module(module.name)
    with closing(Database(tmp_path)) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_data_from_a_newer_release_is_left_alone(tmp_path):
    Database(tmp_path).close()
    run_sql(tmp_path, "UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StorageError, match="newer Barpoint"):
        Database(tmp_path)


def test_the_first_format_opens_whole(tmp_path):
    run_sql(tmp_path, FORMAT_1.read_text(encoding="utf-8"))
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
