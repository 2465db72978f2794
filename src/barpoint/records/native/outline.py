"""Cuts a JSON match into pieces of bounded size, before any of it is parsed.

A parser makes a hundred bytes or more of each `[],`, and a validation error keeps a copy of its
input. So neither is ever given more than one piece.
"""

from __future__ import annotations

import json
import re
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from barpoint.records.errors import line_at, located
from barpoint.records.limits import MAX_TEXT, Usage, too_many
from barpoint.rules.errors import InvalidError

START = re.compile(r'^[ \t]*+\{\s*+["}]', re.MULTILINE)

MAX_DEPTH = 50
MAX_VALUES = 100_000  # in all headings, such as `extras`, together
MAX_SMALL_VALUES = 1000  # in an entry, or a field of a game

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_NESTED = "(?!)"
for _ in range(MAX_DEPTH):
    _NESTED = rf'[\[{{](?:[^"\[\]{{}}]++|{_STRING}|{_NESTED})*+[\]}}]'
_VALUE = re.compile(rf'\s*+({_STRING}|{_NESTED}|[^\s,:"\[\]{{}}]++)', re.DOTALL)
_KEY = re.compile(rf"\s*+({_STRING})\s*+:", re.DOTALL)
_SIGN = re.compile(r"\s*+(.?)", re.DOTALL)
_TO_NEXT_VALUE = re.compile(rf'(?:[^",\[{{]++|{_STRING})*+[,\[{{]', re.DOTALL)
_DECODER = json.JSONDecoder()


class Piece(NamedTuple):
    start: int
    end: int


@dataclass
class Outline:
    """An object: its fields' pieces, but for the one list that is cut up further."""

    fields: dict[str, Piece] = field(default_factory=dict)
    games: list[Outline] | None = None
    entries: array[int] | None = None  # the start and the end of each


class Outliner:
    def __init__(self, text: str, offset: int) -> None:
        self._text, self.offset = text, offset
        self._usage, self._values = Usage(), 0

    def match(self) -> Outline:
        outline = Outline()
        for name in self._names():
            if name == "games" and self._peek() == "[":
                outline.games = [self._game() for _ in self._items("[", "]")]
            else:
                outline.fields[name] = self._heading()
        return outline

    def _game(self) -> Outline:
        self._count(games=1)
        outline = Outline()
        if self._peek() != "{":
            self._small()
            return outline
        for name in self._names():
            if name == "entries" and self._peek() == "[":
                outline.entries = array("L")
                for _ in self._items("[", "]"):
                    outline.entries.extend(self._small())
                    self._count(entries=1)
            else:
                outline.fields[name] = self._small()
        return outline

    def _names(self) -> Iterator[str]:
        for _ in self._items("{", "}"):
            if (key := _KEY.match(self._text, self.offset)) is None:
                raise InvalidError("json_syntax.name", line=self._line())
            self.offset = key.end()
            self._count(values=1)
            yield key[1][1:-1]

    def _items(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each item, for the caller to read it."""
        self._take(opening)
        if self._peek() == closing:
            self._take(closing)
            return
        yield
        while self._take("," + closing) != closing:
            yield

    def _heading(self) -> Piece:
        piece = self._piece()
        self._count(values=self._count_values(piece, MAX_VALUES - self._values))
        return piece

    def _count(self, *, games: int = 0, entries: int = 0, values: int = 0) -> None:
        self._usage.games += games
        self._usage.entries += entries
        self._usage.check(0, 0)
        self._values += values
        if self._values > MAX_VALUES:
            raise located(too_many("json_values", MAX_VALUES), line=self._line())

    def _small(self) -> Piece:
        piece, limit = self._piece(), MAX_SMALL_VALUES
        at_most = piece.end - piece.start
        if at_most > limit:
            at_most = 1 + sum(self._text.count(sign, *piece) for sign in ",[{")
        if at_most > limit and self._count_values(piece, limit) > limit:
            raise located(too_many("json_game_values", limit), line=self._line())
        return piece

    def _piece(self) -> Piece:
        if (found := _VALUE.match(self._text, self.offset)) is None:
            raise InvalidError("json_syntax.value", limit=MAX_DEPTH, line=self._line())
        if found.end() - found.start(1) > MAX_TEXT:
            raise located(too_many("field", MAX_TEXT), line=self._line())
        self.offset = found.end()
        return Piece(*found.span(1))

    def _count_values(self, piece: Piece, limit: int) -> int:
        """By commas and opening brackets, and no further than it takes to pass the limit."""
        count, at = 1, piece.start
        while count <= limit and (step := _TO_NEXT_VALUE.match(self._text, at, piece.end)):
            count, at = count + 1, step.end()
        return count

    def _peek(self) -> str:
        found = _SIGN.match(self._text, self.offset)
        assert found is not None
        self.offset = found.start(1)
        return found[1]

    def _take(self, signs: str) -> str:
        sign = self._peek()
        if not sign or sign not in signs:
            raise InvalidError(
                "json_syntax.sign", sign=signs[0], other=signs[1:] or None, line=self._line()
            )
        self.offset += 1
        return sign

    def _line(self) -> int:
        return line_at(self._text, self.offset)


class StoredOutliner(Outliner):
    """For a match that Barpoint has stored, perhaps under other limits. None applies to it."""

    def _count(self, *, games: int = 0, entries: int = 0, values: int = 0) -> None:
        pass

    def _piece(self) -> Piece:
        self._peek()
        start = self.offset
        try:
            _, self.offset = _DECODER.raw_decode(self._text, start)
        except json.JSONDecodeError as error:
            raise InvalidError("json_syntax", detail=error.msg, line=error.lineno) from None
        return Piece(start, self.offset)

    _heading = _small = _piece
