"""Findings about bearing in, bearing off and saving the gammon."""

from __future__ import annotations

from collections.abc import Iterator

from barpoint.analysis import features
from barpoint.analysis.reasons.comparison import Comparison, Finding
from barpoint.rules.places import OFF

_NOTICEABLE = 0.005
_LOSING = 1 / 3


def checkers_off(c: Comparison) -> Iterator[Finding]:
    if (good := c.better.adds(OFF)) > (bad := c.worse.adds(OFF)):
        saves = not c.worse.count(OFF) and c.saves_gammons
        weight = max(0.1 + max(c.cost.gammons_won, 0), 0 if c.worse.has_contact else c.loss)
        code = "saves_gammon" if saves else "bears_off"
        yield c.find(weight, code, off=good, other_off=bad).at(OFF)


def backgammon(c: Comparison) -> Iterator[Finding]:
    """Where this is what the plays mainly differ in, nothing else is worth saying."""
    saved = c.worse.chances.lose_backgammon - c.better.chances.lose_backgammon
    good, bad = (
        features.pips_to_get_out(option.position, c.side) for option in (c.better, c.worse)
    )
    is_main = saved > max(2 * _NOTICEABLE, c.cost.wins, 0.4 * c.loss)
    if is_main and good < bad and not features.outside(c.before, c.enemy):
        yield c.find(saved, "avoids_backgammon", pips=good, other_pips=bad)


def coming_home(c: Comparison) -> Iterator[Finding]:
    running = _is_running_from_a_gammon(c)
    if c.worse.has_contact and not running:
        return
    sides = (c.better.position, c.side), (c.worse.position, c.side)
    good, bad = (features.crossovers(*each) for each in sides)
    if good < bad and not (c.worse.has_contact and features.outside(c.before, c.enemy)):
        weight = _by_gammon_risk(c, 0.08, 2 * (bad - good))
        yield c.find(weight, "crossovers", crossovers=good, other_crossovers=bad, gammon=running)
    good, bad = (features.pips_to_come_home(*each) for each in sides)
    if good < bad:
        weight = _by_gammon_risk(c, 0.045 + 0.015 * (bad - good), bad - good)
        yield c.find(weight, "wastes_pips", pips=bad - good, gammon=running)


def _is_running_from_a_gammon(c: Comparison) -> bool:
    stragglers = features.back_checkers(c.before, c.enemy)
    is_passed = not stragglers or (stragglers == 1 and c.better.chances.win < _LOSING)
    is_main = c.saves_gammons and c.cost.share("gammons_lost") >= 0.5
    # A blot that may be picked up loses more gammons than any pip.
    is_riskier = any(point <= c.variant.points // 2 for point in c.worse.blots - c.better.blots)
    return is_passed and is_main and not is_riskier and not c.better.count(OFF)


def _by_gammon_risk(c: Comparison, in_a_race: float, pips: int) -> float:
    """With contact, pips count only for the gammon, and the more the likelier that is."""
    if not c.worse.has_contact:
        return in_a_race
    each = 0.03 if features.back_checkers(c.before, c.enemy) else 0.06  # the game may yet turn
    return min(c.cost.gammons_lost, each * pips * c.worse.chances.lose_gammon)


def smoothness(c: Comparison) -> Iterator[Finding]:
    if c.worse.has_contact or c.better.count(OFF) != c.worse.count(OFF):
        return
    filled = features.gaps(c.worse.position, c.side) - features.gaps(c.better.position, c.side)
    if filled := frozenset(point for point in filled if c.better.count(point)):
        yield c.find(0.01 * max(filled), "fills_gap", point=max(filled))
    low = next((p for p in (1, 2) if c.worse.count(p) > max(c.better.count(p), 1)), None)
    counts = [features.keith_count(option.position, c.side) for option in (c.better, c.worse)]
    if low and counts[0] < counts[1]:
        checkers = {"checkers": c.better.count(low), "other_checkers": c.worse.count(low)}
        yield c.find(0.025, "stacks_low", point=low, **checkers)
    left = c.variant.checkers - c.better.count(OFF)
    if features.outside(c.better.position, c.side) > 1:
        return
    wanted = min(left, c.variant.dice.count - features.outside(c.better.position, c.side))
    good, bad = (option.mine.bearing_off(wanted) for option in (c.better, c.worse))
    if c.count(good) > c.count(bad):
        gain = c.share(good) - c.share(bad)
        weight = 0.03 + 2 * gain if wanted == left else 0.015 + 0.3 * gain
        facts = {"checkers": wanted, "finishes": wanted == left, **c.rolls(good, bad)}
        yield c.find(weight, "off_next_turn", **facts)
