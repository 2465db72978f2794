"""Text that holds one position: an ID alone, or among the diagrams that programs copy with it."""

from __future__ import annotations

import re
from dataclasses import replace

from barpoint.records.faults import located
from barpoint.records.model import Record
from barpoint.rules.actions import Action, Double, Roll
from barpoint.rules.cube import Offer
from barpoint.rules.errors import BarpointError
from barpoint.rules.game import Game

_BASE64 = "[A-Za-z0-9+/]"
_XGID = re.compile(r"XGID=[-\w:]*", re.IGNORECASE)
_LABELLED = re.compile(r"Position[ -]ID ?: ?(\S+)(?:[\s\S]{1,200}?Match[ -]ID *: ?(\S+))?")
_ALONE = re.compile(
    rf"\s*+(?:(?:GNUbg ID: ?)?{_BASE64}{{14}}(?::{_BASE64}{{12}})?"
    r"|[-A-Za-z]{26}:[-\w:]+|[a-z-]{1,20}=[-\w,/]+(?::\S+)?)\s*",
)


def find_id(text: str) -> tuple[int, str] | None:
    """The line and the text of the first ID."""
    found = _XGID.search(text) or _LABELLED.search(text) or _ALONE.fullmatch(text)
    if found is None:
        return None
    line = text.count("\n", 0, found.start()) + 1
    return line, ":".join(filter(None, found.groups())) or found[0].strip()


def read_position_text(text: str) -> Record | None:
    """The position, if the text holds one."""
    if (found := find_id(text)) is None:
        return None
    try:
        return position_record(Game.from_id(found[1]))
    except BarpointError as error:
        raise located(error, line=found[0]) from None


def position_record(game: Game) -> Record:
    """A record of one position, in which its dice or its double are an entry."""
    actions: list[Action] = []
    if game.dice and not game.resignation:
        actions, game = [Roll(*game.dice)], replace(game, dice=())
    elif game.cube.offer is Offer.DOUBLE:
        actions, game = [Double()], replace(game, cube=replace(game.cube, offer=None))
    return Record.from_actions(game, actions)
