"""The two ways in which a .mat file replaces the board."""

from __future__ import annotations

import re

from barpoint.rules.cube import Cube
from barpoint.rules.errors import InvalidError
from barpoint.rules.game import Game
from barpoint.rules.ids.signed import (
    Checkers,
    read_letters,
    read_signed,
    write_letters,
    write_signed,
)
from barpoint.rules.ids.snowie import BOARD_FIELDS
from barpoint.rules.places import Side

# eXtreme Gammon's extension: an XGID's board with the left player in capitals, then the cube.
SET_POSITION = re.compile(r"Set Pos=([-a-oA-O]{26})/(-?[0-9]{1,2})")


def read_set_position(found: re.Match[str]) -> tuple[Checkers, Cube]:
    level = int(found[2])
    owner = None if level == 0 else Side.WHITE if level < 0 else Side.BLACK
    return read_letters(Side.WHITE, found[1]), Cube(1 << abs(level), owner)


def write_set_position(game: Game) -> str:
    level = game.cube.value.bit_length() - 1
    code = {None: 0, Side.WHITE: -level, Side.BLACK: level}[game.cube.owner]
    return f"; Set Pos={write_letters(game.position, Side.WHITE)}/{code}"


def read_illegal_play(text: str, offender: Side) -> Checkers:
    """Snowie's `Illegal play (...)`: the board after the play, in the next roller's view."""
    fields = text.partition("(")[2].split(";")[BOARD_FIELDS]
    if len(fields) < 26 or not all(re.fullmatch(r" *-?[0-9]{1,2} *", field) for field in fields):
        raise InvalidError("illegal_play_board")
    return read_signed(offender.opponent, [int(field) for field in fields])


def write_illegal_play(after: Game, offender: Side) -> str:
    roller, rules, cube = offender.opponent, after.rules, after.cube
    owner = {None: 0, roller: 1, offender: -1}[cube.owner]
    terms = (rules.length, int(rules.jacoby), 1, 0, int(offender), roller, offender)
    state = (int(after.crawford), after.score[roller], after.score[offender], cube.value, owner)
    fields = (*terms, *state, *write_signed(after.position, roller), 0, 0)
    return f"Illegal play ({''.join(f'{field!s};' for field in fields)})"
