"""A quick yes for the plays that are plainly legal, which are nearly all that a file holds.

The rules list every legal play to judge one, and that takes far longer than this.
It knows only the games that match files hold, and it may say "not sure" (None), but it never
accepts what the rules would not: a property test holds it to that.

A side's checkers are packed into one integer, with a byte for each point and the bar on top.
Making a move is then one addition. Entering first, bearing off only from home, and using a high
die only for the last checker are all the same test: that the integer is below a limit.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from barpoint.records.board import BAR_POINT, Checkers, place
from barpoint.rules.dice import Throw, doubles_twice
from barpoint.rules.play import Step
from barpoint.rules.turn_tree import without

Packed = int
Steps = tuple[Step, ...]
# How one move is made: the limit; the other side's points that it touches; the change; the steps;
# and for contact: a blot at its end, the steps that hit that, and the other route, if there is one.
Route = tuple[Packed, Packed, Packed, Steps, tuple[Packed, Steps, "Route | None"]]
# For the dice that are left, which are under the key "": the route of each move, such as "8/5*(2)",
# and then the options that follow it. Moves are added as they are met, if the dice can make them.
Options = dict[str, Any]

_ONE = [0, *(1 << 8 * at for at in range(1, BAR_POINT + 2))]  # a checker on each point
_ON_BAR, _ON_SEVEN, _NO_LIMIT = _ONE[BAR_POINT], _ONE[7], _ONE[-1]
_BORROWED = 0x80 * sum(_ONE)  # bits that show a checker taken from an empty point
_POINTS = 0xFF * sum(_ONE[:BAR_POINT])
_CLOSING = bytes(2) + b"\xff" * 254  # by the number of checkers on a point
_MOVE = re.compile(r"(bar|[12]?[0-9])/(off|[12]?[0-9])\*?(?:\(([2-4])\))?")

_LEFT: list[Throw] = [
    *((die,) * count for die in range(1, 7) for count in range(5)),
    *((high, low) for high in range(1, 7) for low in range(1, high)),
]
_OPTIONS: dict[Throw, Options] = {left: {"": left} for left in _LEFT}
_NO_DICE = _OPTIONS[()]


def pack(checkers: Checkers) -> Packed:
    return int.from_bytes(bytes(checkers[1:]), "little") << 8


def unpack(packed: Packed) -> Checkers:
    """Those that are borne off are not counted."""
    return list(packed.to_bytes(BAR_POINT + 1, "little"))


def options_of(high: int, low: int) -> Options:
    return _OPTIONS[doubles_twice((high, low))]


def quick_play(
    mine: Packed, theirs: Packed, options: Options, moves: Iterable[str]
) -> tuple[Steps, Packed, Packed] | None:
    """The steps of the moves, one a die, and both sides' checkers after them.

    The moves are in lower case, and must be possible in the order given.
    """
    start, steps = mine, ()
    for move in moves:
        try:
            limit, way, change, made, contact, options = options[move]
        except KeyError:
            if not _learn(options, move):
                return None
            limit, way, change, made, contact, options = options[move]
        while met := theirs & way:
            blot, hitting, detour = contact
            if met == blot:
                theirs, made = theirs - blot + _ON_BAR, hitting
                break
            if detour is None:
                return None
            limit, way, change, made, contact = detour
        if mine >= limit:
            return None
        mine += change
        if mine & _BORROWED:
            return None
        steps += made
    if options is _NO_DICE or not mine or _must_stop(start, mine, theirs, options[""], steps):
        return steps, mine, theirs
    return None


def _learn(options: Options, move: str) -> bool:
    origin, target, times = _read_move(move)
    if not target < origin <= BAR_POINT:
        return False
    if spent := _spend(options[""], origin - target, times, not target):
        options[move] = *_route(origin, spent[0], times), spent[1]
    return spent is not None


@lru_cache(maxsize=4096)
def _read_move(move: str) -> tuple[int, int, int]:
    """From, to, and how many checkers."""
    if found := _MOVE.fullmatch(move):
        origin, target, times = found.groups("1")
        return int(origin.replace("bar", "25")), int(target.replace("off", "0")), int(times)
    return 0, 0, 0


@cache
def _spend(left: Throw, pips: int, times: int, bears_off: bool) -> tuple[Throw, Options] | None:
    """The fewest dice that move a checker so far, and the options once they are all used."""
    if pips in left and times == 1:
        return (pips,), _OPTIONS[without(left, pips)]
    for count in range(1, len(left) + 1):
        dice = left[:count]
        if sum(dice) == pips or (bears_off and sum(dice) > pips):
            fits = dice * times == left[: count * times]
            return (dice, _OPTIONS[left[count * times :]]) if fits else None
    return None


@cache
def _route(origin: int, dice: Throw, times: int) -> Route:
    limit, way, change, quiet, hitting = _NO_LIMIT, 0, 0, list[Step](), list[Step]()
    for _ in range(times):
        at = origin
        for die in dice:
            to = max(at - die, 0)
            if at != BAR_POINT:
                below = _ONE[at + 1] if die > at else _ON_BAR if to else _ON_SEVEN
                limit = min(limit, below - change)
            blot = _ONE[BAR_POINT - to] if to else 0
            way, change = way | 0xFF * blot, change + _ONE[to] - _ONE[at]
            quiet.append(step := Step(place(at), to, die))
            hitting.append(Step(place(at), to, die, True) if len(quiet) == len(dice) else step)
            at = to
    detour = _route(origin, dice[::-1], times) if dice[-1] < dice[0] < origin else None
    return limit, way, change, tuple(quiet), (blot, tuple(hitting), detour)


def _must_stop(start: Packed, mine: Packed, theirs: Packed, left: Throw, steps: Steps) -> bool:
    """Whether it is plain that no play could have used the dice that are left."""
    if _can_move(mine, theirs, left[0]) or _can_move(mine, theirs, left[-1]):
        return False
    if not steps or steps[0].die == left[0]:
        return True
    # One of two dice was played, and another use of it might have freed the other.
    if _can_move(start, theirs, left[0]):
        return False
    reach = start | _landings(start, theirs, steps[0].die)
    return start >= _ON_BAR or (start >= _ONE[13] and not _landings(reach, theirs, left[0]))


def _can_move(mine: Packed, theirs: Packed, die: int) -> bool:
    if mine >= _ON_BAR:
        return not theirs >> 8 * die & 0xFE
    may_bear_off = mine < _ONE[die] or (mine < _ON_SEVEN and mine >> 8 * die & 0xFF)
    return bool(may_bear_off or _landings(mine, theirs, die))


def _landings(mine: Packed, theirs: Packed, die: int) -> Packed:
    """Not zero on each open point that the die reaches."""
    closed = int.from_bytes(theirs.to_bytes(BAR_POINT + 1, "little").translate(_CLOSING), "big")
    return mine >> 8 * die & _POINTS & ~closed
