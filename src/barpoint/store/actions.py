"""Actions as they are stored: a list of the action's name and its numbers."""

from __future__ import annotations

from dataclasses import astuple
from typing import Any

from barpoint.rules import actions as act
from barpoint.rules.actions import ACTION_NAMES, ACTION_TYPES
from barpoint.rules.places import Side
from barpoint.rules.play import Play, Step


def encode_action(action: act.Action) -> list[Any]:
    name = ACTION_NAMES[type(action)]
    if isinstance(action, act.Roll):
        return [name, *action.dice]
    if isinstance(action, Play):
        return [name, *action.steps]
    return [name, *astuple(action)]


def decode_action(stored: list[Any]) -> act.Action:
    name, *fields = stored
    if name == "play":
        return Play(tuple(Step(*step) for step in fields))
    if name in ("resign", "forfeit"):
        fields[0] = Side(fields[0])
    return ACTION_TYPES[name](*fields)
