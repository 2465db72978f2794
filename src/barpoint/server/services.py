"""Everything that the routes of one server share."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

from filelock import FileLock, Timeout

from barpoint.server.limits import Limits
from barpoint.server.matches import stored_match
from barpoint.server.sessions import Sessions
from barpoint.store.database import Database
from barpoint.store.errors import StorageError
from barpoint.store.imports import Imports
from barpoint.store.players import Players, new_secret
from barpoint.store.tables import Tables
from barpoint.study.desk import Desk
from barpoint.tables.computer import Computer
from barpoint.tables.registry import TableRegistry

TOKEN_FILE = "owner-token"

Part = TypeVar("Part")


class Services:
    """Opens a data folder for one server at a time."""

    def __init__(
        self,
        folder: Path,
        *,
        club: bool = False,
        public_url: str | None = None,
        network_url: str | None = None,
    ) -> None:
        self.club = club
        self.public_url = public_url
        self.network_url = network_url  # a guess, for when no public one is given
        self.on_close = ExitStack()
        self.owner_token = self._claim(folder)
        self.database = Database(folder)
        self.on_close.callback(self.database.close)
        self.players = Players(self.database)
        self.owner_id = self.players.owner(self.owner_token).id
        self.imports = Imports(self.database)
        self.limits = Limits()
        self.sessions = Sessions()
        self.computer = Computer()
        self.on_close.callback(self.computer.close)
        self.tables = TableRegistry(Tables(self.database), self.computer)
        self.on_close.callback(self.tables.close)
        self.stored_match = partial(stored_match, self.imports, self.tables, self.limits)
        self.study = Desk(self.database, self.stored_match, self.limits.engine)
        self.on_close.callback(self.study.jobs.close)
        self._parts: dict[object, object] = {}

    def part(self, make: Callable[[Services], Part]) -> Part:
        """This server's one `make(self)`, built when it is first needed."""
        if make not in self._parts:
            self._parts.setdefault(make, make(self))
        return cast(Part, self._parts[make])

    def _claim(self, folder: Path) -> str:
        """Lock the folder, and read the owner's token from it or write a new one."""
        token_file = folder / TOKEN_FILE
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.on_close.enter_context(FileLock(folder / "lock", timeout=2, thread_local=False))
            token_file.touch(mode=0o600)
            if not token_file.stat().st_size:
                token_file.write_text(new_secret(), encoding="ascii")
            return token_file.read_text(encoding="ascii", errors="ignore").strip()
        except Timeout:
            raise StorageError("folder_in_use", folder=str(folder)) from None
        except OSError as error:
            detail = None if folder.is_file() else str(error.strerror).lower()
            raise StorageError("folder_unwritable", folder=str(folder), detail=detail) from None
