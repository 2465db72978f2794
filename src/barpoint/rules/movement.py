"""Whether one checker may move by one die, and the board after it has."""

from __future__ import annotations

from typing import Literal

from barpoint.rules.errors import IllegalError
from barpoint.rules.places import BAR, OFF, Side, distance_from_off
from barpoint.rules.play import Play, Step, shared_step
from barpoint.rules.variant import AnyBoard, Board, Contact, Pins

Obstacle = Literal[
    "no_checker", "enter_first", "pinned", "blocked", "not_home", "pinned_at_home", "higher_checker"
]


def landing(position: Board, origin: int, die: int) -> int:
    target = distance_from_off(origin, position.variant.points) - die
    return target if target > OFF else OFF


def enemies_on(position: Board, side: Side, point: int) -> int:
    """The opposing checkers on one of `side`'s points."""
    facing = point and position.variant.track.facing[point - 1]
    return facing and position.counts[1 - side][facing]


def is_closed(position: Board, side: Side, point: int) -> bool:
    enemies = enemies_on(position, side, point)
    if enemies == 1:
        return position.variant.contact is Contact.BLOCK or (side, point) in position.pinned
    return enemies > 1


def obstacle(position: Board, side: Side, origin: int, die: int) -> Obstacle | None:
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


def refusal(code: Obstacle, origin: int, target: int, die: int = 0) -> IllegalError:
    return IllegalError(code, origin=origin, target=target, die=die)


def make_step(position: Board, side: Side, origin: int, target: int, die: int) -> Step:
    """The step from origin to target, marked if it hits or pins."""
    if enemies_on(position, side, target) != 1 or position.counts[side][target]:
        return shared_step(origin, target, die)
    hits = position.variant.contact is Contact.HIT
    return shared_step(origin, target, die, hit=hits, pin=not hits)


def after_play(position: AnyBoard, side: Side, play: Play) -> AnyBoard:
    """After the steps as written, in any order, legal or not."""
    waiting = list(play.steps)
    while waiting:
        step = waiting[0]
        if not position.count(side, step.origin):  # another step may bring a checker there
            step = next((s for s in waiting if position.count(side, s.origin)), step)
        waiting.remove(step)
        _check_possible(position, side, step.origin, step.target)
        position = moved(position, side, step.origin, step.target)
    return position


def _check_possible(position: Board, side: Side, origin: int, target: int) -> None:
    if origin == OFF or not position.count(side, origin):
        raise refusal("no_checker", origin, target)
    if (side, origin) in position.pinned:
        raise refusal("pinned", origin, target)
    if not OFF <= target <= position.variant.points:
        raise IllegalError("no_such_target")
    if is_closed(position, side, target):
        raise refusal("blocked", origin, target)


def moved(position: AnyBoard, side: Side, origin: int, target: int) -> AnyBoard:
    """Move one checker that is known to be free, to a place that is known to be open."""
    variant, pinned = position.variant, position.pinned
    if pinned and origin > 0 and position.counts[side][origin] == 1:
        pinned -= {(side.opponent, variant.facing(origin))}
    if enemies_on(position, side, target):
        if variant.has_bar:
            position = sent_to_bar(position, side.opponent, variant.facing(target))
        else:
            pinned |= {(side.opponent, variant.facing(target))}
    return _shifted(position, side, origin, target, pinned)


def sent_to_bar(position: AnyBoard, side: Side, place: int) -> AnyBoard:
    return _shifted(position, side, place, BAR, position.pinned)


def _shifted(position: AnyBoard, side: Side, origin: int, target: int, pinned: Pins) -> AnyBoard:
    mine, theirs = list(position.counts[side]), position.counts[1 - side]
    mine[origin] -= 1
    mine[target] += 1
    counts = (theirs, tuple(mine)) if side else (tuple(mine), theirs)
    after = object.__new__(type(position))  # a move keeps a position valid, and the checks are slow
    after._fill(position.variant, counts, pinned)
    return after
