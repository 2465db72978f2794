"""Findings about bearing in, bearing off and saving the gammon."""

from __future__ import annotations

from collections.abc import Iterator

from barpoint.analysis import board
from barpoint.analysis.reasons.comparison import Comparison, Finding
from barpoint.rules.places import OFF

_NOTICEABLE = 0.005


def checkers_off(c: Comparison) -> Iterator[Finding]:
    good, bad = c.better.count(OFF), c.worse.count(OFF)
    if good > bad:
        gammons = c.worse.chances.lose_gammon - c.better.chances.lose_gammon
        code = "saves_gammon" if not bad and gammons > _NOTICEABLE else "bears_off"
        before = c.before.count(c.side, OFF)
        won = c.better.chances.win_gammon - c.worse.chances.win_gammon
        yield c.find(0.1 + max(won, 0), code, off=good - before, other_off=bad - before)


def backgammon(c: Comparison) -> Iterator[Finding]:
    """Where this is what the plays mainly differ in, nothing else is worth saying."""
    saved = c.worse.chances.lose_backgammon - c.better.chances.lose_backgammon
    good, bad = (board.pips_to_get_out(option.position, c.side) for option in (c.better, c.worse))
    is_main = saved > max(2 * _NOTICEABLE, 2 * (c.better.chances.win - c.worse.chances.win))
    if is_main and good < bad and not board.outside(c.before, c.enemy):
        yield c.find(saved, "avoids_backgammon", pips=good, other_pips=bad)


def coming_home(c: Comparison) -> Iterator[Finding]:
    gammons = c.worse.chances.lose_gammon - c.better.chances.lose_gammon
    at_risk = gammons > 2 * _NOTICEABLE and not c.better.count(OFF)
    running = at_risk and not board.outside(c.before, c.enemy)
    if c.worse.has_contact and not running:
        return
    sides = (c.better.position, c.side), (c.worse.position, c.side)
    good, bad = (board.crossovers(*each) for each in sides)
    if good < bad:
        yield c.find(0.08, "crossovers", crossovers=good, other_crossovers=bad, gammon=running)
    good, bad = (board.pips_to_come_home(*each) for each in sides)
    if good < bad:
        yield c.find(0.03 + 0.015 * (bad - good), "wastes_pips", pips=bad - good, gammon=running)


def smoothness(c: Comparison) -> Iterator[Finding]:
    if c.worse.has_contact or c.better.count(OFF) != c.worse.count(OFF):
        return
    filled = board.gaps(c.worse.position, c.side) - board.gaps(c.better.position, c.side)
    if filled := frozenset(point for point in filled if c.better.count(point)):
        yield c.find(0.01 * max(filled), "fills_gap", point=max(filled))
    low = next((p for p in (1, 2) if c.worse.count(p) > max(c.better.count(p), 1)), None)
    counts = [board.keith_count(option.position, c.side) for option in (c.better, c.worse)]
    if low and counts[0] < counts[1]:
        checkers = {"checkers": c.better.count(low), "other_checkers": c.worse.count(low)}
        yield c.find(0.025, "stacks_low", point=low, **checkers)
    left = c.variant.checkers - c.better.count(OFF)
    if board.outside(c.better.position, c.side) > 1:
        return
    wanted = min(left, c.variant.dice.count - board.outside(c.better.position, c.side))
    good, bad = (option.mine.bearing_off(wanted) for option in (c.better, c.worse))
    if c.count(good) > c.count(bad):
        weight = 0.03 + c.share(good) - c.share(bad)
        facts = {"checkers": wanted, "finishes": wanted == left, **c.rolls(good, bad)}
        yield c.find(weight, "off_next_turn", **facts)
