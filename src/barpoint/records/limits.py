"""The limits on a file that comes in, and the refusals past them."""

from __future__ import annotations

from dataclasses import dataclass

from barpoint.rules.errors import InvalidError

MEGABYTE = 1 << 20
MAX_FILE_BYTES = 32 * MEGABYTE
MAX_UNPACKED_BYTES = 128 * MEGABYTE
MAX_SGF_DEPTH = 1000
MAX_GAMES = 2000
MAX_ENTRIES = 250_000
MAX_BAD_PLAYS = 300  # in a match
MAX_BAD_PLAYS_IN_FILE = 1500
MAX_MOVES = 30
MAX_COMMENT = 100_000  # characters
MAX_SET_UPS = 20_000
MAX_POSITIONS_TEXT = 4_000_000  # characters
# Of a file of lines, or one field of any other. Text is copied as it is read, and a single
# emoji makes every character take four bytes.
MAX_TEXT = 8_000_000


@dataclass
class Usage:
    """What a file's matches have used of its limits."""

    games: int = 0
    entries: int = 0
    bad_plays: int = 0
    set_ups: int = 0

    def check(self, games: int, entries: int) -> None:
        if self.games + games > MAX_GAMES:
            raise too_many("games", MAX_GAMES)
        if self.entries + entries > MAX_ENTRIES:
            raise too_many("entries", MAX_ENTRIES)


def too_many(what: str, limit: int) -> InvalidError:
    return InvalidError("too_many", what=what, limit=limit)


def too_large(limit: int, *, unpacked: bool = False) -> InvalidError:
    return InvalidError(
        "unpacked_too_large" if unpacked else "file_too_large", limit=limit // MEGABYTE
    )
