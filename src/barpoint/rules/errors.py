"""Errors that say, in a player's words, why something was refused."""

from __future__ import annotations

from typing import Any

Fact = int | float | str | bool | None


class BarpointError(ValueError):
    """A refusal: a stable `code`, the `facts` to word it in any language, and a sentence."""

    def __init__(self, code: str, message: str, /, **facts: Fact) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.facts = facts

    def __reduce__(self) -> tuple[Any, ...]:
        # Errors cross process borders, and the default would rebuild one from its message alone.
        return _rebuild, (type(self), self.message), self.__dict__


class InvalidError(BarpointError):
    """The input is malformed, or describes something that cannot exist."""


class IllegalError(BarpointError):
    """The action is well formed, but the rules forbid it here."""


class AmbiguousError(BarpointError):
    """The input could mean more than one legal thing."""


def _rebuild(kind: type[BarpointError], message: str) -> BarpointError:
    return kind.__new__(kind, message)


def quoted(text: str, limit: int = 40) -> str:
    """A user's text, shortened and escaped so that a message stays one line."""
    return repr(text if len(text) <= limit else text[:limit] + "...")
