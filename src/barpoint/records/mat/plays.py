"""What follows the dice in a .mat file."""

from __future__ import annotations

import re

from barpoint.records.board import moves_of
from barpoint.records.quick_play import Move
from barpoint.rules.notation import read_steps
from barpoint.rules.variants.western import BACKGAMMON

_ORIGINS = {str(at): at for at in range(1, 26)} | {"bar": 25}
_TARGETS = {str(at): at for at in range(25)} | {"off": 0}
_SINGLE_MOVES = {
    f"{origin}/{target}{hit}": (_ORIGINS[origin], _TARGETS[target])
    for origin in _ORIGINS
    for target in _TARGETS
    for hit in ("", "*")
}
_REPEATED = re.compile(r"(\S+)\(([2-4])\)")
REMARK = re.compile(r"\[[^\[\]]*\]|\{[^{}]*\}|;.*|[?!]+")
_NO_MOVE = re.compile(r"\W*(?:(?:can ?not|can.?t|no) (?:move|play|enter)s?|dances?|fans?|0/0)?\W*")


def read_moves(text: str) -> list[Move]:
    """The moves in lower-case text. The commonest spellings are looked up, to save parsing."""
    if "(" in text:
        text = _REPEATED.sub(lambda found: f"{found[1]} " * int(found[2]), text, count=4)
    try:
        return [_SINGLE_MOVES[word] for word in text.split()]
    except KeyError:
        text = " ".join(REMARK.sub(" ", text).split())
    return [] if _NO_MOVE.fullmatch(text) else moves_of(read_steps(text, BACKGAMMON))
