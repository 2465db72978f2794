"""Putting a number on one decision."""

from __future__ import annotations

from collections.abc import Sequence

from barpoint.analysis.extraction import Case
from barpoint.analysis.judging.cube import judge_answer, judge_double
from barpoint.analysis.judging.play import judge_named_double, judge_play
from barpoint.analysis.judging.resignation import judge_resignation
from barpoint.analysis.model import Decision, Kind
from barpoint.rules.actions import ResignAction
from barpoint.rules.phase import Phase

_JUDGES = {Phase.MOVE: judge_play, Phase.CHOOSE: judge_named_double, Phase.ROLL: judge_double}


def judge(case: Case, plies: int) -> Decision:
    if isinstance(case.action, ResignAction):
        return judge_resignation(case, plies)
    return _JUDGES.get(case.state.phase, judge_answer)(case, plies)


def judge_all(cases: Sequence[Case], plies: int) -> list[Decision]:
    """One task for a worker. An answer to a resignation is listed only if it cost something."""
    decisions = (judge(case, plies) for case in cases)
    return [
        d for d in decisions if d.counted or d.kind is not Kind.RESIGN or not d.state.resignation
    ]
