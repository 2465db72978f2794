"""Snowie's text for a position: 40 fields between semicolons, told from the side on roll.

0 match length; 1 Jacoby rule; 4 who is on roll; 5, 6 names; 7 Crawford game; 8, 9 scores;
10 cube; 11 its owner (1, -1, or 0 for centred); 12 the opponent's bar; 13 to 36 the points,
negative for the opponent; 37 the roller's bar; 38, 39 the dice.
"""

from __future__ import annotations

import re

from barpoint.rules.cube import Cube
from barpoint.rules.errors import InvalidError, excerpt
from barpoint.rules.ids.context import Context
from barpoint.rules.ids.signed import read_signed
from barpoint.rules.places import Side

SNOWIE_START = re.compile(r"[0-9]{1,5} ?;(?: ?[0-9] ?;){4}")
BOARD_FIELDS = slice(12, 38)

_COUNT = 40
_NAMES = (5, 6)
_PATTERNS = {4: "[01]", 11: "0|1|-1"}


def read_snowie(text: str) -> tuple[dict[int, int], dict[int, int], Context]:
    """White's checkers, Black's and the rest."""
    fields = [0 if at in _NAMES else int(field) for at, field in enumerate(_split(text))]
    length, turn = fields[0], Side(fields[4])
    context = Context(
        turn=turn,
        dice=tuple(fields[38:]) if any(fields[38:]) else (),
        cube=Cube(fields[10], {1: turn, -1: turn.opponent}.get(fields[11])),
        length=length,
        score=(fields[9], fields[8]) if turn else (fields[8], fields[9]),
        crawford=bool(length and fields[7]),
        jacoby=bool(fields[1] and not length),
    )
    return *read_signed(turn, fields[BOARD_FIELDS]), context


def snowie_names(text: str) -> tuple[str, str]:
    """White's and Black's."""
    fields = _split(text)
    return (fields[6], fields[5]) if fields[4] == "1" else (fields[5], fields[6])


def _split(text: str) -> list[str]:
    written = enumerate(text.rstrip("; ").split(";"))
    fields = [field.strip() if at in _NAMES else "".join(field.split()) for at, field in written]
    if len(fields) != _COUNT:
        raise InvalidError("snowie_fields", count=len(fields), expected=_COUNT)
    for at, field in enumerate(fields):
        if at not in _NAMES and not re.fullmatch(_PATTERNS.get(at, "-?[0-9]{1,5}"), field):
            raise InvalidError("snowie_field", field=at + 1, number=at + 1, text=excerpt(field))
    return fields
