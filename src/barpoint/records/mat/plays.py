"""What follows the dice in a .mat file."""

from __future__ import annotations

import re

from barpoint.records.mat.tags import RATING
from barpoint.rules.notation import read_steps
from barpoint.rules.play import Play
from barpoint.rules.variants.western import BACKGAMMON

# Transcribers flag an illegal play in words. It is judged like any other.
_FLAG = r"\(?\b(?:illegal|irregular)(?: move| play)?\b[ ?!.]*\)?"
REMARK = re.compile(rf"\[[^\[\]]*\]|\{{[^{{}}]*\}}|;(?! ?(?:bar|[0-9]+)[/-]).*|{_FLAG}|[?!]+")
_WORD = re.compile(r"[(\"]?[^\W\d](?:['’.-]?[^\W\d]|\.)++[)\",:?!]*")
_NO_MOVE = re.compile(r"\W*(?:(?:can ?not|can.?t|no) (?:move|play|enter)s?|dances?|fans?|0/0)?\W*")


def read_written_play(text: str) -> Play:
    """The steps in lower-case text, however they are spelt."""
    text = " ".join(REMARK.sub(" ", text).split())
    return Play() if _NO_MOVE.fullmatch(text) else read_steps(text, BACKGAMMON)


def without_stray_text(cell: str, names: tuple[str, str] | None, *, is_last: bool) -> str:
    """A lower-case cell, less any copy of a player's name, and any plain words at its end.

    Where the cell `is_last` in a file that was cut off, such a word may be the start of a move.
    """
    for name in sorted(names or (), key=len, reverse=True):
        if words := RATING.sub("", name).lower().split():
            copy = " +".join(map(re.escape, words))
            before = r"(?<![^\s0-9*)])" if words[0][0].isalpha() else r"(?<!\S)"
            cell = re.sub(rf"{before}{copy}(?: ?: ?[0-9]{{1,6}}| ?:)?(?!\S)", " ", cell)
    parts = cell.split()
    while parts and not is_last and _WORD.fullmatch(parts[-1]) and parts[-1] not in ("bar", "off"):
        parts.pop()
    return " ".join(parts)
