"""Copying the database while a server goes on using it."""

from __future__ import annotations

import sqlite3
import time
from pathlib import Path

from barpoint.store import files
from barpoint.store.database import FILE_NAME, check
from barpoint.store.errors import StorageError


def back_up(folder: Path, target: Path, *, overwrite: bool = False) -> Path:
    """Write the database as it stands at one moment. The copy appears whole or not at all."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise StorageError("no_data", folder=str(folder))
    if target.is_dir():
        target /= time.strftime("barpoint-%Y%m%d-%H%M%S.sqlite")
    if target.exists() and any(map(target.samefile, folder.glob(f"{FILE_NAME}*"))):
        raise StorageError("same_file", path=str(target))
    if target.exists() and not overwrite:
        raise StorageError("file_exists.backup", path=str(target))
    check(source)  # before it can take the place of a good backup
    try:
        files.copy(source, target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise StorageError(
            "backup_failed", source=str(source), path=str(target), detail=str(cause).lower()
        ) from None
    return target
