"""Actions as they are stored: a list of the action's name and its numbers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from barpoint.rules import actions as act
from barpoint.rules.actions import ACTION_NAMES
from barpoint.rules.codec import read_action, write_action


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Undoes a mistyped throw of physical dice. A table stores it, but it is no part of a game."""


TableAction = act.Action | TakeBack
_TAKE_BACK = "take_back"


def name_of(action: TableAction) -> str:
    return _TAKE_BACK if isinstance(action, TakeBack) else ACTION_NAMES[type(action)]


def encode_action(action: TableAction) -> list[Any]:
    return [_TAKE_BACK] if isinstance(action, TakeBack) else write_action(action)


def decode_action(stored: list[Any]) -> TableAction:
    return TakeBack() if stored[0] == _TAKE_BACK else read_action(stored)
