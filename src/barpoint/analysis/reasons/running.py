"""Findings about the back checkers: when to run, stay or split."""

from __future__ import annotations

from collections.abc import Iterator

from barpoint.analysis import board
from barpoint.analysis.reasons.comparison import Comparison, Finding, Option
from barpoint.rules.places import BAR

_ADVANCED_ANCHORS = (21, 20, 18)
_BAR_POINT = 18
_HALF_A_ROLL = 4  # what being on roll is worth, in pips


def contact(c: Comparison) -> Iterator[Finding]:
    lead = board.race_lead(c.better.position, c.side)
    if c.worse.has_contact and not c.better.has_contact and lead >= _HALF_A_ROLL:
        yield c.find(0.15, "breaks_contact", lead=lead)
    elif c.better.has_contact and not c.worse.has_contact and lead < _HALF_A_ROLL:
        yield c.find(0.15, "keeps_contact", lead=board.race_lead(c.worse.position, c.side))


def back_checkers(c: Comparison) -> Iterator[Finding]:
    if not (board.is_head_on(c.variant) and c.better.has_contact and c.worse.has_contact):
        return
    good, bad = _behind(c, c.better), _behind(c, c.worse)
    lead, wall = board.race_lead(c.better.position, c.side), board.prime(c.before, c.enemy)
    if good < bad:
        weight = 0.035 + 0.05 * (not good) + 0.04 * (lead >= _HALF_A_ROLL) + 0.03 * max(wall - 2, 0)
        yield c.find(weight, "escapes", ran=bad - good, left=good, lead=lead, their_prime=wall)
    elif good > bad and lead < -_HALF_A_ROLL and c.worse.struck == c.better.struck:
        yield c.find(0.04 + min(-lead, 40) / 800, "stays_back", lead=lead)
    elif good == bad > 0:
        yield from _splitting(c)
        yield from _freedom(c)


def _blockade(c: Comparison) -> list[int]:
    """The opponent's points, in their numbering, if they hold four of some six in a row."""
    held = board.held_points(c.before, c.enemy)
    windows = ([p for p in range(low, low + 6) if p in held] for low in range(2, 6))
    fullest = max(windows, key=len)
    return fullest if len(fullest) >= 4 else []


def _behind(c: Comparison, option: Option) -> int:
    edge = c.variant.facing(max(_blockade(c), default=c.variant.facing(_BAR_POINT)))
    return sum(option.position.counts[c.side][edge:])


def _splitting(c: Comparison) -> Iterator[Finding]:
    if c.better.count(BAR) or (c.better.held | c.worse.held) & set(_ADVANCED_ANCHORS):
        return
    good, bad = (option.mine.making(_ADVANCED_ANCHORS, ()) for option in (c.better, c.worse))
    if c.count(good) - c.count(bad) >= 4:
        weight = 0.02 + 0.15 * (c.share(good) - c.share(bad))
        splits = len(board.anchors(c.worse.position, c.side)) > len(
            board.anchors(c.better.position, c.side)
        )
        yield c.find(weight, "plays_for_anchor", splits=splits, **c.rolls(good, bad))


def _freedom(c: Comparison) -> Iterator[Finding]:
    if wall := _blockade(c):
        edge = c.variant.facing(max(wall))
        good, bad = (option.mine.passing(edge) for option in (c.better, c.worse))
        if c.count(good) - c.count(bad) >= 4:
            weight = (0.12 + 0.08 * (len(wall) - 3)) * (c.share(good) - c.share(bad))
            yield c.find(weight, "ready_to_escape", point=edge, **c.rolls(good, bad))


def mobility(c: Comparison) -> Iterator[Finding]:
    """Where nothing is sent back, a side loses by having rolls that it cannot play."""
    is_far = all(board.is_far_from_bearing_off(o.position, c.side) for o in (c.better, c.worse))
    if board.is_head_on(c.variant) or not is_far:
        return
    good, bad = c.better.mine.blocked(), c.worse.mine.blocked()
    if c.share(bad) - c.share(good) > 0.08:
        yield c.find(0.3 * (c.share(bad) - c.share(good)), "keeps_moving", **c.rolls(good, bad))
    waiting, other = (board.back_checkers(o.position, c.side) for o in (c.better, c.worse))
    if waiting < other:
        yield c.find(0.035, "develops", left=waiting, other_left=other)
