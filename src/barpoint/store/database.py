"""Opening the database, and transactions that fail with a sentence."""

from __future__ import annotations

import secrets
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from barpoint.rules.errors import caused_by
from barpoint.store import files
from barpoint.store.errors import StorageError
from barpoint.store.migrations.upgrade import upgrade

FILE_NAME = "barpoint.sqlite"

# A quota or a limit on file size reaches SQLite as a failed write, not as a full disk.
_NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
# Without `fullfsync`, macOS leaves a write in the drive's cache, where a power cut loses it.
_SETTINGS = ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON")


def default_folder() -> Path:
    return user_data_path("barpoint", appauthor=False)


def new_id() -> str:
    return secrets.token_hex(8)


def check(path: Path, *, in_values: bool = True) -> None:
    """Read the whole file, and refuse it if it is damaged."""
    try:
        damage = files.find_damage(path, in_values=in_values)
    except (OSError, sqlite3.Error) as error:
        raise StorageError("storage.unreadable", path=str(path), detail=str(error)) from error
    if damage:
        raise StorageError("damaged.file", path=str(path), detail=damage)


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave out schema changes, so `_begin` starts them instead.
    connection.isolation_level = None
    for setting in _SETTINGS:
        connection.execute(f"PRAGMA {setting}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


class Database:
    """The database in a data folder, created or brought up to date on opening."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        # Writing to broken pages spreads the damage. One spoilt value harms only its own match.
        if self.path.exists():
            check(self.path, in_values=False)
        self.engine = create_engine(URL.create("sqlite", database=str(self.path)), pool_size=8)
        self._one_writer = threading.Lock()
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)
        self._migrate()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise _explain(error) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on the disk when the block ends."""
        with self._one_writer, self.reading() as connection:
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self) -> None:
        try:
            upgrade(self.engine, self.path)
        except StorageError:
            self.close()
            raise
        except DBAPIError as error:
            self.close()
            explained = _explain(error)
            facts = caused_by(explained, path=str(self.path))
            raise StorageError(f"{explained.code}.opening", **facts) from error


def _explain(error: DBAPIError) -> StorageError:
    code = getattr(error.orig, "sqlite_errorcode", None)
    if code in _NO_ROOM:
        return StorageError("disk_full", is_certain=code == sqlite3.SQLITE_FULL)
    if files.is_damage(error.orig):
        return StorageError("damaged")
    return StorageError("storage", detail=str(error.orig))
