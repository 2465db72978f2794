"""A server's stored reviews, as the library's values."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from barpoint.analysis import Decision, Review
from barpoint.analysis.puzzles import is_puzzle, puzzle_key
from barpoint.rules.places import Side
from barpoint.server.services import Services
from barpoint.server.study.figures import Figures, Heading
from barpoint.store.database import new_id
from barpoint.store.names import OwnNames, name_key
from barpoint.store.players import Player
from barpoint.store.puzzles import NewPuzzle, Puzzles
from barpoint.store.reviews import ReviewRow, Reviews
from barpoint.tables.errors import NotFoundError

_VERSION = 1
_REVIEWS_KEPT_OPEN = 8


@dataclass(frozen=True, slots=True)
class Reviewed:
    """A match's review, with the rollouts that were asked for, by the decision's number."""

    heading: Heading
    review: Review
    rollouts: Mapping[int, Any] = field(default_factory=dict)

    def decision(self, number: int) -> Decision:
        if number >= len(self.review.decisions):
            raise NotFoundError("no_such_decision", "This review has no such decision.")
        return self.review.decisions[number]


def no_review() -> NotFoundError:
    return NotFoundError("no_review", "This match has not been reviewed, or it is not yours.")


def new_puzzle(decision: Decision, number: int | None = None, name: str | None = None) -> NewPuzzle:
    key, stored = puzzle_key(decision), decision.to_json()
    return NewPuzzle(key, decision.theme.value, decision.loss, stored, number, name)


class Shelf:
    def __init__(self, server: Services) -> None:
        self.reviews = Reviews(server.database)
        self.puzzles = Puzzles(server.database)
        self.names = OwnNames(server.database)
        self._changing = threading.RLock()
        self._open = lru_cache(_REVIEWS_KEPT_OPEN)(self._read)

    def get(self, player: Player, match_id: str) -> Reviewed:
        with self._changing:
            row = self.reviews.row(player.id, match_id)
            if row is None:
                raise no_review()
            return Reviewed(Figures.model_validate(row.figures).heading, *self._open(row.id))

    def put(self, player: Player, reviewed: Reviewed) -> None:
        heading, review = reviewed.heading, reviewed.review
        row = ReviewRow(
            id=new_id(),
            match_id=heading.match_id,
            import_id=heading.match_id if heading.is_imported else None,
            fingerprint=heading.fingerprint,
            engine=review.engine,
            created=time.time(),
            figures=Figures.of(heading, review).model_dump(mode="json"),
        )
        content = {"version": _VERSION, "review": review.to_json(), "rollouts": reviewed.rollouts}
        with self._changing:
            self.reviews.save(player.id, row, content, _blunders(heading, review))

    def revise(self, player: Player, match_id: str, change: Callable[[Reviewed], Reviewed]) -> None:
        with self._changing:
            self.put(player, change(self.get(player, match_id)))

    def sides(self, player: Player, heading: Heading) -> list[Side]:
        return heading.sides_of(self.names.keys(player.id))

    def _read(self, review_id: str) -> tuple[Review, dict[int, Any]]:
        content = self.reviews.content(review_id)
        if content is None:
            raise no_review()
        rollouts = {int(number): rollout for number, rollout in content["rollouts"].items()}
        return Review.from_json(content["review"]), rollouts


def _blunders(heading: Heading, review: Review) -> list[NewPuzzle]:
    """Where the player is known only by name, both sides' are kept, each under its name."""
    by_name = heading.seat is None
    return [
        new_puzzle(
            decision, number, name_key(heading.players[decision.player]) if by_name else None
        )
        for number, decision in enumerate(review.decisions)
        if is_puzzle(decision) and (by_name or decision.player is heading.seat)
    ]
