"""The OGID of OpenGammon and HedgeHog: a character for each checker, in Black's numbering."""

from __future__ import annotations

import re
from collections import Counter

from barpoint.rules.cube import Cube, Offer
from barpoint.rules.errors import InvalidError, excerpt
from barpoint.rules.ids.context import Context
from barpoint.rules.places import BAR, Side

# Its third field, the cube, is what tells it from any other ID.
OGID_START = re.compile(r"[0-9A-Za-z]{0,30}:[0-9A-Za-z]{0,30}:[A-Z][0-9]{1,2}[A-Z](?![0-9A-Za-z])")

_SIDES = {"W": Side.WHITE, "B": Side.BLACK}
_REQUIRED = 3
_FIELDS = {
    "white": r"[0-9a-o]*",
    "black": r"[1-9a-p]*",
    "cube": r"[NWBD][0-9]{1,2}[NOTP]",
    "dice": r"|00|[1-6]{2}",
    "side": r"[WB]?",
    "state": r"[A-Z]{0,3}",
    "white_score": r"[0-9]{0,5}",
    "black_score": r"[0-9]{0,5}",
    "match": r"(?:[0-9]{1,5}[CL]?(?:G[0-9]{0,5})?)?",
    "move": r"[0-9]{0,9}",
    "checkers": r"[0-9]{0,2}",
}


def read_ogid(text: str) -> tuple[dict[int, int], dict[int, int], Context, int | None]:
    """White's checkers, Black's, the rest, and the checkers a side if it says, after `OGID=`."""
    white, black, cube, dice, side, _, white_score, black_score, match, _, each = _split(text)
    last, is_offered = _SIDES.get(side, Side.WHITE), cube.endswith("O")
    length = int(re.split("[CLG]", match)[0] or 0)
    context = Context(
        # It names the side that acted last, and a doubler is still on roll.
        turn=last if is_offered else last.opponent,
        dice=() if is_offered or dice == "00" else tuple(map(int, dice)),
        cube=Cube(1 << int(cube[1:-1]), _SIDES.get(cube[0]), Offer.DOUBLE if is_offered else None),
        length=length,
        score=(int(white_score or 0), int(black_score or 0)),
        crawford=length > 0 and "C" in match,
    )
    whites = _checkers([25 - int(place, 26) for place in white])
    blacks = _checkers([int(place, 26) for place in black])
    return whites, blacks, context, int(each) if each else None


def _checkers(points: list[int]) -> dict[int, int]:
    return dict(Counter(BAR if point == 25 else point for point in points))


def _split(text: str) -> list[str]:
    fields = text.rstrip(":").split(":")
    if not _REQUIRED <= len(fields) <= len(_FIELDS):
        raise InvalidError("ogid_fields", count=len(fields), least=_REQUIRED, expected=len(_FIELDS))
    fields += [""] * (len(_FIELDS) - len(fields))
    for number, (name, field) in enumerate(zip(_FIELDS, fields, strict=True), start=1):
        if not re.fullmatch(_FIELDS[name], field):
            raise InvalidError(
                "ogid_field", field=number, number=number, name=name, text=excerpt(field)
            )
    return fields
