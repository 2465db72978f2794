import importlib
import pkgutil
import shutil
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from barpoint import store
from barpoint.store.database import Database, StorageError
from barpoint.store.migrations import upgrade
from barpoint.store.schema import metadata
from tests.released.samples import columns_of, install_database, query, rows_of, run_sql

NEXT_REVISION = """
from alembic import op

revision, down_revision = "next", {head!r}

def upgrade():
    for table in {tables!r}:
        with op.batch_alter_table(table, recreate="always"):
            pass
    op.execute({statement!r})
"""


@pytest.fixture
def path(tmp_path):
    """A full database, up to date and closed."""
    path = install_database(tmp_path / "data")
    Database(path.parent).close()
    for copy in path.parent.glob("before-upgrade-*"):
        copy.unlink()
    return path


@pytest.fixture
def add_revision(path, tmp_path, monkeypatch):
    """Adds a revision that rebuilds every table, as altering a column does, and runs some SQL."""

    def add(statement="SELECT 1"):
        scripts = shutil.copytree(upgrade.SCRIPTS, tmp_path / "100% scripts")
        text = NEXT_REVISION.format(
            head=revision_of(path), tables=[*columns_of(path)], statement=statement
        )
        (scripts / "versions" / "next.py").write_text(text)
        monkeypatch.setattr(upgrade, "SCRIPTS", scripts)

    return add


def revision_of(path):
    return query(path, "SELECT version_num FROM alembic_version")[0][0]


def content(path):
    return revision_of(path), rows_of(path, columns_of(path))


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


def test_rebuilding_every_table_loses_no_row_and_leaves_a_copy(path, add_revision):
    revision, rows = content(path)
    add_revision()
    with closing(Database(path.parent)) as database:
        assert content(path) == ("next", rows)
        with database.writing() as connection:
            connection.exec_driver_sql("DELETE FROM tables")
    assert query(path, "SELECT * FROM actions") == [], "the keys hold again afterwards"
    assert content(path.with_name(f"before-upgrade-from-{revision}.sqlite")) == (revision, rows)


@pytest.mark.parametrize(
    ("statement", "code"),
    [("DELETE FROM tables WHERE status = 'over'", "upgrade_failed"), ("DROP TABLE no", "storage")],
)
def test_a_migration_that_goes_wrong_changes_nothing(path, add_revision, statement, code):
    before = content(path)
    add_revision(statement)
    with pytest.raises(StorageError) as refused:
        Database(path.parent)
    assert refused.value.code == code
    assert content(path) == before


def test_rows_that_were_orphans_already_do_not_stop_an_upgrade(path, add_revision):
    run_sql(path.parent, "DELETE FROM tables WHERE status = 'over'")
    add_revision()
    Database(path.parent).close()
    assert revision_of(path) == "next"


def test_nothing_is_upgraded_without_a_copy(path, add_revision):
    before = content(path)
    path.with_name(f"before-upgrade-from-{before[0]}.sqlite").mkdir()
    add_revision()
    with pytest.raises(StorageError, match="could not be copied first"):
        Database(path.parent)
    assert content(path) == before


def test_a_new_or_current_database_is_not_copied(tmp_path):
    for _ in range(2):
        Database(tmp_path).close()
    assert [each.name for each in tmp_path.iterdir()] == ["barpoint.sqlite"]
