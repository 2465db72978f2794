"""The limits on a file, and refusals that say where in it the fault lies."""

from __future__ import annotations

from barpoint.rules.errors import BarpointError, Fact, InvalidError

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

_LIMITS = ("too_many", "too_many_bad_plays", "too_many_ids", "sgf_too_deep")


def fault(code: str, message: str, **facts: Fact) -> InvalidError:
    """A refusal of a file. The facts `line` or `offset` say where; `named` words them."""
    return InvalidError(code, message, **facts)


def located(error: BarpointError, **place: int) -> BarpointError:
    """The same refusal with its line or offset, unless it has one already."""
    if "line" not in error.facts and "offset" not in error.facts:
        error.facts.update(place)
    return error


def kept_aside(error: BarpointError) -> BarpointError:
    """A fault that spoils one match of several. A limit is the whole file's, and is raised."""
    if error.code in _LIMITS:
        raise error
    error.__context__ = None
    return error.with_traceback(None)


def named(error: BarpointError, name: str | None) -> BarpointError:
    """The same refusal, with the file and the place at the head of its sentence."""
    places = [f"{kind} {error.facts[kind]}" for kind in ("line", "offset") if kind in error.facts]
    where = ", ".join([name, *places] if name else places)
    message = f"{where}: {error.message}" if where else error.message
    return type(error)(error.code, message, **{**error.facts, "file": name})


def too_many(what: str, limit: int) -> InvalidError:
    return fault("too_many", f"A file holds at most {limit:,} {what}.", what=what, limit=limit)


def too_large(limit: int, *, unpacked: bool = False) -> InvalidError:
    verb, megabytes = "unpacks to" if unpacked else "is", limit // MEGABYTE
    message = f"The file {verb} more than {megabytes} MB, the limit for a match."
    return fault("unpacked_too_large" if unpacked else "file_too_large", message, limit=megabytes)
