"""A quick yes for the plays that are plainly legal, which are nearly all that a file holds.

The rules list every legal play to judge one, and that takes a hundred times longer than reading
it. This check knows only the games that match files hold, and it may say "not sure" (None), but
it never accepts what the rules would not: a property test holds it to that.
"""

from __future__ import annotations

from bisect import insort
from collections.abc import Iterable

from barpoint.rules.places import BAR
from barpoint.rules.play import Play, Step

# Files number the bar 25. A side's checkers are 26 counts in its own numbering: off, 1 to 24, bar.
BAR_POINT = 25
Checkers = list[int]
Move = tuple[int, int]


def place(point: int) -> int:
    return BAR if point == BAR_POINT else point


def point(place: int) -> int:
    return BAR_POINT if place == BAR else place


_QUIET, _HITTING = (
    [[Step(place(at), max(at - die, 0), die, hit) for die in range(7)] for at in range(26)]
    for hit in (False, True)
)


def quick_play(
    mine: Checkers, theirs: Checkers, high: int, low: int, moves: Iterable[Move]
) -> tuple[Play, Checkers, Checkers] | None:
    """The legal play that the moves describe, one step a die, and both sides' checkers after it."""
    left = [low, high] if high != low else [high] * 4
    start, mine, steps = mine, mine[:], []
    waiting = sorted(moves)  # the rearmost goes first, which suits entering and bearing off
    while waiting:
        origin, target = waiting.pop()
        if not (left and origin and mine[origin]) or (mine[25] and origin != 25):
            return None
        die = origin - target
        if die not in left:
            if not target and left[-1] > origin and not any(mine[origin + 1 :]):
                die = left[-1]
            elif die := _first_die(theirs, origin, target, left):
                insort(waiting, (origin - die, target))
                target = origin - die
            else:
                return None
        blockers = theirs[25 - target] if target else 0
        if blockers > 1 or (not target and any(mine[7:])):
            return None
        if blockers:
            theirs = theirs[:]
            theirs[25 - target] = 0
            theirs[25] += 1
        steps.append((_HITTING if blockers else _QUIET)[origin][die])
        left.remove(die)
        mine[origin] -= 1
        mine[target] += 1
    if left and not _must_stop(start, mine, theirs, left, used_one=high != low and bool(steps)):
        return None
    return Play(tuple(steps)), mine, theirs


def _first_die(theirs: Checkers, origin: int, target: int, left: list[int]) -> int:
    """The die that begins a move of several: by a route that hits nothing, or by the only one."""
    routes = {die: theirs[25 - origin + die] for die in left if origin - die > target}
    open_routes = [die for die in sorted(routes, reverse=True) if routes[die] < 2]
    quiet = [die for die in open_routes if not routes[die]]
    return quiet[0] if quiet else open_routes[0] if len(open_routes) == 1 else 0


def _must_stop(
    start: Checkers, mine: Checkers, theirs: Checkers, left: list[int], *, used_one: bool
) -> bool:
    """Whether it is plain that no play could have used the dice that are left."""
    if not any(mine[1:]):
        return True
    if any(_can_move(mine, theirs, die) for die in set(left)):
        return False
    # Another use of the one die might have freed the other, unless it had to enter a checker.
    return not used_one or (start[25] > 0 and theirs[left[0]] > 1)


def _can_move(mine: Checkers, theirs: Checkers, die: int) -> bool:
    if mine[25]:
        return theirs[die] < 2
    if any(mine[at] and theirs[25 - at + die] < 2 for at in range(die + 1, 25)):
        return True
    return not any(mine[7:]) and (mine[die] > 0 or not any(mine[die:]))
