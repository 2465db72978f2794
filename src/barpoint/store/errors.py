"""Refusals that are about people and what they have stored, not about the rules."""

from barpoint.rules.errors import BarpointError


class NotFoundError(BarpointError):
    """There is no such thing, or it is somebody else's: the two are not told apart."""


class ForbiddenError(BarpointError):
    """This player may not do that."""


class LimitError(BarpointError):
    """A stated limit on rate or number has been reached."""


class StorageError(BarpointError):
    """The database could not be read or written. Nothing was changed."""


def no_such_table() -> NotFoundError:
    return NotFoundError("no_such_table")
