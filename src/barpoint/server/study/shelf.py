"""A server's stored reviews, as the library's values."""

from __future__ import annotations

import json
import threading
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from barpoint.analysis import Decision, Review
from barpoint.analysis.puzzles import is_puzzle, puzzle_key
from barpoint.rules.errors import IllegalError
from barpoint.rules.places import Side
from barpoint.server.services import Services
from barpoint.server.study.figures import Figures, Heading
from barpoint.store.database import new_id
from barpoint.store.errors import NotFoundError
from barpoint.store.names import OwnNames, are_namesakes, name_key
from barpoint.store.players import Player
from barpoint.store.puzzles import NewPuzzle, Puzzles
from barpoint.store.reviews import ReviewRow, Reviews, Source

_VERSION = 1
_DECISIONS_KEPT_OPEN = 2000  # besides the review in use


@dataclass(frozen=True, slots=True)
class Reviewed:
    """A match's review, with the rollouts that were asked for, by the decision's number."""

    heading: Heading
    review: Review
    as_of: float  # when the match was read
    rollouts: Mapping[int, Any] = field(default_factory=dict)

    def decision(self, number: int) -> Decision:
        if number >= len(self.review.decisions):
            raise NotFoundError("no_such_decision", "This review has no such decision.")
        return self.review.decisions[number]


def no_review() -> NotFoundError:
    return NotFoundError("no_review", "This match has not been reviewed, or it is not yours.")


def heading_of(row: ReviewRow) -> Heading:
    return Heading.model_validate(row.figures["heading"])


def new_puzzle(decision: Decision, number: int | None = None, name: str | None = None) -> NewPuzzle:
    key, stored = puzzle_key(decision), decision.to_json()
    return NewPuzzle(key, decision.theme.value, decision.loss, stored, number, name)


class Shelf:
    def __init__(self, server: Services) -> None:
        self.reviews = Reviews(server.database)
        self.puzzles = Puzzles(server.database)
        self.names = OwnNames(server.database)
        self._changing = threading.RLock()
        self._opened: dict[str, tuple[Review, dict[int, Any]]] = {}  # the latest used is last

    def get(self, player: Player, match_id: str) -> Reviewed:
        with self._changing:
            row = self.reviews.row(player.id, match_id)
            if row is None:
                raise no_review()
            review, rollouts = self._open(row.id)
            return Reviewed(heading_of(row), review, row.created, rollouts)

    def source(self, player: Player, match_id: str) -> Source:
        source = self.reviews.source(player.id, match_id)
        if source is None:
            raise no_review()
        return source

    def current(self, player: Player, match_id: str) -> ReviewRow | None:
        """The match's review, unless it has gone on since."""
        row = self.reviews.row(player.id, match_id)
        source = self.reviews.source(player.id, match_id)
        return row if row and source and row.is_current(source) else None

    def survey(self, player: Player) -> tuple[list[tuple[Source, ReviewRow]], list[str]]:
        """The matches that are reviewed as they stand, and the ids of those that wait for it."""
        rows = {row.match_id: row for row in self.reviews.of_player(player.id)}
        reviewed, waiting = [], []
        for source in self.reviews.matches(player.id):
            row = rows.get(source.id)
            if row and row.is_current(source):
                reviewed.append((source, row))
            elif (row or source.is_over) and not source.tutor:
                waiting.append(source.id)
        return reviewed, waiting

    def put(self, player: Player, reviewed: Reviewed) -> None:
        heading, review = reviewed.heading, reviewed.review
        row = ReviewRow(
            id=new_id(),
            match_id=heading.match_id,
            fingerprint=heading.fingerprint,
            engine=review.engine,
            created=reviewed.as_of,
            figures=Figures.of(heading, review).model_dump(mode="json"),
        )
        content = _write_content(review, reviewed.rollouts)
        with self._changing:
            self.reviews.save(player.id, row, content, _blunders(heading, review))

    def revise(self, player: Player, match_id: str, change: Callable[[Reviewed], Reviewed]) -> None:
        with self._changing:
            self.put(player, change(self.get(player, match_id)))

    def claim_side(self, player: Player, match_id: str, side: Side | None) -> None:
        """Say which side the player was, where both sides have one name."""

        def seated(reviewed: Reviewed) -> Reviewed:
            heading = reviewed.heading
            if self.source(player, match_id).seat is not None or not are_namesakes(heading.players):
                message = "In this match a seat or a name says which side you were."
                raise IllegalError("side_is_known", message)
            return replace(reviewed, heading=heading.model_copy(update={"seat": side}))

        self.revise(player, match_id, seated)

    def sides(self, player: Player, heading: Heading) -> list[Side]:
        return heading.sides_of(self.names.keys(player.id))

    def _open(self, review_id: str) -> tuple[Review, dict[int, Any]]:
        """Needs the lock."""
        opened = self._opened
        if review_id not in opened:
            # Before the reading, so that two long reviews are never open together.
            while sum(len(each.decisions) for each, _ in opened.values()) > _DECISIONS_KEPT_OPEN:
                del opened[next(iter(opened))]
        opened[review_id] = opened.pop(review_id) if review_id in opened else self._read(review_id)
        return opened[review_id]

    def _read(self, review_id: str) -> tuple[Review, dict[int, Any]]:
        content = self.reviews.content(review_id)
        if content is None:
            raise no_review()
        return _read_content(content)


# Both go a decision at a time. As plain data, a whole review takes four times its own memory.
def _write_content(review: Review, rollouts: Mapping[int, Any]) -> str:
    written = replace(review, decisions=()).to_json() | {"decisions": review.decisions}
    content = {"version": _VERSION, "review": written, "rollouts": rollouts}
    return json.dumps(content, separators=(",", ":"), default=Decision.to_json)


def _read_content(text: str) -> tuple[Review, dict[int, Any]]:
    def convert(data: dict[str, Any]) -> object:
        return Decision.from_json(data) if "version" in data and "state" in data else data

    content = json.loads(text, object_hook=convert)
    review = Review.from_json(content["review"] | {"decisions": []})
    rollouts = {int(number): rollout for number, rollout in content["rollouts"].items()}
    return replace(review, decisions=tuple(content["review"]["decisions"])), rollouts


def _blunders(heading: Heading, review: Review) -> Iterator[NewPuzzle]:
    """Where the player is known only by name, both sides' are kept, each under its name."""
    by_name = heading.seat is None
    return (
        new_puzzle(
            decision, number, name_key(heading.players[decision.player]) if by_name else None
        )
        for number, decision in enumerate(review.decisions)
        if is_puzzle(decision) and (by_name or decision.player is heading.seat)
    )
