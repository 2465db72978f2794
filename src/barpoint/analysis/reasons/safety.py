"""Findings about being hit, now or next turn."""

from __future__ import annotations

from collections.abc import Iterator

from barpoint.analysis import board
from barpoint.analysis.reasons.comparison import Comparison, Finding, Option
from barpoint.analysis.rolls import Throws
from barpoint.rules.variant import Contact


def shots(c: Comparison) -> Iterator[Finding]:
    targets = _worth_hitting(c, c.worse)
    if not targets:
        return
    good, bad = _hitting(c, c.better, _worth_hitting(c, c.better)), _hitting(c, c.worse, targets)
    if c.count(bad) - c.count(good) >= (2 if good else 1):
        exposed = [point for point in targets if _hitting(c, c.worse, [point])]
        against = board.home_points(c.worse.position, c.enemy)
        yield c.find(
            c.swing(good, bad),
            "shots" if c.variant.has_bar else "pin_shots",
            points=exposed,
            their_home_points=against if board.is_head_on(c.variant) else None,
            returned=bool((c.worse.struck - c.better.struck) & set(exposed)),
            **c.rolls(good, bad),
        )


def _worth_hitting(c: Comparison, option: Option) -> list[int]:
    """Players do not count loose hits on their back checkers as shots."""
    return sorted(option.blots - set(_under_the_gun(c, option)), reverse=True)


def _under_the_gun(c: Comparison, option: Option) -> list[int]:
    if not board.is_head_on(c.variant):
        return []
    return sorted((p for p in option.blots if c.variant.facing(p) <= c.variant.home), reverse=True)


def _hitting(c: Comparison, option: Option, points: list[int]) -> Throws:
    return option.theirs.hitting([c.variant.facing(point) for point in points])


def attacked(c: Comparison) -> Iterator[Finding]:
    """Nobody fears being pointed on deep in the board, unless a blitz is on: so try both."""
    found = []
    for deepest in (1, 4):
        exposed, other = (
            [point for point in _under_the_gun(c, option) if c.variant.facing(point) >= deepest]
            for option in (c.worse, c.better)
        )
        if not exposed:
            break
        bad = c.worse.theirs.pointing_on([c.variant.facing(point) for point in exposed])
        good = c.better.theirs.pointing_on([c.variant.facing(point) for point in other])
        if c.count(bad) - c.count(good) >= 4:
            weight = c.swing(good, bad)
            found.append(c.find(weight, "pointed_on", points=exposed, **c.rolls(good, bad)))
    yield from sorted(found, key=lambda finding: finding.weight)[-1:]


def loose_blots(c: Comparison) -> Iterator[Finding]:
    good, bad = len(c.better.blots), len(c.worse.blots)
    points = board.home_points(c.before, c.enemy)
    gammons = c.worse.chances.lose_gammon - c.better.chances.lose_gammon
    if bad > good and bad >= 3 and gammons > 0.01 and board.is_head_on(c.variant):
        weight = min(0.012 * (bad - good) * points, 2 * gammons)
        yield c.find(weight, "blots", blots=good, other_blots=bad, their_home_points=points)


def blots_at_home(c: Comparison) -> Iterator[Finding]:
    """Blots that cannot be hit yet still spoil the shot that is about to come."""
    waiting = c.better.has_contact and board.back_checkers(c.before, c.side)
    if not (waiting and board.is_head_on(c.variant)):
        return
    good, bad = (board.home_blots(option.position, c.side) for option in (c.better, c.worse))
    if len(bad) > len(good) and not bad & c.worse.blots:
        weight = 0.025 * (len(bad) - len(good))
        yield c.find(weight, "home_blots", blots=len(good), other_blots=len(bad))


def next_turn(c: Comparison) -> Iterator[Finding]:
    if c.variant.contact is Contact.BLOCK or board.back_checkers(c.better.position, c.side):
        return
    if c.better.struck != c.worse.struck or board.outside(c.before, c.side) > 8:
        return
    if len(c.worse.blots) > len(c.better.blots):  # then the shots of this turn tell the story
        return
    good, bad = c.better.mine.leaving_a_blot(), c.worse.mine.leaving_a_blot()
    if c.count(bad) - c.count(good) >= 2:
        weight = 0.4 * (c.share(bad) - c.share(good))
        yield c.find(weight, "blots_next_turn", **c.rolls(good, bad))


def clearing(c: Comparison) -> Iterator[Finding]:
    if not board.is_head_on(c.variant) or board.back_checkers(c.before, c.side):
        return
    rear = board.rearmost(c.before, c.side)
    facing_anchor = board.back_checkers(c.better.position, c.enemy)
    is_ahead = board.race_lead(c.better.position, c.side) > 0
    if facing_anchor and is_ahead and rear in c.worse.held and not c.better.count(rear):
        yield c.find(0.075, "clears_rear", point=rear)
