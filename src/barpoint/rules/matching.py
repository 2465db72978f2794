"""The legal play that some steps stand for, however they are merged or ordered."""

from __future__ import annotations

from barpoint.rules.dice import Throw
from barpoint.rules.errors import BarpointError, IllegalError
from barpoint.rules.movement import after_play
from barpoint.rules.places import Side, distance_from_off
from barpoint.rules.play import Play
from barpoint.rules.turn import Turn, ambiguous_route
from barpoint.rules.turn_tree import turn_tree
from barpoint.rules.variant import Board


def find_legal(position: Board, side: Side, dice: Throw, written: Play) -> Play:
    """The legal play with the same result, or one that differs only by a hit forced on the way."""
    plays = turn_tree(position, side, dice).plays
    try:
        literal = after_play(position, side, written)
    except IllegalError as impossible:
        raise _why_illegal(position, side, dice, written) or impossible from None
    if literal in plays:
        return plays[literal]
    hit = _hit_points(position, literal, side)
    near = {
        hits: play
        for result, play in plays.items()
        if result.counts[side] == literal.counts[side]
        and (hits := _hit_points(position, result, side)) > hit
    }
    least = [play for hits, play in near.items() if not any(other < hits for other in near)]
    if len(least) > 1:
        raise ambiguous_route(str(written))
    if not least:
        fallback = IllegalError("illegal_play", f"{written} is not a legal play with these dice.")
        raise _why_illegal(position, side, dice, written) or fallback
    return least[0]


def _hit_points(before: Board, after: Board, side: Side) -> frozenset[int]:
    enemy = side.opponent
    return frozenset(before.checkers(enemy).keys() - after.checkers(enemy).keys())


def _why_illegal(position: Board, side: Side, dice: Throw, play: Play) -> BarpointError | None:
    """Make the steps on a board, in whatever order works, and report what stops the rest."""
    points = position.variant.points
    turn = Turn.begin(position, side, dice)
    waiting = sorted(play.steps, key=lambda step: -distance_from_off(step.origin, points))
    while waiting:
        refusals = []
        for step in waiting:
            try:
                turn = turn.move(step.origin, step.target)
            except BarpointError as error:
                refusals.append(error)
            else:
                waiting.remove(step)
                break
        else:
            return refusals[0]
    return None if turn.is_complete else turn.tree.why_not_stop(turn.node)
