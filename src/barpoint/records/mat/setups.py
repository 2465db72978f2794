"""The two ways in which a .mat file replaces the board."""

from __future__ import annotations

import re

from barpoint.records.board import Board, board_of, signed_board
from barpoint.records.faults import fault
from barpoint.rules.cube import Cube
from barpoint.rules.game import Game
from barpoint.rules.places import Side

# eXtreme Gammon's extension: an XGID's board with the left player in capitals, then the cube.
SET_POSITION = re.compile(r"Set Pos=([-a-oA-O]{26})/(-?[0-9]{1,2})")
_BOARD_FIELDS = slice(12, 38)


def read_set_position(found: re.Match[str]) -> tuple[Board, Cube]:
    counts = [
        0 if letter == "-" else (ord(letter.upper()) - ord("A") + 1) * (letter.isupper() or -1)
        for letter in found[1]
    ]
    level = int(found[2])
    owner = None if level == 0 else Side.WHITE if level < 0 else Side.BLACK
    return signed_board(Side.WHITE, counts), Cube(1 << abs(level), owner)


def write_set_position(game: Game) -> str:
    letters = (
        "-" if n == 0 else chr(ord("A" if n > 0 else "a") + abs(n) - 1)
        for n in _signed(game, Side.WHITE)
    )
    level = game.cube.value.bit_length() - 1
    code = {None: 0, Side.WHITE: -level, Side.BLACK: level}[game.cube.owner]
    return f"; Set Pos={''.join(letters)}/{code}"


def read_illegal_play(text: str, offender: Side) -> Board:
    """Snowie's `Illegal play (...)`: the board after the play, in the next roller's view."""
    fields = text.partition("(")[2].split(";")[_BOARD_FIELDS]
    if len(fields) < 26 or not all(re.fullmatch(r" *-?[0-9]{1,2} *", field) for field in fields):
        raise fault("illegal_play_board", "The board after 'Illegal play' cannot be read.")
    return signed_board(offender.opponent, [int(field) for field in fields])


def write_illegal_play(after: Game, offender: Side) -> str:
    roller, rules, cube = offender.opponent, after.rules, after.cube
    owner = {None: 0, roller: 1, offender: -1}[cube.owner]
    terms = (rules.length, int(rules.jacoby), 1, 0, int(offender), roller, offender)
    state = (int(after.crawford), after.score[roller], after.score[offender], cube.value, owner)
    fields = (*terms, *state, *_signed(after, roller), 0, 0)
    return f"Illegal play ({''.join(f'{field!s};' for field in fields)})"


def _signed(game: Game, viewer: Side) -> list[int]:
    board = board_of(game.position)
    mine, theirs = board[viewer], board[viewer.opponent]
    return [-theirs[25], *(mine[at] - theirs[25 - at] for at in range(1, 25)), mine[25]]
