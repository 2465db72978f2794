"""Jellyfish's .gam: the rows of a .mat game below a line of two names, with no length or score."""

from __future__ import annotations

import re

from barpoint.records.limits import MAX_GAMES, too_many
from barpoint.rules.errors import InvalidError, excerpt

FIRST_ROW = re.compile(r"^[ \t>]*+1\)[ \t]*+[1-6][1-6]:", re.MULTILINE)

_ABOVE_FIRST_ROW = re.compile(
    r"^(?! *+(?:[;#\n]|[0-9]++\))).++\n(?: *+\n){0,3}+ *+1\)", re.MULTILINE
)
_SECOND_NAME = 32  # its column, which a long first name runs right up to


def heading_lines(text: str) -> set[int]:
    """The number of each line that has a game's first row below it."""
    lines: set[int] = set()
    line, offset = 1, 0
    for found in _ABOVE_FIRST_ROW.finditer(text):
        line, offset = line + text.count("\n", offset, found.start()), found.start()
        lines.add(line)
        if len(lines) > MAX_GAMES:
            raise too_many("games", MAX_GAMES)
    return lines


def gam_names(line: str, number: int) -> tuple[str, str]:
    by_column = [line[:_SECOND_NAME], line[_SECOND_NAME:]] if line.startswith(" ") else []
    for names in (re.split("  +", line.strip(), maxsplit=2), line.split(maxsplit=2), by_column):
        if len(names) == 2 and all(names):
            return names[0].strip(), names[1].strip()
    raise InvalidError(
        "names_line.gap", line=number, example="Ann    Bob", text=excerpt(line.strip())
    )
