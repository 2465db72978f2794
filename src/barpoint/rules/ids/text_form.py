"""A text form that holds any variant: `plakoto=24x14,10p/24x13,15x2`, the side on roll first.

Each side is in its own numbering, `p` marks a pinned checker, and `-` a side with all off.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from barpoint.rules.errors import InvalidError, quoted
from barpoint.rules.places import BAR, RESERVE, Side, place_name
from barpoint.rules.state import State
from barpoint.rules.variant import Board, Next

BONUS_NOTE = "bonus"

_STACK = re.compile(r"(?P<place>bar|res|[1-9][0-9]?)(?:[x×](?P<count>[0-9]{1,2}))?(?P<pinned>p)?")
_NAMED_PLACES = {"bar": BAR, "res": RESERVE}


class WrittenSide(NamedTuple):
    checkers: dict[int, int]
    pinned: list[int]


def write_text_form(position: Board, on_roll: Side) -> str:
    sides = (_write_side(position, Side(side)) for side in (on_roll, 1 - on_roll))
    return f"{position.variant.name}={'/'.join(sides)}"


def _write_side(position: Board, side: Side) -> str:
    stacks = (
        place_name(place) + f"x{count}" * (count > 1) + "p" * ((side, place) in position.pinned)
        for place, count in position.checkers(side).items()
    )
    return ",".join(stacks) or "-"


def write_turn_notes(game: State) -> str:
    """What a Match ID has no room for: other than two dice, and a double that a player names."""
    dice = "" if len(game.dice) == 2 else "".join(map(str, game.dice))
    return ",".join(filter(None, (dice, BONUS_NOTE * (game.bonus is Next.CHOOSE_DOUBLE))))


def read_text_form(text: str) -> tuple[WrittenSide, WrittenSide]:
    """The side on roll and the other, from the part after the variant's name."""
    sides = text.lower().split("/")
    if len(sides) != 2:
        message = f"{quoted(text)} is not a position: write two sides, as in 24x2,13x5/24x15."
        raise InvalidError("text_form", message)
    return _read_side(sides[0]), _read_side(sides[1])


def _read_side(text: str) -> WrittenSide:
    side = WrittenSide({}, [])
    for stack in [] if text == "-" else text.split(","):
        found = _STACK.fullmatch(stack)
        if found is None:
            message = f"{quoted(stack)} is not a stack: write it as in 13x5, bar, resx15 or 10p."
            raise InvalidError("text_form", message)
        place = _NAMED_PLACES.get(found["place"]) or int(found["place"])
        side.checkers[place] = side.checkers.get(place, 0) + int(found["count"] or 1)
        if found["pinned"]:
            side.pinned.append(place)
    return side
