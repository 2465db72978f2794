import time
from contextlib import closing

import pytest

from barpoint import engine
from barpoint.store.backup import back_up
from barpoint.store.database import Database, check
from barpoint.store.errors import StorageError
from barpoint.tables.computer import Computer
from tests.released.samples import install_database, query, run_sql
from tests.server.playing import refusal
from tests.serving import Server

PAGE = 4096


def overwrite(path, offset, content):
    with path.open("rb+") as file:
        file.seek(offset)
        file.write(content)


def cut_to(size):
    return lambda path: path.write_bytes(path.read_bytes()[:size])


def zero_the_chat(path):
    [(page,)] = query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'chat'")
    overwrite(path, (page - 1) * PAGE, bytes(PAGE))


def change_an_index(path):
    [(page,)] = query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'ix_tables_status'")
    overwrite(path, path.read_bytes().index(b"over", (page - 1) * PAGE), b"OVER")


def spoil(column, table):
    def damage(path):
        [(value,)] = query(path, f"SELECT CAST({column} AS BLOB) FROM {table} LIMIT 1")
        content, start = path.read_bytes(), value[-24:]
        assert start in content
        path.write_bytes(content.replace(start, b"\xff" * len(start)))

    return damage


IN_PAGES = [*map(cut_to, (0, 1, 100, PAGE, 20 * PAGE, -PAGE)), zero_the_chat, change_an_index]
IN_VALUES = [spoil("content", "reviews"), spoil("record", "imports"), spoil("action", "actions")]


@pytest.fixture
def path(tmp_path):
    return install_database(tmp_path / "data")


@pytest.mark.parametrize("damage", IN_PAGES + IN_VALUES)
def test_a_damaged_database_never_replaces_a_good_backup(path, tmp_path, damage):
    backup = back_up(path.parent, tmp_path / "backup.sqlite")
    good = backup.read_bytes()
    damage(path)
    with pytest.raises(StorageError, match="is damaged"):
        back_up(path.parent, backup, overwrite=True)
    assert backup.read_bytes() == good


@pytest.mark.parametrize("damage", IN_PAGES)
def test_broken_pages_are_named_and_left_as_they_are(path, damage):
    damage(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=r"barpoint\.sqlite is damaged .*restore a backup"):
        Database(path.parent)
    assert path.read_bytes() == before


def test_the_log_of_an_emptied_database_is_kept(path):
    path.write_bytes(b"")
    log = path.with_name("barpoint.sqlite-wal")
    log.write_text("the latest moves")
    with pytest.raises(StorageError, match="it is empty"):
        Database(path.parent)
    assert log.read_text() == "the latest moves"


def test_a_value_that_only_python_reads_is_no_damage(path):
    run_sql(path.parent, """UPDATE reviews SET figures = '{"luck": NaN}'""")
    check(path)


@pytest.mark.parametrize("damage", [zero_the_chat, IN_VALUES[0]])
def test_health_notices_damage_under_a_running_server(path, damage):
    Database(path.parent).close()
    with Server(path.parent) as server, server.client() as monitor:
        damage(path)
        for _ in range(1200):
            if not (answer := monitor.get("/health")).is_success:
                break
            time.sleep(0.1)
        assert refusal(answer, 507) == "damaged"
        assert str(path) in server.errors()
        assert str(path.parent) not in answer.text


def test_an_engine_that_fails_to_start_is_not_ready(monkeypatch):
    monkeypatch.setattr(engine, "warm_up", lambda: 1 / 0)
    with closing(Computer()) as computer:
        computer.warm_up()
        computer._warm.wait()
        assert (computer.is_ready, computer.failure.code) == (False, "engine_failed")


def test_every_write_is_flushed_through_the_drives_cache(tmp_path):
    with closing(Database(tmp_path)) as database, database.reading() as connection:
        names = "synchronous", "fullfsync"
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == [2, 1]
