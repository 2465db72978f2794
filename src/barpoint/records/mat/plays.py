"""What follows the dice in a .mat file."""

from __future__ import annotations

import re

from barpoint.records.board import Move, moves_of
from barpoint.rules.notation import read_steps
from barpoint.rules.variants.western import BACKGAMMON

REMARK = re.compile(r"\[[^\[\]]*\]|\{[^{}]*\}|;.*|[?!]+")
_NO_MOVE = re.compile(r"\W*(?:(?:can ?not|can.?t|no) (?:move|play|enter)s?|dances?|fans?|0/0)?\W*")


def read_moves(text: str) -> list[Move]:
    """The moves in lower-case text, however they are spelt."""
    text = " ".join(REMARK.sub(" ", text).split())
    return [] if _NO_MOVE.fullmatch(text) else moves_of(read_steps(text, BACKGAMMON))
