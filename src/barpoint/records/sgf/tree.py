"""The syntax of SGF: trees of nodes of properties."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator
from itertools import islice

from barpoint.records.errors import line_at
from barpoint.records.limits import MAX_COMMENT, MAX_ENTRIES, MAX_SGF_DEPTH, MAX_TEXT, too_many
from barpoint.rules.errors import InvalidError, excerpt

# A node is its offset in the text, and each property's values as written, brackets and all.
Node = tuple[int, dict[str, str]]

START = re.compile(r"\(\s*+;\s*+[A-Z]{1,2}\s*+\[")
# The first form is a quick case of the second. Analysis makes up nearly all of a file.
_VALUE = r"\[(?>[^\]]*+(?<!\\)\]|[^\]\\]*+(?:\\.[^\]\\]*+)*+\])"
_TOKEN = re.compile(rf"\s*+(?:([A-Za-z]++)((?:\s*+{_VALUE})++)|(\S))", re.DOTALL)
_VALUES = re.compile(_VALUE, re.DOTALL)
_ESCAPE = re.compile(r"\\\n|\\(.)", re.DOTALL)
_STRAY = re.compile(r";[A-Z]{1,2}\[|^\((?:\s*;|\s*\Z)", re.MULTILINE)
_LISTS = ("AB", "AE", "AW", "MI")
_LONGEST_LIST = 1000  # characters
_MOST_VALUES = 100
_MAX_TOKENS = 8 * MAX_ENTRIES


class Trees:
    """The games of a file. Nodes are read as they are asked for, and only `wanted` properties."""

    def __init__(self, text: str, wanted: frozenset[str]) -> None:
        self._text, self._wanted = text, wanted
        self._offset, self._budget = 0, _MAX_TOKENS

    def __iter__(self) -> Iterator[Iterator[Node]]:
        """The nodes of each game, following the first branch wherever there are several."""
        text = self._text
        while True:
            start = START.search(text, self._offset)
            # Prose may come with a file, but properties outside any tree are a damaged game.
            if stray := _STRAY.search(text, self._offset, start.start() if start else len(text)):
                raise _unexpected(text, stray.start())
            if start is None:
                return
            nodes = self._main_line(start.start())
            yield nodes
            deque(nodes, maxlen=0)

    def _main_line(self, offset: int) -> Iterator[Node]:
        text, depth, on_main_line = self._text, 0, True
        node: Node | None = None
        while token := _TOKEN.match(text, offset):
            name, sign = token.group(1, 3)
            offset, self._budget = token.end(), self._budget - 1
            if self._budget < 0:
                raise too_many("sgf_nodes", _MAX_TOKENS)
            if name:
                if node and name in self._wanted:
                    _add(node[1], name, token)
                continue
            if sign not in ";()":
                raise _unexpected(text, offset - 1)
            if node:
                yield node
            node = (offset, {}) if sign == ";" and on_main_line else None
            if sign == "(":
                depth += 1
            elif sign == ")":
                depth, on_main_line = depth - 1, False
            if depth > MAX_SGF_DEPTH:
                raise InvalidError("sgf_too_deep", line=line_at(text, offset), limit=MAX_SGF_DEPTH)
            if not depth:
                self._offset = offset
                return
        raise _cut_off(text)


def _add(properties: dict[str, str], name: str, token: re.Match[str]) -> None:
    if token.end(2) - token.start(2) > MAX_TEXT:
        raise too_many("field", MAX_TEXT)
    # Some writers repeat a property where the format has a list of values.
    earlier = properties.get(name, "")
    is_list = name in _LISTS and len(earlier) < _LONGEST_LIST
    properties[name] = earlier + token[2] if is_list else token[2]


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
        raise too_many("comment", MAX_COMMENT)
    return _ESCAPE.sub(lambda found: found[1] or "", text)


def escaped(text: str) -> str:
    return re.sub(r"[\\\]]", r"\\\g<0>", text.replace("\0", ""))


def _unexpected(text: str, offset: int) -> InvalidError:
    if text.find("]", offset) < 0 and text.find(")", offset) < 0:
        return _cut_off(text)
    return InvalidError(
        "sgf_syntax", line=line_at(text, offset), text=excerpt(text[offset : offset + 20])
    )


def _cut_off(text: str) -> InvalidError:
    return InvalidError("cut_off.game", line=line_at(text, len(text.rstrip())))
