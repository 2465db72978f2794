"""The jobs that review a match, and look deeper at one of its decisions."""

from __future__ import annotations

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

from barpoint.analysis import Decision, Review, review_each
from barpoint.analysis.cases import Case, cases_in
from barpoint.analysis.depth import depth_for
from barpoint.analysis.judging import judge
from barpoint.engine.registry import evaluator_for
from barpoint.records import Record
from barpoint.rules.errors import IllegalError
from barpoint.rules.game import Game
from barpoint.rules.play import Play
from barpoint.server.matches import stored_match
from barpoint.server.services import Services
from barpoint.server.study.figures import Heading
from barpoint.server.study.jobs import Job
from barpoint.server.study.shelf import Reviewed, Shelf, heading_of
from barpoint.store.errors import ForbiddenError, LimitError, no_such_table
from barpoint.store.names import are_namesakes
from barpoint.store.players import Player

MAX_DECISIONS = 20_000
MAX_GUEST_DECISIONS = 3_000  # about forty games, and up to 30 MB


def open_match(server: Services, player: Player, match_id: str) -> tuple[Heading, Record]:
    record = stored_match(server, player, match_id)
    reviews = server.part(Shelf).reviews
    source = reviews.source(player.id, match_id)
    if source is None:
        raise no_such_table()
    if source.seat is None and are_namesakes(record.players):
        earlier = reviews.row(player.id, match_id)
        source = source._replace(seat=heading_of(earlier).seat if earlier else None)
    return Heading.of(source, record), record


def deepest_plies(game: Game, player: Player) -> int:
    """A search cannot be interrupted, so a guest gets only one ply more than a review."""
    if player.is_owner:
        return evaluator_for(game.variant).quick_plies + 1
    return depth_for(game.rules, None) + 1


class MatchJob(Job):
    """Holds no record until its turn comes, so a long queue takes little memory."""

    heading: Heading

    def __init__(self, server: Services, player: Player) -> None:
        super().__init__(server, player)
        self.total = 0
        self.decisions: list[Decision] = []

    def review(self, match_id: str, workers: ThreadPoolExecutor | None) -> None:
        shelf = self.server.part(Shelf)
        # Should the clock have been put back, the review still counts as later than the last move.
        as_of = max(time.time(), shelf.source(self.player, match_id).changed)
        self.heading, record = open_match(self.server, self.player, match_id)
        limit = MAX_DECISIONS if self.player.is_owner else MAX_GUEST_DECISIONS
        # Each turn is a decision, and counting them takes far less memory than listing those.
        turns = sum(isinstance(e.action, Play) for game in record.games for e in game.entries)
        self.total = turns if turns > limit else len(cases_in(record))
        if self.total > limit:
            message = (
                f"This match has more than {limit:,} decisions: review it with `barpoint analyze`."
            )
            raise LimitError("too_many_decisions", message, limit=limit)
        with closing(review_each(record, executor=workers)) as judged:
            for decision in judged:
                self.checkpoint()
                self.decisions.append(decision)
        review = Review.of(record, self.decisions)
        shelf.put(self.player, Reviewed(self.heading, review, as_of))

    def release(self) -> None:
        self.decisions = []


class ReviewJob(MatchJob):
    """The review of a match that the player has opened."""

    lane = "matches"

    def __init__(self, server: Services, player: Player, heading: Heading) -> None:
        super().__init__(server, player)
        self.heading = heading

    def work(self, workers: ThreadPoolExecutor | None) -> None:
        self.review(self.heading.match_id, workers)


class DecisionJob(Job):
    """Further work on one decision of a stored review."""

    lane = "decisions"

    def __init__(self, server: Services, player: Player, match_id: str, number: int) -> None:
        super().__init__(server, player)
        self.match_id, self.number = match_id, number
        self.shelf = server.part(Shelf)
        self.decision = self.shelf.get(player, match_id).decision(number)

    def check_unchanged(self, reviewed: Reviewed) -> None:
        if reviewed.decision(self.number).state != self.decision.state:
            raise _review_changed()


class DeeperJob(DecisionJob):
    """The deeper verdict takes the place of the first, in the rating and the puzzles too."""

    def __init__(self, server: Services, player: Player, match_id: str, number: int) -> None:
        super().__init__(server, player, match_id, number)
        limit = deepest_plies(self.decision.state, player)
        if self.decision.plies >= limit:
            message = f"This server looks {limit} plies ahead for you, and no further."
            raise ForbiddenError("too_deep", message, limit=limit)

    def work(self, workers: ThreadPoolExecutor | None) -> None:
        record = stored_match(self.server, self.player, self.match_id)
        deeper = judge(self._case(record), self.decision.plies + 1)
        self.checkpoint()
        self.shelf.revise(self.player, self.match_id, lambda was: self._revised(was, deeper))

    def _case(self, record: Record) -> Case:
        wanted = self.decision.game, self.decision.entry, self.decision.state.phase
        for case in cases_in(record):
            if (case.game, case.entry, case.state.phase) == wanted:
                return case
        raise _review_changed()

    def _revised(self, reviewed: Reviewed, deeper: Decision) -> Reviewed:
        self.check_unchanged(reviewed)
        decisions = list(reviewed.review.decisions)
        decisions[self.number] = deeper
        return replace(reviewed, review=replace(reviewed.review, decisions=tuple(decisions)))


def _review_changed() -> IllegalError:
    return IllegalError("review_changed", "The match has changed since: review it again.")
