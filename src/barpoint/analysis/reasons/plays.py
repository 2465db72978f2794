"""Choosing, among everything that is true of two plays, what a coach would say."""

from __future__ import annotations

from collections.abc import Iterator

from barpoint.analysis import board
from barpoint.analysis.model import Choice, Reason, Reply
from barpoint.analysis.reasons import attack, racing, running, safety, structure
from barpoint.analysis.reasons.comparison import Comparison, Finding
from barpoint.analysis.reasons.wording import paragraph, reason
from barpoint.analysis.stakes import Stakes
from barpoint.engine import cube_decision
from barpoint.rules.dice import throw_name
from barpoint.rules.game import Game

_FINDERS = (
    *(attack.hits, attack.entering, attack.containment, attack.blocking),
    *(attack.ammunition, attack.waiting_for_a_shot, attack.containing_a_straggler),
    *(safety.shots, safety.attacked, safety.loose_blots, safety.blots_at_home),
    *(safety.next_turn, safety.clearing),
    *(structure.points, structure.builders, structure.burying, structure.distribution),
    *(structure.timing, running.contact, running.back_checkers, running.mobility),
    *(racing.checkers_off, racing.coming_home, racing.smoothness),
)
_FAINT = 0.015
_SHARES = (0, 0.35, 0.5)  # of the leading finding's weight, to be told first, second and third
_CAUSES = (  # where both are told, the first explains the second and goes before it
    ("keeps_anchor", "pointed_on"),
    ("makes_anchor", "pointed_on"),
    ("makes_point", "keeps_on_bar"),
)
_TEMPTING = 0.04
_NOTICEABLE = 0.005
_BACKGAMMONS = 0.02  # fewer are a by-product of the gammons


def explain_play(
    game: Game, played: Choice, best: Choice
) -> tuple[tuple[Reason, ...], tuple[Reply, ...]]:
    """The reasons against a play, and the grid of replies."""
    c = Comparison.of(game, best, played)
    told = _leading(c)
    story = [*(told or [_unexplained(c)]), *price(c, told), *_cube_threat(c)]
    reasons = paragraph((found.code, found.facts) for found in story)
    good, bad = c.better.answers, c.worse.answers
    replies = (
        Reply(d, c.ways[d], bad[d].equity, good[d].equity, str(bad[d].play), str(good[d].play))
        for d in sorted(c.gains, reverse=True)
    )
    return (*reasons, *outcome(game, played, best, c.better.label)), tuple(replies)


def explain_named_double(game: Game, played: Choice, best: Choice) -> tuple[Reason, ...]:
    named = reason("names_double", better=best.text, worse=played.text)
    return named, *outcome(game, played, best, best.text)


def findings(c: Comparison) -> list[Finding]:
    """Everything in favour of the better play, weightiest first."""
    if overriding := list(racing.backgammon(c)):
        return overriding
    found = [finding for finder in _FINDERS for finding in finder(c)]
    if all(finding.weight < _FAINT for finding in found):
        found += attack.shots_to_come(c)
    return sorted(found, key=lambda finding: -finding.weight)


def _leading(c: Comparison) -> list[Finding]:
    told: list[Finding] = []
    for finding in findings(c):
        bar = max(_FAINT, _SHARES[len(told)] * told[0].weight if told else 0)
        if finding.weight >= bar and not any(_overlap(finding, other) for other in told):
            told.append(finding)
        if len(told) == len(_SHARES):
            break
    codes = [finding.code for finding in told]
    for cause, effect in _CAUSES:
        if cause in codes and effect in codes[: codes.index(cause)]:
            told.insert(codes.index(effect), told.pop(codes.index(cause)))
            break
    return told


def _overlap(one: Finding, other: Finding) -> bool:
    point = one.facts.get("point")
    return one.code == other.code or (point is not None and point == other.facts.get("point"))


def _unexplained(c: Comparison) -> Finding:
    telling = sorted((dice for dice in c.gains if c.gains[dice] > 0), key=lambda d: -c.gains[d])
    return c.find(0, "no_single_fact", rolls=[throw_name(dice) for dice in telling[:3]])


def price(c: Comparison, told: list[Finding]) -> Iterator[Finding]:
    """If the better play is the bolder one, say so, and why this is a time to be bold."""
    if not told or not board.is_head_on(c.variant) or any(f.code == "blots" for f in told):
        return
    for risk in safety.shots(c.reversed()):
        shots, other = risk.facts["worse_count"], risk.facts["better_count"]
        if risk.weight < _TEMPTING or (other and shots - other < 5):
            return
        position = c.better.position
        anchors = board.anchors(position, c.side) & board.anchors(c.before, c.side)
        yield c.find(
            0,
            "worth_the_risk",
            shots=shots,
            other_shots=other,
            home_points=board.home_points(position, c.side),
            their_home_points=board.home_points(position, c.enemy),
            their_home_blots=len(board.home_blots(position, c.enemy)),
            anchor=min(anchors, default=None),
            lead=board.race_lead(position, c.side),
        )


def _cube_threat(c: Comparison) -> Iterator[Finding]:
    if all(o.after.can_double and o.after.turn is c.enemy for o in (c.better, c.worse)):
        good, bad = (cube_decision(o.after, plies=o.plies) for o in (c.better, c.worse))
        if bad.double and not good.double and not good.too_good:
            yield c.find(0, "invites_double", take=bad.take)
        elif good.take and not bad.take:
            yield c.find(0, "loses_take")


def outcome(game: Game, played: Choice, best: Choice, label: str) -> Iterator[Reason]:
    good, bad = best.chances, played.chances
    if good is None or bad is None or game.turn is None:
        return
    wins = good.win - bad.win
    won, lost = good.win_gammon - bad.win_gammon, bad.lose_gammon - good.lose_gammon
    mine, theirs = (
        Stakes(game, s).gammon_value(game.cube.value) for s in (game.turn, game.turn.opponent)
    )
    # A gammon that counts for nothing at this score is no part of the reason.
    won, lost = (won if mine > 0 else 0.0), (lost if theirs > 0 else 0.0)
    triples = bad.lose_backgammon - good.lose_backgammon
    stakes, cube = Stakes(game, game.turn), game.cube.value
    if abs(triples) < _BACKGAMMONS or stakes.worth(-3 * cube) == stakes.worth(-2 * cube):
        triples = 0.0
    if max(wins, won, lost, triples) >= _NOTICEABLE:
        gammons = {"gammons_won": won, "gammons_saved": lost, "backgammons_saved": triples}
        yield reason("chances", better=label, wins=wins, **gammons)
    if game.rules.length and wins < 0 < max(won, lost):
        attacking = won * mine > lost * theirs
        value = mine if attacking else theirs
        if value >= 0.6:
            yield reason("gammons_matter", yours=attacking, value=value)
    elif game.rules.length and wins > 0 > min(won, lost) + 0.02:
        value = mine if won < lost else theirs
        if value <= 0.35:
            yield reason("gammons_matter_little", yours=won < lost, value=value)
