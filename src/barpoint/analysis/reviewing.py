"""Reviewing a record, or one decision."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Executor
from contextlib import closing
from functools import partial

from barpoint.analysis.depth import cases_in_task, depth_for, tasks_waiting
from barpoint.analysis.extraction import Case, cases_in, is_open_offer
from barpoint.analysis.judging import judge, judge_all
from barpoint.analysis.model import Decision, Remark
from barpoint.analysis.result import Review
from barpoint.engine.depth import check_plies
from barpoint.engine.parallel import in_order, split
from barpoint.records import Record
from barpoint.rules import actions as act
from barpoint.rules.errors import IllegalError
from barpoint.rules.game import Game, approve
from barpoint.rules.phase import Phase


def review(record: Record, *, plies: int | None = None, executor: Executor | None = None) -> Review:
    """Judge every decision in a record. Without an `executor` the work is done in this thread.

    `plies` is 2 unless given, or less in a game where that takes over a second for each play.
    """
    return Review.of(record, review_each(record, plies=plies, executor=executor), plies=plies)


def review_each(
    record: Record, *, plies: int | None = None, executor: Executor | None = None
) -> Generator[Decision, None, None]:
    """The decisions in order, each as soon as it is judged. Closing this cancels the rest."""
    depth = depth_for(record.rules, plies)
    return _as_judged(split(cases_in(record), cases_in_task(depth)), depth, executor)


def _as_judged(
    parts: Iterable[Sequence[Case]], plies: int, executor: Executor | None
) -> Generator[Decision, None, None]:
    work = partial(judge_all, plies=plies)
    with closing(in_order(work, parts, executor, tasks_waiting())) as results:
        for judged in results:
            yield from judged


def review_decision(
    game: Game, action: act.Action | str | None = None, *, plies: int = 2
) -> Decision:
    """Judge one legal action. A `Roll` stands for not doubling, and None only asks for the best."""
    check_plies(plies)
    if action == act.Roll():
        action = act.Roll(*game.variant.dice.throws[0][0])
    made = None if action is None else approve(game, action)
    if not _is_decision(game, made):
        raise IllegalError("no_decision")
    remark = Remark.UNPLAYED if made is None else None
    return judge(Case(game, made, remark=remark), plies)


def _is_decision(game: Game, action: act.Action | None) -> bool:
    if isinstance(action, act.ResignAction):
        return True
    if isinstance(action, act.Forfeit):
        return False
    return game.phase in (Phase.MOVE, Phase.CHOOSE) or game.can_double or is_open_offer(game)
