"""How much, and how fast, anybody but the owner may ask of the server."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from barpoint.store.players import Player
from barpoint.tables.errors import LimitError

MAX_BODY_BYTES = 64 * 1024
MAX_UPLOAD_BYTES = 32 * 1024 * 1024
MAX_ARRIVING_BYTES = 8 * MAX_UPLOAD_BYTES
UPLOAD_PATH = "/api/v1/imports"
MAX_SOCKET_MESSAGE_BYTES = 4096
MAX_SOCKETS = 4000
MAX_SOCKETS_PER_GUEST = 30
MAX_WATCHERS_PER_TABLE = 100
MAX_WATCHERS = 1000

_KEYS_BEFORE_PRUNING = 20_000


class Allowance:
    """A token bucket for each key: `burst` at once, and `rate` more each second."""

    def __init__(self, code: str, message: str, *, burst: float, rate: float) -> None:
        self._code, self._message = code, message
        self._burst, self._rate = burst, rate
        self._full_again: dict[str, float] = {}

    def spend(self, key: str, cost: float = 1) -> None:
        wait = self._full_again.get(key, 0) - time.monotonic() + (cost - self._burst) / self._rate
        if wait > 0:
            raise LimitError(self._code, self._message, retry_after=round(wait, 1))
        self.owe(key, cost)

    def owe(self, key: str, cost: float) -> None:
        """Charge for something already done, even past the limit."""
        now = time.monotonic()
        if len(self._full_again) > _KEYS_BEFORE_PRUNING:
            self._full_again = {k: at for k, at in list(self._full_again.items()) if at > now}
        self._full_again[key] = max(self._full_again.get(key, now), now) + cost / self._rate


class Meter:
    """Seconds of work that guests may use, each and all together, a few jobs at a time."""

    def __init__(self, code: str, what: str, *, burst: float, rate: float, at_once: int) -> None:
        message = f"You have used your share of {what} for now: try again in a little while."
        self._code, self._at_once = code, at_once
        self._each = Allowance(code, message, burst=burst, rate=rate)
        self._all = Allowance(code, message, burst=5 * burst, rate=5 * rate)
        self._running: Counter[str] = Counter()

    @contextmanager
    def timing(self, player: Player) -> Iterator[None]:
        if player.is_owner:
            yield
            return
        if self._running[player.id] >= self._at_once or self._running.total() >= 8 * self._at_once:
            raise LimitError(self._code, "Earlier requests are still running: wait for them.")
        self._each.spend(player.id, 0)
        self._all.spend("", 0)
        self._running[player.id] += 1
        began = time.monotonic()
        try:
            yield
        finally:
            self._running -= Counter([player.id])
            self._each.owe(player.id, time.monotonic() - began)
            self._all.owe("", time.monotonic() - began)


class Limits:
    def __init__(self) -> None:
        too_fast = "That is too many {} in a short time: wait a moment."
        self.requests = Allowance("too_fast", too_fast.format("requests"), burst=600, rate=50)
        self.strangers = Allowance("too_fast", too_fast.format("requests"), burst=3000, rate=100)
        self.new_players = Allowance(
            "too_fast", too_fast.format("new players"), burst=200, rate=0.1
        )
        self.new_tables = Allowance("too_fast", too_fast.format("new tables"), burst=30, rate=0.1)
        self.chat = Allowance("too_fast", too_fast.format("messages"), burst=10, rate=0.5)
        self.computer = Allowance("too_fast", too_fast.format("moves"), burst=300, rate=3)
        self.engine = Meter("engine_limit", "the engine", burst=120, rate=0.1, at_once=2)
        self.rules = Meter("too_fast", "the server", burst=30, rate=0.2, at_once=8)
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def socket(self, player: Player | None, watchers_at_table: int) -> Iterator[None]:
        """Counts an open connection. Without a player it is a watcher's."""
        key = player.id if player else ""
        if self._sockets.total() >= MAX_SOCKETS:
            raise _too_many("The server has", MAX_SOCKETS)
        if player is None and watchers_at_table >= MAX_WATCHERS_PER_TABLE:
            raise _too_many("This table's watchers have", MAX_WATCHERS_PER_TABLE)
        if player is None and self._sockets[key] >= MAX_WATCHERS:
            raise _too_many("Watchers have", MAX_WATCHERS)
        if player and not player.is_owner and self._sockets[key] >= MAX_SOCKETS_PER_GUEST:
            raise _too_many("You have", MAX_SOCKETS_PER_GUEST)
        self._sockets[key] += 1
        try:
            yield
        finally:
            self._sockets[key] -= 1
            if not self._sockets[key]:
                del self._sockets[key]


def _too_many(who: str, limit: int) -> LimitError:
    message = f"{who} {limit} connections open, which is the limit."
    return LimitError("too_many_connections", message, limit=limit)
