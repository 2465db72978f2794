"""Refusals of a file, which say where in it the fault lies."""

from __future__ import annotations

from barpoint.catalogue import say
from barpoint.rules.errors import BarpointError, InvalidError, without_frames

_LIMITS = ("too_many", "too_many_bad_plays", "too_many_ids", "sgf_too_deep")


def located(error: BarpointError, **place: int) -> BarpointError:
    """The same refusal with its line or offset, unless it has one already."""
    if "line" not in error.facts and "offset" not in error.facts:
        error.facts.update(place)
    return error


def kept_aside(error: BarpointError) -> BarpointError:
    """A fault that spoils one match of several. A limit is the whole file's, and is raised."""
    if error.code in _LIMITS:
        raise error
    return without_frames(error)


def named(error: BarpointError, name: str | None) -> BarpointError:
    """The same refusal, with the file and the place at the head of its sentence."""
    facts = error.facts | {"file": name or None}
    places = [kind for kind in ("file", "line", "offset") if facts.get(kind) is not None]
    message = say("phrases", "placed", {**facts, "places": places, "sentence": error.message})
    return type(error)(error.code, message, **facts)


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def line_cut_off() -> InvalidError:
    return InvalidError("cut_off")
