"""The syntax of SGF: trees of nodes of properties."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from barpoint.records.faults import MAX_COMMENT, MAX_ENTRIES, MAX_SGF_DEPTH, fault, too_many
from barpoint.rules.errors import InvalidError, quoted

# A node is its offset in the text, and each property's values as written, brackets and all.
Node = tuple[int, dict[str, str]]

START = re.compile(r"\(\s*+;\s*+[A-Z]{1,2}\s*+\[")
# The first form is a quick case of the second. Analysis makes up nearly all of a file.
_VALUE = r"\[(?>[^\]]*+(?<!\\)\]|[^\]\\]*+(?:\\.[^\]\\]*+)*+\])"
_TOKEN = re.compile(rf"\s*+(?:([A-Za-z]++)((?:\s*+{_VALUE})++)|(\S))", re.DOTALL)
_VALUES = re.compile(_VALUE, re.DOTALL)
_ESCAPE = re.compile(r"\\\n|\\(.)", re.DOTALL)
_STRAY = re.compile(r";[A-Z]{1,2}\[|^\((?:\s*;|\s*\Z)", re.MULTILINE)
_MOST_VALUES = 100
_MAX_TOKENS = 8 * MAX_ENTRIES


def main_lines(text: str) -> Iterator[list[Node]]:
    """The nodes of each game, following the first branch wherever there are several."""
    budget, end = _MAX_TOKENS, 0
    while True:
        start = START.search(text, end)
        # Prose may come with a file, but properties outside any tree are a game that was damaged.
        if stray := _STRAY.search(text, end, start.start() if start else len(text)):
            raise _unexpected(text, stray.start())
        if start is None:
            return
        nodes, end, budget = _read_tree(text, start.start(), budget)
        yield nodes


def values(written: str) -> list[str]:
    """The first values of a property. None that we read has use for more."""
    return [_unescaped(found[0]) for found in islice(_VALUES.finditer(written), _MOST_VALUES)]


def value(written: str) -> str:
    found = _VALUES.search(written)
    return _unescaped(found[0]) if found else ""


def _unescaped(bracketed: str) -> str:
    text = bracketed[1:-1]
    if "\\" not in text:
        return text
    if len(text) > 2 * MAX_COMMENT:
        raise too_many("characters in a comment", MAX_COMMENT)
    return _ESCAPE.sub(lambda found: found[1] or "", text)


def escaped(text: str) -> str:
    return re.sub(r"[\\\]]", r"\\\g<0>", text.replace("\0", ""))


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _read_tree(text: str, offset: int, budget: int) -> tuple[list[Node], int, int]:
    nodes: list[Node] = []
    properties: dict[str, str] = {}
    depth, on_main_line = 0, True
    while token := _TOKEN.match(text, offset):
        name, written, sign = token.groups()
        offset, budget = token.end(), budget - 1
        if name:
            properties[name] = written
        elif sign == ";":
            properties = {}
            if on_main_line:
                nodes.append((offset, properties))
        elif sign == "(":
            depth += 1
            if depth > MAX_SGF_DEPTH:
                message = f"Branches are nested more than {MAX_SGF_DEPTH:,} deep."
                raise fault("sgf_too_deep", message, line=line_at(text, offset))
        elif sign == ")":
            depth, on_main_line = depth - 1, False
            if not depth:
                return nodes, offset, budget
        else:
            raise _unexpected(text, offset - 1)
        if budget < 0:
            raise too_many("SGF nodes and properties", _MAX_TOKENS)
    raise _cut_off(text)


def _unexpected(text: str, offset: int) -> InvalidError:
    if text.find("]", offset) < 0 and text.find(")", offset) < 0:
        return _cut_off(text)
    message = f"This is not SGF: {quoted(text[offset : offset + 20])}."
    return fault("sgf_syntax", message, line=line_at(text, offset))


def _cut_off(text: str) -> InvalidError:
    message = "The file ends in the middle of a game, so it must have been cut off."
    return fault("cut_off", message, line=line_at(text, len(text.rstrip())))
