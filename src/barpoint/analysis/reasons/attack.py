"""Findings about hitting the opponent's checkers, and keeping them in."""

from __future__ import annotations

from collections.abc import Iterator

from barpoint.analysis import features
from barpoint.analysis.reasons.comparison import Comparison, Finding, Option
from barpoint.analysis.rolls import NextRoll
from barpoint.rules.places import BAR, OFF

_BLOCKADE = range(3, 11)
_TOO_MANY_OFF = 5  # for closing out one checker to be enough


def hits(c: Comparison) -> Iterator[Finding]:
    return (finding.at(*c.better.struck, *c.worse.struck) for finding in _hits(c))


def _hits(c: Comparison) -> Iterator[Finding]:
    good, bad = c.better.struck, c.worse.struck
    extra = good - bad
    if not extra or len(good) < len(bad):
        return
    point = max(extra)
    if not c.variant.has_bar:
        behind = c.variant.facing(point)
        if len(good) > len(bad) or behind > min(map(c.variant.facing, bad - good)):
            yield c.find(0.1 + 0.015 * behind, "pin", point=point, their_point=behind)
        return
    pips, other = _pips_taken(c, c.better), _pips_taken(c, c.worse)
    points = features.home_points(c.better.position, c.side)
    weight = 0.08 + 0.007 * (pips - other) + 0.025 * points
    on_bar, other_on_bar = (o.position.count(c.enemy, BAR) for o in (c.better, c.worse))
    off, count = c.before.count(c.enemy, OFF), len(good)
    if len(good) == len(bad):
        if pips - other >= 4:
            yield c.find(0.012 * (pips - other), "bigger_hit", pips=pips, other_pips=other)
    elif not features.is_head_on(c.variant):  # no home board stands in the way of entering
        weight = 0.08 + 0.007 * (pips - other)
        yield c.find(weight, "hit", point=point, pips=pips, home_points=None, hits=count)
    elif off >= _TOO_MANY_OFF and on_bar > 1:
        yield c.find(weight + 0.1, "second_checker", point=point, off=off)
    elif on_bar >= 2 > other_on_bar and (bad or point <= c.variant.home):
        yield c.find(weight, "more_on_bar", point=point, on_bar=on_bar, other_on_bar=other_on_bar)
    elif point > c.variant.home:
        yield c.find(weight, "hit", point=point, pips=pips, home_points=points, hits=count)
    elif point in c.better.held:
        yield c.find(weight + 0.08, "point_on_blot", point=point, home_points=points)
    else:
        facts = {
            "zone": features.zone(c.better.position, c.side),
            "was_on_bar": other_on_bar > 0,
            "alone": features.back_checkers(c.before, c.enemy) == 1,
            "is_home": not features.outside(c.better.position, c.side),
        }
        yield c.find(weight, "loose_hit", point=point, **facts)


def _pips_taken(c: Comparison, option: Option) -> int:
    return option.position.pips(c.enemy) - c.before.pips(c.enemy)


def entering(c: Comparison) -> Iterator[Finding]:
    if all(option.position.count(c.enemy, BAR) for option in (c.better, c.worse)):
        good, bad = c.better.theirs.staying_out(), c.worse.theirs.staying_out()
        if c.count(good) > c.count(bad):
            yield c.find(c.swing(good, bad), "keeps_on_bar", **c.rolls(good, bad)).measured()


def containment(c: Comparison) -> Iterator[Finding]:
    wall = [point for point in c.better.held | c.worse.held if point in _BLOCKADE]
    trapped = features.back_checkers(c.better.position, c.enemy)
    if not features.is_head_on(c.variant) or len(wall) < 3 or not 1 <= trapped <= 2:
        return
    edge = max(wall)
    good, bad = (o.theirs.passing(c.variant.facing(edge)) for o in (c.better, c.worse))
    is_marked = c.count(good) <= min(c.count(bad) - 3, 0.8 * c.count(bad))
    if is_marked and c.better.struck == c.worse.struck:
        hits = c.better.hit_by(c.better.blots) | c.worse.hit_by(c.worse.blots)  # told as shots
        weight = c.swing(good - hits, bad - hits)
        yield c.find(weight, "contains", point=edge, **c.rolls(good, bad)).measured()


def blocking(c: Comparison) -> Iterator[Finding]:
    """Where nothing is sent back, denying the opponent moves is the way to gain on them."""
    if c.variant.has_bar or not features.is_far_from_bearing_off(c.before, c.enemy):
        return
    good, bad = c.better.theirs.blocked(), c.worse.theirs.blocked()
    if c.count(good) - c.count(bad) >= 3:
        weight = 0.3 * (c.share(good) - c.share(bad))
        yield c.find(weight, "blocks_rolls", **c.rolls(good, bad))


def ammunition(c: Comparison) -> Iterator[Finding]:
    position = c.better.position
    if not features.is_head_on(c.variant) or features.anchors(position, c.enemy):
        return
    good, bad = features.zone(position, c.side), features.zone(c.worse.position, c.side)
    is_brought = good > max(bad, features.zone(c.before, c.side))
    if is_brought and 9 <= good <= 12 and features.back_checkers(position, c.enemy):
        weight = 0.06 if position.count(c.enemy, BAR) else 0.025
        yield c.find(weight, "ammunition", zone=good, other_zone=bad)


def _may_hit(c: Comparison) -> bool:
    """After either play: against one that ends the contact, that alone is the point."""
    return c.variant.has_bar and c.worse.has_contact


def waiting_for_a_shot(c: Comparison) -> Iterator[Finding]:
    if not _may_hit(c) or features.back_checkers(c.better.position, c.enemy):
        return
    good, bad = c.better.theirs.leaving_a_blot(), c.worse.theirs.leaving_a_blot()
    if c.count(good) - c.count(bad) >= 2:
        yield c.find(c.swing(good, bad), "awkward_for_them", **c.rolls(good, bad)).measured()


def containing_a_straggler(c: Comparison) -> Iterator[Finding]:
    if 1 <= features.outside(c.before, c.enemy) <= 2:
        yield from shots_to_come(c)


def shots_to_come(c: Comparison) -> Iterator[Finding]:
    """This looks two rolls ahead, so it is kept for where it is likely to matter."""
    if not _may_hit(c) or not c.gains or c.better.struck != c.worse.struck:
        return
    good, bad = _hitting_sequences(c, c.better), _hitting_sequences(c, c.worse)
    out_of = sum(c.ways.values()) ** 2
    if (gain := (good - bad) / out_of) >= 0.02:
        # A hit wins only as often as the board behind it holds the checker.
        held = features.home_points(c.better.position, c.side) / c.variant.home
        yield c.find(gain * held, "your_shots", sequences=good, other_sequences=bad, out_of=out_of)


def _hitting_sequences(c: Comparison, option: Option) -> int:
    """Pairs of a reply, played as the engine would, and a roll that hits outside the home board."""
    total = 0
    for dice, answer in option.answers.items():
        position = option.position.after(c.enemy, answer.play)
        blots = map(c.variant.facing, features.blots(position, c.enemy))
        if targets := [point for point in blots if point > c.variant.home]:
            total += c.ways[dice] * c.count(NextRoll(position, c.side).hitting(targets))
    return total
