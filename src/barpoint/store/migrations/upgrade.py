"""Bringing a database up to date, wholly or not at all."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from barpoint.store import files
from barpoint.store.errors import StorageError

SCRIPTS = Path(__file__).parent


def upgrade(engine: Engine, path: Path) -> None:
    config = Config()
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    with engine.begin() as connection:
        found = MigrationContext.configure(connection).get_current_revision()
    if found == scripts.get_current_head():
        return
    if found is not None:
        if found not in {script.revision for script in scripts.walk_revisions()}:
            raise StorageError("newer_data", path=str(path))
        _keep_copy(path, path.with_name(f"before-upgrade-from-{found}.sqlite"))
    with closing(engine.connect()) as connection:
        # To alter a table, Alembic drops it and makes it anew, and with the keys on that drop
        # deletes every row that refers to it. The setting cannot change inside a transaction.
        connection.detach()  # so that the pool never hands it out again
        connection.connection.cursor().execute("PRAGMA foreign_keys = OFF")
        with connection.begin():
            orphans = _count_orphans(connection)
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            if _count_orphans(connection) > orphans:
                raise StorageError("upgrade_failed", path=str(path))


def _keep_copy(path: Path, copy: Path) -> None:
    try:
        files.copy(path, copy)
    except (OSError, sqlite3.Error) as error:
        detail = str(error.strerror if isinstance(error, OSError) else error).lower()
        raise StorageError("upgrade_failed.copy", path=str(path), detail=detail) from None


def _count_orphans(connection: Connection) -> int:
    return len(connection.exec_driver_sql("PRAGMA foreign_key_check").all())
