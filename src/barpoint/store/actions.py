"""Actions as they are stored: a list of the action's name and its numbers."""

from __future__ import annotations

from dataclasses import astuple, dataclass
from typing import Any

from barpoint.rules import actions as act
from barpoint.rules.actions import ACTION_NAMES, ACTION_TYPES
from barpoint.rules.codec import read_play, write_play
from barpoint.rules.places import Side
from barpoint.rules.play import Play


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Undoes a mistyped throw of physical dice. A table stores it, but it is no part of a game."""


TableAction = act.Action | TakeBack
_TAKE_BACK = "take_back"


def name_of(action: TableAction) -> str:
    return _TAKE_BACK if isinstance(action, TakeBack) else ACTION_NAMES[type(action)]


def encode_action(action: TableAction) -> list[Any]:
    name = name_of(action)
    if isinstance(action, act.Roll):
        return [name, *action.dice]
    if isinstance(action, Play):
        return [name, *write_play(action)]
    return [name, *astuple(action)]


def decode_action(stored: list[Any]) -> TableAction:
    name, *fields = stored
    if name == _TAKE_BACK:
        return TakeBack()
    if name == "play":
        return read_play(fields)
    if name in ("resign", "forfeit"):
        fields[0] = Side(fields[0])
    return ACTION_TYPES[name](*fields)
