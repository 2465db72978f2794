"""The jobs that review a match, and look deeper at one of its decisions."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import replace

from barpoint.analysis import Decision, Review, review_each
from barpoint.analysis.depth import depth_for
from barpoint.analysis.extraction import Case, cases_in
from barpoint.analysis.judging import judge
from barpoint.engine.registry import evaluator_for
from barpoint.records import Record
from barpoint.rules.errors import IllegalError
from barpoint.rules.game import Game
from barpoint.rules.play import Play
from barpoint.store.errors import ForbiddenError, LimitError
from barpoint.store.players import Player
from barpoint.study.figures import Heading
from barpoint.study.jobs import Job
from barpoint.study.review_store import Reviewed, ReviewStore

MAX_DECISIONS = 20_000
MAX_GUEST_DECISIONS = 3_000  # about forty games, and up to 30 MB


def deepest_plies(game: Game, player: Player) -> int:
    """A search cannot be interrupted, so a guest gets only one ply more than a review."""
    if player.is_owner:
        return evaluator_for(game.variant).quick_plies + 1
    return depth_for(game.rules, None) + 1


class MatchJob(Job):
    """Holds no record until its turn comes, so a long queue takes little memory."""

    heading: Heading

    def __init__(self, reviews: ReviewStore, player: Player, match_id: str) -> None:
        super().__init__(player)
        self.reviews, self.match_id = reviews, match_id
        self.total = 0
        self.decisions: list[Decision] = []

    def work(self, workers: Executor | None) -> None:
        # Should the clock have been put back, the review still counts as later than the last move.
        as_of = max(time.time(), self.reviews.source(self.player, self.match_id).changed)
        self.heading, record = self.reviews.open_match(self.player, self.match_id)
        limit = MAX_DECISIONS if self.player.is_owner else MAX_GUEST_DECISIONS
        # Each turn is a decision, and counting them takes far less memory than listing those.
        turns = sum(isinstance(e.action, Play) for game in record.games for e in game.entries)
        self.total = turns if turns > limit else len(cases_in(record))
        if self.total > limit:
            raise LimitError("too_many_decisions", limit=limit)
        with closing(review_each(record, executor=workers)) as judged:
            for decision in judged:
                self.checkpoint()
                self.decisions.append(decision)
        review = Review.of(record, self.decisions)
        self.reviews.put(self.player, Reviewed(self.heading, review, as_of))

    def release(self) -> None:
        self.decisions = []


class ReviewJob(MatchJob):
    """The review of a match that the player has opened."""

    lane = "matches"

    def __init__(self, reviews: ReviewStore, player: Player, heading: Heading) -> None:
        super().__init__(reviews, player, heading.match_id)
        self.heading = heading


class DecisionJob(Job):
    """Further work on one decision of a stored review."""

    lane = "decisions"

    def __init__(self, reviews: ReviewStore, player: Player, match_id: str, number: int) -> None:
        super().__init__(player)
        self.reviews, self.match_id, self.number = reviews, match_id, number
        self.decision = reviews.get(player, match_id).decision(number)

    def revise(self, change: Callable[[Reviewed], Reviewed]) -> None:
        """Store what was found, unless the decision is no longer the one that was asked about."""

        def checked(reviewed: Reviewed) -> Reviewed:
            if reviewed.decision(self.number).state != self.decision.state:
                raise _review_changed()
            return change(reviewed)

        self.reviews.revise(self.player, self.match_id, checked)


class DeeperJob(DecisionJob):
    """The deeper verdict takes the place of the first, in the rating and the puzzles too."""

    def __init__(self, reviews: ReviewStore, player: Player, match_id: str, number: int) -> None:
        super().__init__(reviews, player, match_id, number)
        limit = deepest_plies(self.decision.state, player)
        if self.decision.plies >= limit:
            raise ForbiddenError("too_deep", limit=limit)

    def work(self, workers: Executor | None) -> None:
        record = self.reviews.read_match(self.player, self.match_id)
        deeper = judge(self._case(record), self.decision.plies + 1)
        self.checkpoint()
        self.revise(lambda was: self._revised(was, deeper))

    def _case(self, record: Record) -> Case:
        wanted = self.decision.game, self.decision.entry, self.decision.state.phase
        for case in cases_in(record):
            if (case.game, case.entry, case.state.phase) == wanted:
                return case
        raise _review_changed()

    def _revised(self, reviewed: Reviewed, deeper: Decision) -> Reviewed:
        decisions = list(reviewed.review.decisions)
        decisions[self.number] = deeper
        return replace(reviewed, review=replace(reviewed.review, decisions=tuple(decisions)))


def _review_changed() -> IllegalError:
    return IllegalError("review_changed")
