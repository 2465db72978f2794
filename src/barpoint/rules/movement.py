"""Whether one checker may move by one die."""

from __future__ import annotations

from typing import TYPE_CHECKING

from barpoint.rules.errors import IllegalError
from barpoint.rules.places import BAR, OFF, RESERVE, Side, distance_from_off
from barpoint.rules.play import Step
from barpoint.rules.variant import Contact

if TYPE_CHECKING:
    from barpoint.rules.position import Position

_OBSTACLES = {
    "no_checker": "You have no checker {where}.",
    "enter_first": "Enter from the bar first.",
    "pinned": "Your checker on the {origin}-point is pinned.",
    "blocked": "Your {target}-point is blocked.",
    "not_home": "Bring all your checkers home before you bear off.",
    "pinned_at_home": "You cannot bear off while one of your checkers is pinned.",
    "higher_checker": "The {die} cannot bear off from the {origin}-point while you have a checker "
    "on a higher point.",
}
_WHERE = {BAR: "on the bar", RESERVE: "in reserve", OFF: "to move there"}


def landing(position: Position, origin: int, die: int) -> int:
    return max(distance_from_off(origin, position.variant.points) - die, OFF)


def enemies_on(position: Position, side: Side, point: int) -> int:
    """The opposing checkers on one of `side`'s points."""
    facing = point and position.variant.track.facing[point - 1]
    return facing and position.counts[1 - side][facing]


def is_closed(position: Position, side: Side, point: int) -> bool:
    enemies = enemies_on(position, side, point)
    if enemies == 1:
        return position.variant.contact is Contact.BLOCK or (side, point) in position.pinned
    return enemies > 1


def obstacle(position: Position, side: Side, origin: int, die: int) -> str | None:
    """The code of what stops this step, leaving aside the variant's own restrictions."""
    mine = position.counts[side]
    if origin == OFF or not mine[origin]:
        return "no_checker"
    if mine[BAR] and origin != BAR:
        return "enter_first"
    if position.pinned and (side, origin) in position.pinned:
        return "pinned"
    target = landing(position, origin, die)
    if target != OFF:
        return "blocked" if is_closed(position, side, target) else None
    if any(mine[position.variant.home + 1 :]):
        return "not_home"
    if any(owner is side for owner, _ in position.pinned):
        return "pinned_at_home"
    return "higher_checker" if die > origin and any(mine[origin + 1 :]) else None


def refusal(code: str, origin: int, target: int, die: int = 0) -> IllegalError:
    where = _WHERE.get(origin, f"on your {origin}-point")
    message = _OBSTACLES[code].format(origin=origin, target=target, die=die, where=where)
    return IllegalError(code, message, origin=origin, target=target, die=die)


def make_step(position: Position, side: Side, origin: int, target: int, die: int) -> Step:
    """The step from origin to target, marked if it hits or pins."""
    if enemies_on(position, side, target) != 1 or position.counts[side][target]:
        return Step(origin, target, die)
    hits = position.variant.contact is Contact.HIT
    return Step(origin, target, die, hit=hits, pin=not hits)
