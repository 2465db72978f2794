"""SGF's set-up properties. They come in any order and over any number of nodes."""

from __future__ import annotations

import re
from collections import Counter

from barpoint.records.entries import joined
from barpoint.records.game_builder import GameBuilder
from barpoint.records.limits import MAX_COMMENT, too_many
from barpoint.records.numbering import high_first, place
from barpoint.records.sgf.points import POINTS, SIDES
from barpoint.records.sgf.tree import value, values
from barpoint.rules.cube import Cube
from barpoint.rules.errors import InvalidError, excerpt
from barpoint.rules.ids.signed import Checkers
from barpoint.rules.places import OFF, Side

BOARD = frozenset(("AE", "AW", "AB"))
CUBE = frozenset(("CV", "CP", "CO"))  # the standard has CO where GNU Backgammon writes CP
SET_UP = BOARD | CUBE | {"PL", "DI"}

_DICE = re.compile(r"\s*([1-6])[-, ]?([1-6])\s*")


class PendingSetup:
    """Gathers set-up nodes, and gives them to the builder once a move or the end has come."""

    def __init__(self, builder: GameBuilder) -> None:
        self._builder = builder
        self._clear()

    def _clear(self) -> None:
        self.is_open = False
        self._board: Checkers | None = None
        self._cube: Cube | None = None
        self._turn: Side | None = None
        self._dice: tuple[int, int] | None = None
        self._is_board_after_dice = False
        self._comments = ["", ""]  # before the dice, and from them on

    def add(self, node: dict[str, str]) -> None:
        if "PL" in node:
            turn, roller = _side(value(node["PL"])), self._known_turn()
            # The turn passes with no move: a board that follows is the result of an illegal play.
            if self._dice and roller is turn.opponent:
                self.close()
            self._turn = turn
        self.is_open = True
        if not BOARD.isdisjoint(node):
            self._board = _board(self._board or self._builder.checkers, node)
            self._is_board_after_dice = self._dice is not None and "DI" not in node
        if not CUBE.isdisjoint(node):
            self._cube = _cube(self._cube or self._builder.cube, node)
        if "DI" in node and (found := _DICE.fullmatch(value(node["DI"]))):
            self._dice, self._is_board_after_dice = high_first(found[1], found[2]), False

    def note(self, comment: str) -> None:
        at = self._dice is not None
        self._comments[at] = joined(self._comments[at], comment)
        if len(self._comments[at]) > MAX_COMMENT:
            raise too_many("comment", MAX_COMMENT)

    def close(self, mover: Side | None = None) -> None:
        """`mover` makes the move that follows."""
        builder = self._builder
        roller = next(side for side in (self._known_turn(), mover, Side.WHITE) if side is not None)
        is_play = self._is_board_after_dice and mover is roller.opponent
        if (self._board or self._cube) and not is_play:
            builder.set_up(checkers=self._board, cube=self._cube, turn=self._turn)
        builder.note(self._comments[0])
        if self._dice:
            roll(builder, roller, self._dice)
        if is_play:
            builder.set_up(checkers=self._board, cube=self._cube)
        builder.note(self._comments[1])
        self._clear()

    def _known_turn(self) -> Side | None:
        return self._builder.turn if self._turn is None else self._turn


def roll(builder: GameBuilder, side: Side, dice: tuple[int, int]) -> None:
    if builder.dice != dice or builder.turn is not side:  # dice may be set, and then played
        builder.roll(side, dice)


def cube_value(written: str) -> int:
    text = value(written).strip()
    if not re.fullmatch("[0-9]{1,6}", text):
        raise InvalidError("unknown_entry.sgf_cube", text=excerpt(text))
    return int(text)


def _side(letter: str) -> Side:
    if letter.upper() not in SIDES:
        raise InvalidError("unknown_entry.sgf_side", text=excerpt(letter))
    return SIDES[letter.upper()]


def _board(before: Checkers, node: dict[str, str]) -> Checkers:
    board = Counter(before[Side.WHITE]), Counter(before[Side.BLACK])
    emptied = _letters(node.get("AE", ""))
    for colour, side in SIDES.items():
        for letter in emptied:
            del board[side][place(POINTS[side][letter])]
        board[side].update(place(POINTS[side][at]) for at in _letters(node.get(f"A{colour}", "")))
        del board[side][OFF]
    return board


def _letters(written: str) -> list[str]:
    """The points of a list such as `[a][c:e]`."""
    letters = []
    for item in values(written):
        if not re.fullmatch("[a-z](:[a-z])?", item):
            raise InvalidError("unknown_entry.sgf_point", text=excerpt(item))
        letters += [chr(code) for code in range(ord(item[0]), ord(item[-1]) + 1)]
    return letters


def _cube(before: Cube, node: dict[str, str]) -> Cube:
    held = node.get("CP") or node.get("CO")
    owner = SIDES.get(value(held).upper()) if held else before.owner
    return Cube(cube_value(node["CV"]) if "CV" in node else before.value, owner)
