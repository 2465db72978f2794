"""Reading the match file that a command is given."""

from __future__ import annotations

import sys

from barpoint import InvalidError, records
from barpoint.records.faults import MAX_FILE_BYTES


def read_file(file: str) -> records.Record:
    """The record in a file, or on standard input for `-`. Any failure is a `BarpointError`."""
    if file == "-":
        return records.read(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), "standard input")
    try:
        return records.read(file)
    except OSError as error:
        raise InvalidError("unreadable_file", f"{file}: {error.strerror}.", file=file) from None
