"""The shipped rule functions name themselves, so that the engine knows which it has compiled."""

from collections.abc import Callable
from typing import TypeVar

Rule = TypeVar("Rule", bound=Callable[..., object])

_NAMES: dict[object, str] = {}


def known_as(name: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        _NAMES[rule] = name
        return rule

    return register


def name_of(rule: object) -> str | None:
    """None for a house's own function, even one that wraps a shipped one."""
    return _NAMES.get(rule)
