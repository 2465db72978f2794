"""Judging an offer to resign, and its answer."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from barpoint.analysis.counting import NEGLIGIBLE
from barpoint.analysis.extraction import Case
from barpoint.analysis.judging.standing import standing
from barpoint.analysis.model import Choice, Decision, Kind
from barpoint.analysis.reasons import explain_resignation
from barpoint.analysis.stakes import Stakes
from barpoint.analysis.themes import theme_of
from barpoint.engine.depth import Depth
from barpoint.rules.actions import AcceptResignation, RejectResignation, Resign
from barpoint.rules.places import Side


def judge_resignation(case: Case, depth: Depth) -> Decision:
    game, action = case.state, case.action
    offer = action if isinstance(action, Resign) else game.resignation
    assert offer is not None
    is_offer = offer is action
    side = Side(offer.side) if is_offer else Side(offer.side).opponent
    ended = standing(game.replay(offer).replay(AcceptResignation()), side, depth)
    going_on = standing(game, side, depth)
    stopped = is_offer or isinstance(action, AcceptResignation)
    ending, refusal = (offer, None) if is_offer else (AcceptResignation(), RejectResignation())
    choice = partial(Choice, plies=depth.plies, depth=depth.name)
    stop = choice(
        "resign" if is_offer else "accept", ended.equity, action=ending, is_played=stopped
    )
    play_on = choice(
        "play on", going_on.equity, chances=going_on.chances, action=refusal, is_played=not stopped
    )
    made, other = (stop, play_on) if stopped else (play_on, stop)
    loss, stakes = other.equity - made.equity, Stakes(game, side)
    counted = loss > NEGLIGIBLE
    decision = Decision(
        game=case.game,
        entry=case.entry,
        player=side,
        kind=Kind.RESIGN,
        state=game,
        theme=theme_of(game.position, side),
        played=made.text,
        # Offering less than the game will cost is no gain, since it can be refused.
        choices=(other, made) if counted else (made, other),
        equity=made.equity,
        loss=loss if counted else 0.0,
        counted=counted,
        win_chance=stakes.white_chance(made.equity, (ended if stopped else going_on).win),
        stake=stakes.unit,
    )
    if not decision.is_error:
        return decision
    return replace(decision, reasons=explain_resignation(decision, offer.multiple))
