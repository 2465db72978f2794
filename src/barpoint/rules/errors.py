"""Errors that say, in a player's words, why something was refused."""

from __future__ import annotations

from typing import Any

from barpoint import catalogue

Fact = int | float | str | bool | None


class BarpointError(ValueError):
    """A refusal: a stable `code`, the `facts` to word it in any language, and a sentence.

    Without a `message`, it is the catalogue's. `code.case` names one of a code's several there.
    """

    def __init__(self, code: str, message: str | None = None, /, **facts: Fact) -> None:
        if message is None:
            code, _, case = code.partition(".")
            facts |= {"case": case} if case else {}
            message = sentence(code, **facts)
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


def sentence(code: str, /, **facts: Fact) -> str:
    return catalogue.say("refusals", code, facts)


def caused_by(error: BarpointError, **facts: Fact) -> dict[str, Fact]:
    """The facts of a refusal that goes on to tell another, as `{cause, refusal}`."""
    case = error.facts.get("case")
    return error.facts | facts | {"cause": f"{error.code}.{case}" if case else error.code}


def excerpt(text: str, limit: int = 40) -> str:
    """A user's text as a fact: short, and fit to be sent as UTF-8."""
    return text[:limit].encode(errors="replace").decode() + "..." * (len(text) > limit)


def without_frames(error: BarpointError) -> BarpointError:
    """For an error that is kept. Its traceback would keep all that the failed work had in hand."""
    error.__context__ = error.__cause__ = None
    return error.with_traceback(None)
