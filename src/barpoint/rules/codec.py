"""Rules, plays and other actions as plain data, for every file and database that stores them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, fields
from decimal import Decimal
from typing import Any

from barpoint.rules.actions import ACTION_NAMES, ACTION_TYPES, Action, Roll
from barpoint.rules.places import Side
from barpoint.rules.play import Play, Step, shared_step
from barpoint.rules.terms import Rules
from barpoint.rules.variants import find_variant


def write_rules(rules: Rules) -> dict[str, Any]:
    plain = {field.name: getattr(rules, field.name) for field in fields(rules)}
    return plain | {"variant": rules.variant.name, "stake": str(rules.stake)}


def read_rules(data: Mapping[str, Any]) -> Rules:
    special = {"variant": find_variant(data["variant"]), "stake": Decimal(data["stake"])}
    return Rules(**{**data, **special})


def write_action(action: Action) -> list[Any]:
    """Its name, and then its numbers."""
    name = ACTION_NAMES[type(action)]
    if isinstance(action, Play):
        return [name, *write_play(action)]
    return [name, *(action.dice if isinstance(action, Roll) else astuple(action))]


def read_action(data: Sequence[Any]) -> Action:
    name, *numbers = data
    if name == "play":
        return read_play(numbers)
    if name in ("resign", "forfeit"):
        numbers[0] = Side(numbers[0])
    return ACTION_TYPES[name](*numbers)


def write_play(play: Play, *, in_words: bool = False) -> list[list[Any]]:
    """Each step as `[from, to, die, hit, pin]`. Match files say "hit" or "pin" `in_words`."""
    if in_words:
        return [[*step[:3], *["hit"] * step.hit, *["pin"] * step.pin] for step in play.steps]
    return [list(step) for step in play.steps]


def read_play(steps: Iterable[Sequence[Any]]) -> Play:
    """From either spelling."""
    return Play(tuple(map(_read_step, steps)))


def _read_step(step: Sequence[Any]) -> Step:
    match step:
        case [origin, target, die, str(word)]:
            return shared_step(origin, target, die, hit=word == "hit", pin=word == "pin")
    return shared_step(*step)
