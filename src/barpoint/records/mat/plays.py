"""What follows the dice in a .mat file."""

from __future__ import annotations

import re

from barpoint.records.board import Move, moves_of
from barpoint.rules.notation import read_steps
from barpoint.rules.variants.western import BACKGAMMON

# Transcribers flag an illegal play in words. It is judged like any other.
_FLAG = r"\(?\b(?:illegal|irregular)(?: move| play)?\b[ ?!.]*\)?"
REMARK = re.compile(rf"\[[^\[\]]*\]|\{{[^{{}}]*\}}|;(?! ?(?:bar|[0-9]+)[/-]).*|{_FLAG}|[?!]+")
_WORD = re.compile(r"[(\"]?[^\W\d]{2,}(?:['’.-][^\W\d]+)*[)\".,:?!]*")
_NO_MOVE = re.compile(r"\W*(?:(?:can ?not|can.?t|no) (?:move|play|enter)s?|dances?|fans?|0/0)?\W*")


def read_moves(text: str) -> list[Move]:
    """The moves in lower-case text, however they are spelt."""
    text = " ".join(REMARK.sub(" ", text).split())
    return [] if _NO_MOVE.fullmatch(text) else moves_of(read_steps(text, BACKGAMMON))


def without_words(text: str) -> str:
    """The text up to the plain words at its end, such as a remark without brackets."""
    parts = text.split()
    while parts and _WORD.fullmatch(parts[-1]) and parts[-1] not in ("bar", "off"):
        parts.pop()
    return " ".join(parts)
