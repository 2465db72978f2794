"""Findings about being hit, now or next turn."""

from __future__ import annotations

from collections.abc import Iterator

from barpoint.analysis import features
from barpoint.analysis.reasons.comparison import Comparison, Finding, Option
from barpoint.analysis.reasons.cost import LEAST_SHARE
from barpoint.analysis.rolls import Throws
from barpoint.rules.play import Play
from barpoint.rules.variant import Contact

_BAR_POINT = 7
_DIRECT = 6


def shots(c: Comparison) -> Iterator[Finding]:
    if found := _more_shots(c, c.variant.points):
        exposed = found.facts["points"]
        against = features.home_points(c.worse.position, c.enemy)
        facts = {
            "their_home_points": against if features.is_head_on(c.variant) else None,
            "returned": bool((c.worse.struck - c.better.struck) & set(exposed)),
        }
        code = "shots" if c.variant.has_bar else "pin_shots"
        yield found._replace(code=code, facts=found.facts | facts)


def costly_shots(c: Comparison) -> Iterator[Finding]:
    """Fewer shots can still be the greater risk, if they are at a checker that is nearly home."""
    if not features.is_head_on(c.variant) or _more_shots(c, c.variant.points):
        return
    if found := _more_shots(c, c.variant.points // 2):
        pips = c.variant.points + 1 - max(found.facts["points"])
        yield found._replace(code="costly_shots", facts=found.facts | {"pips": pips})


def gammon_risk(c: Comparison) -> Iterator[Finding]:
    """Where few wins are at stake, shots are a reason only as the way to a gammon."""
    if c.variant.has_bar and c.cost.share("wins") < LEAST_SHARE < c.cost.share("gammons_lost"):
        found = _more_shots(c, c.variant.points)
        if found and found.weight > c.loss / 2 and c.saves_gammons:
            yield found._replace(code="gammon_risk")


def _more_shots(c: Comparison, highest: int) -> Finding | None:
    """If the worse play leaves clearly more shots at its blots on that point and below."""
    targets, other = (
        [p for p in _worth_hitting(c, o) if p <= highest] for o in (c.worse, c.better)
    )
    if not targets:
        return None
    good, bad = _hitting(c, c.better, other), _hitting(c, c.worse, targets)
    if c.count(bad) - c.count(good) < (2 if good else 1):
        return None
    exposed = [point for point in targets if _hitting(c, c.worse, [point])]
    weight = c.swing(c.better.hit_by(other), c.worse.hit_by(targets))
    return c.find(weight, "shots", points=exposed, **c.rolls(good, bad)).measured()


def _worth_hitting(c: Comparison, option: Option) -> list[int]:
    """Players do not count loose hits on their back checkers as shots."""
    return sorted(option.blots - set(_under_the_gun(c, option)), reverse=True)


def _under_the_gun(c: Comparison, option: Option) -> list[int]:
    if not features.is_head_on(c.variant):
        return []
    return sorted((p for p in option.blots if c.variant.facing(p) <= c.variant.home), reverse=True)


def _hitting(c: Comparison, option: Option, points: list[int]) -> Throws:
    return option.theirs.hitting([c.variant.facing(point) for point in points])


def attacked(c: Comparison) -> Iterator[Finding]:
    """Nobody fears being pointed on deep in the board, unless a blitz is on: so try both."""
    if not _under_the_gun(c, c.worse):
        return
    found = [*_pointed_on(c, deepest=1), *_pointed_on(c, deepest=4)]
    if all(finding.weight < c.loss / 2 for finding in found):
        found += _loose_hits(c)
    yield from sorted(found, key=lambda finding: finding.weight)[-1:]


def _pointed_on(c: Comparison, deepest: int) -> Iterator[Finding]:
    exposed, other = (
        sorted((p for p in option.blots if low <= c.variant.facing(p) <= _BAR_POINT), reverse=True)
        for option, low in ((c.worse, deepest), (c.better, 1))
    )
    good, bad = _pointing(c, c.better, other), _pointing(c, c.worse, exposed)
    if c.count(bad) - c.count(good) >= 4:
        weight = c.swing(good & c.better.hit_by(other), bad & c.worse.hit_by(exposed))
        points = [point for point in exposed if _pointing(c, c.worse, [point])]
        yield c.find(weight, "pointed_on", points=points, **c.rolls(good, bad)).measured()


def _pointing(c: Comparison, option: Option, points: list[int]) -> Throws:
    return option.theirs.pointing_on([c.variant.facing(point) for point in points])


def _loose_hits(c: Comparison) -> Iterator[Finding]:
    """Where the better play leaves nothing at all to hit in the opponent's board."""
    exposed = [point for point in _under_the_gun(c, c.worse) if _hitting(c, c.worse, [point])]
    if exposed and not any(c.variant.facing(point) <= _BAR_POINT for point in c.better.blots):
        rolls = c.rolls(frozenset(), _hitting(c, c.worse, exposed))
        weight = c.swing(frozenset(), c.worse.hit_by(exposed))
        if features.zone(c.before, c.enemy) >= features.ATTACKING_FORCE:
            weight = max(weight, c.cost.gammons_lost / 2)  # an attack can take turns to come
        yield c.find(weight, "loose_hits", points=exposed, **rolls).measured()


def loose_blots(c: Comparison) -> Iterator[Finding]:
    good, bad = len(c.better.blots), len(c.worse.blots)
    points = features.home_points(c.before, c.enemy)
    gammons = c.cost.gammons_lost
    if bad > good and bad >= 3 and gammons > 0.01 and features.is_head_on(c.variant):
        weight = min(0.012 * (bad - good) * points, 2 * gammons)
        yield c.find(weight, "blots", blots=good, other_blots=bad, their_home_points=points)


def blots_at_home(c: Comparison) -> Iterator[Finding]:
    """Blots that cannot be hit yet still spoil the shot that is about to come."""
    waiting = c.better.has_contact and features.back_checkers(c.before, c.side)
    if not (waiting and features.is_head_on(c.variant)):
        return
    good, bad = (features.home_blots(option.position, c.side) for option in (c.better, c.worse))
    if len(bad) > len(good) and not bad & c.worse.blots:
        weight = (0.005 + 0.06 * c.share(_leaving_a_direct_shot(c))) * (len(bad) - len(good))
        yield c.find(weight, "home_blots", blots=len(good), other_blots=len(bad))


def _leaving_a_direct_shot(c: Comparison) -> Throws:
    def is_exposed(reply: Play) -> bool:
        position = c.worse.position.after(c.enemy, reply)
        blots = map(c.variant.facing, features.blots(position, c.enemy))
        mine = position.counts[c.side]
        return any(any(mine[point + 1 : point + _DIRECT + 1]) for point in blots)

    return frozenset(dice for dice, answer in c.worse.answers.items() if is_exposed(answer.play))


def next_turn(c: Comparison) -> Iterator[Finding]:
    if c.variant.contact is Contact.BLOCK or features.back_checkers(c.better.position, c.side):
        return
    if c.better.struck != c.worse.struck or features.outside(c.before, c.side) > 8:
        return
    if len(c.worse.blots) > len(c.better.blots):  # then the shots of this turn tell the story
        return
    good, bad = c.better.mine.leaving_a_blot(), c.worse.mine.leaving_a_blot()
    # Where most rolls leave a blot anyway, it is one that nobody fears.
    if c.count(bad) - c.count(good) >= 2 and c.share(good) < 0.5:
        weight = 0.5 * (c.share(bad) - c.share(good))
        yield c.find(weight, "blots_next_turn", **c.rolls(good, bad))


def clearing(c: Comparison) -> Iterator[Finding]:
    if not features.is_head_on(c.variant) or features.back_checkers(c.before, c.side):
        return
    rear = features.rearmost(c.before, c.side)
    facing_anchor = features.back_checkers(c.better.position, c.enemy)
    is_ahead = features.race_lead(c.better.position, c.side) > 0
    if facing_anchor and is_ahead and rear in c.worse.held and not c.better.count(rear):
        yield c.find(0.075, "clears_rear", point=rear).at(rear)
