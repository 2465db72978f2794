"""Findings about points, and the checkers that will make the next ones."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from barpoint.analysis import features
from barpoint.analysis.reasons.comparison import Comparison, Finding, Option
from barpoint.rules.places import BAR, Side
from barpoint.rules.position import Position
from barpoint.rules.variant import Contact

# Rough equities of holding each point. They only decide which facts are told first.
_POINTS = {1: 0.01, 2: 0.04, 3: 0.07, 4: 0.11, 5: 0.14, 6: 0.16, 7: 0.09, 8: 0.07, 9: 0.05}
_ANCHORS = {18: 0.09, 19: 0.12, 20: 0.14, 21: 0.12, 22: 0.08, 23: 0.04, 24: 0.03}
_OTHER_POINT = 0.03
_MIDPOINT = 13
_WANTED = (6, 5, 4, 7, 3)
_BLOCKING = range(3, 9)
_STACK = 5
_LIKELY_COVER = 11  # rolls: one direct number
_STRONG_BOARD = 4
_LOW_POINTS = (1, 2)
_OUTFIELD = range(7, 13)
_DEEP_ANCHOR = 23
_ATTACKING_FORCE = range(9, 14)  # with more in the zone, the opponent is bearing in


def points(c: Comparison) -> Iterator[Finding]:
    if not features.is_head_on(c.variant):
        yield from _blocking_points(c)
        return
    gained, lost = _worths(c, c.better, c.worse), _worths(c, c.worse, c.better)
    for is_anchor in (False, True):
        mine = {p: worth for p, worth in gained.items() if (p in _ANCHORS) is is_anchor}
        rivals = {p: worth for p, worth in lost.items() if (p in _ANCHORS) is is_anchor}
        margin = sum(mine.values()) - sum(rivals.values())
        if margin > 0:
            point = max(mine, key=mine.__getitem__)
            rival = max(rivals, key=rivals.__getitem__, default=None)
            weight = (margin + mine[point]) / 2
            yield (_anchor if is_anchor else _point)(c, weight, point, rival).at(point)


def _worths(c: Comparison, option: Option, other: Option) -> dict[int, float]:
    """The points that only `option` holds, where they are of any use."""
    position, rear = option.position, features.rearmost(option.position, c.side)
    blocks, wall = features.blocks(position, c.side), _wall(c, option)
    lengthens = len(wall) > max(len(_wall(c, other)), 3)
    coming_home = rear < min(_ANCHORS) and features.race_lead(position, c.side) > 0
    home_points, on_bar = features.home_points(position, c.side), position.count(c.enemy, BAR)
    worths = {}
    for point in option.held - other.held if option.has_contact else ():
        is_home = point <= c.variant.home
        if not is_home and (point not in blocks or (coming_home and point == rear)):
            continue  # it blocks nothing, or it is the next to be cleared
        worth = _ANCHORS.get(point) or _POINTS.get(point, _OTHER_POINT)
        if point not in blocks:
            worth *= 0.6
        if is_home:
            worth += 0.025 * home_points if on_bar else 0.01 * max(home_points - 2, 0)
        if point in wall and lengthens:
            worth += 0.04 * (len(wall) - 2)
        if point == _MIDPOINT and rear > _MIDPOINT:
            worth += 0.03
        if not is_home and point not in wall and on_bar and home_points >= _STRONG_BOARD:
            worth *= 0.4  # a shelter is of little use against an opponent who cannot move
        if rear <= c.variant.home:
            worth *= 0.3  # in the bear-off every point must go, and safety comes first
        worths[point] = worth
    return worths


def _wall(c: Comparison, option: Option) -> list[int]:
    """Points in a row are a prime only if they reach the 6-point: below it they are a board."""
    run = features.prime_points(option.position, c.side)
    return run if max(run, default=0) >= c.variant.home else []


def _point(c: Comparison, weight: float, point: int, rival: int | None) -> Finding:
    held = features.held_points(c.before, c.side)
    wall = _wall(c, c.better)
    facts = {
        "point": point,
        "prime": len(wall) if point in wall else 0,
        "other_prime": features.prime(c.worse.position, c.side),
        "home_points": features.home_points(c.better.position, c.side),
        "other_home_points": features.home_points(c.worse.position, c.side),
    }
    if point not in held:
        covers = c.before.count(c.side, point) == 1
        hits = point in c.better.struck - c.worse.struck
        return c.find(weight, "makes_point", rival=rival, covers=covers, hits=hits, **facts)
    if point == _MIDPOINT and features.back_checkers(c.better.position, c.side):
        return c.find(weight, "keeps_midpoint", point=point)
    return c.find(weight, "keeps_point", **facts)


def _anchor(c: Comparison, weight: float, point: int, rival: int | None) -> Finding:
    zone, left = features.zone(c.before, c.enemy), len(features.anchors(c.worse.position, c.side))
    gammons = c.cost.gammons_lost
    is_exposed = features.back_checkers(c.worse.position, c.side) > 0
    attacked = is_exposed and not left and zone in _ATTACKING_FORCE and gammons >= 0.02
    if attacked:
        weight += 0.04
    elif point >= _DEEP_ANCHOR and gammons < 0.02:
        weight = 0  # splitting from there is normal, and no fault in itself
    kept = point in features.held_points(c.before, c.side)
    facts: dict[str, Any] = {"point": point, "rival": rival, "other_anchors": left, "zone": zone}
    if kept:
        back = {_back(position, c.side) for position in (c.before, c.worse.position)}
        facts["splits"] = c.worse.is_split and c.worse.count(point) == 1 and back == {2}
    return c.find(weight, "keeps_anchor" if kept else "makes_anchor", attacked=attacked, **facts)


def _back(position: Position, side: Side) -> int:
    return sum(position.counts[side][min(_ANCHORS) :])


def _blocking_points(c: Comparison) -> Iterator[Finding]:
    good, bad = (features.prime(option.position, c.side) for option in (c.better, c.worse))
    if good > bad and good >= 4 and bad < 6:
        yield c.find(0.045 * (good - 2), "prime", length=good, other_length=bad)
    good, bad = (len(features.blocks(option.position, c.side)) for option in (c.better, c.worse))
    if good > bad:
        yield c.find(0.05 * (good - bad), "more_blocks", blocks=good, other_blocks=bad)
    elif good == bad and c.better.held - c.worse.held and c.worse.held - c.better.held:
        point, rival = (
            max(one.held - other.held, key=lambda p: features.held_back(c.before, c.side, p))
            for one, other in ((c.better, c.worse), (c.worse, c.better))
        )
        behind, fewer = (features.held_back(c.before, c.side, each) for each in (point, rival))
        if behind - fewer >= 2:
            facts = {"point": point, "rival": rival, "checkers": behind, "other_checkers": fewer}
            yield c.find(0.01 * (behind - fewer), "better_block", **facts)


def builders(c: Comparison) -> Iterator[Finding]:
    """Only where both plays leave the same points to be made."""
    if not features.is_head_on(c.variant) or not c.better.has_contact or c.better.count(BAR):
        return
    taken = {c.variant.facing(point) for point in features.held_points(c.before, c.enemy)}
    if not features.held_back(c.better.position, c.side, _OUTFIELD.start):
        taken.add(_OUTFIELD.start)  # a bar point that blocks nothing is not wanted
    open_points = [p for p in _WANTED if p not in c.better.held | c.worse.held | taken]
    if not open_points and not features.anchors(c.better.position, c.enemy):  # closing the board
        open_points = [p for p in (2, 1) if p not in c.better.held][:1]
    targets = open_points[:3]
    if not targets or not features.outside(c.better.position, c.side):
        return
    good, bad = (o.mine.making(targets, range(3, 8)) for o in (c.better, c.worse))
    if c.count(good) - c.count(bad) < 3:
        return
    weight = 0.17 * (c.share(good) - c.share(bad))
    slots = [p for p in targets if c.better.count(p) == 1 and not c.worse.count(p)]
    if slots:
        yield from _slot(c, 0.6 * weight, slots[0])
        return
    count, other = (features.builders(o.position, c.side, targets[0]) for o in (c.better, c.worse))
    spares = range(min(targets) + 1, _OUTFIELD.stop)
    # The worse play is blamed for where the spares stand only if it has moved one of them.
    misplaces = count > other or c.worse.moves_to(range(_OUTFIELD.stop + 1))
    keeps = count >= features.builders(c.before, c.side, targets[0])
    brings = c.better.moves_to(spares) and (keeps or not misplaces)
    if brings or misplaces:
        facts = {"points": targets, "builders": count, "other_builders": other, "brings": brings}
        yield c.find(weight, "builders", **facts, **c.rolls(good, bad))


def _slot(c: Comparison, weight: float, point: int) -> Iterator[Finding]:
    """The better play has a lone checker there: one that it brought, or that the other lifts."""
    covers = c.count(c.better.mine.making([point], range(3, 8)))
    code = {0: "slots", 1: "keeps_slot"}.get(c.before.count(c.side, point))
    if code == "keeps_slot" and point in c.better.blots:
        return  # lifting a blot that can be hit is no fault in itself
    if code and covers >= _LIKELY_COVER and point not in c.better.struck:
        yield c.find(weight, code, point=point, covers=covers).at(point)


def burying(c: Comparison) -> Iterator[Finding]:
    if c.variant.contact is Contact.PIN or not c.better.has_contact:
        return
    good, bad = c.better.adds(*_LOW_POINTS), c.worse.adds(*_LOW_POINTS)
    needed = set(range(max(_LOW_POINTS) + 1, c.variant.home + 1)) - c.worse.held
    unfinished = features.home_points(c.worse.position, c.side) < c.variant.home - 1
    if bad > good and needed and unfinished and features.outside(c.better.position, c.side):
        point = next(p for p in _LOW_POINTS if c.worse.count(p) > c.better.count(p))
        weight = (0.06 if point == 1 else 0.045) * (bad - good)
        facts = {"point": point, "checkers": bad, "other_checkers": good}
        facts["hits"] = point in c.worse.struck - c.better.struck
        yield c.find(weight, "buries", **facts).at(*_LOW_POINTS)


def distribution(c: Comparison) -> Iterator[Finding]:
    if not c.better.has_contact or not features.outside(c.better.position, c.side):
        return
    for point in c.worse.held & c.better.held:
        good, bad = c.better.count(point), c.worse.count(point)
        if bad >= _STACK and good < bad:
            weight = 0.012 * (min(bad, 8) - 3)
            facts: dict[str, Any] = {"point": point, "checkers": good, "other_checkers": bad}
            if not features.is_head_on(c.variant):  # there is no bar point and no midpoint
                facts["case"] = "numbered"
            if c.worse.adds(point) > 0:
                yield c.find(weight, "stacks", **facts).at(point)
            elif point > max(_LOW_POINTS) and c.better.adds(*_LOW_POINTS) <= 0:
                yield c.find(weight, "unstacks", **facts).at(point)
        elif bad == 2 < min(good, c.before.count(c.side, point)) and point in (6, 8, _MIDPOINT):
            yield c.find(0.02 * features.is_head_on(c.variant), "keeps_spare", point=point).at(
                point
            )


def timing(c: Comparison) -> Iterator[Finding]:
    if not features.is_head_on(c.variant) or not features.back_checkers(c.worse.position, c.side):
        return
    wall = c.better.held & c.worse.held & set(_BLOCKING)
    if len(wall) < 4:
        return
    good, bad = (option.mine.breaking(wall) for option in (c.better, c.worse))
    if c.count(bad) - c.count(good) >= 4:
        yield c.find(0.25 * (c.share(bad) - c.share(good)), "timing", **c.rolls(good, bad))
