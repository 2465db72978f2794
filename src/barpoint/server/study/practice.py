"""Setting a player's puzzles, and marking the answers."""

from __future__ import annotations

import time
from collections.abc import Sequence

from barpoint import Game, IllegalError
from barpoint.analysis import Decision, Kind, Theme
from barpoint.analysis.puzzles import last_answered, puzzle_of, reschedule
from barpoint.server.schemas.game import GameView
from barpoint.server.schemas.practice import PracticeView, PuzzleView, Stock, Verdict
from barpoint.server.schemas.reviews import DecisionView
from barpoint.server.study.answers import judge_request, options_of
from barpoint.server.study.shelf import Shelf, new_puzzle
from barpoint.store.errors import LimitError, NotFoundError
from barpoint.store.players import Player
from barpoint.store.puzzles import NewPuzzle, PuzzleRow
from barpoint.tables.requests import ActionRequest

MAX_GUEST_BOOKMARKS = 2000

_SITTING_SECONDS = 12 * 3600
_WAS_PLAYED = "was_played"  # beside a bookmark's stored decision: somebody made this mistake


def practice_view(
    shelf: Shelf, player: Player, theme: Theme | None, match_id: str | None, early: bool
) -> PracticeView:
    rows, now = shelf.puzzles.of_player(player.id, match_id=match_id), time.time()
    wanted = [row for row in rows if theme in (None, row.theme)]
    offered = wanted if early else [row for row in wanted if _is_ready(row, now)]
    chosen = min(offered, key=lambda row: _turn(row, now), default=None)
    return PracticeView(
        everything=_stock(rows, now),
        themes=stock_by_theme(rows),
        puzzle=chosen and puzzle_view(shelf, chosen),
        next_due=min((row.due for row in wanted if row.due and row.due > now), default=None),
    )


def stock_by_theme(rows: Sequence[PuzzleRow]) -> dict[Theme, Stock]:
    now = time.time()
    stocks = {theme: _stock([row for row in rows if row.theme == theme], now) for theme in Theme}
    return {theme: stock for theme, stock in stocks.items() if stock.total}


def _is_ready(row: PuzzleRow, now: float) -> bool:
    return row.due is None or row.due <= now


def _turn(row: PuzzleRow, now: float) -> tuple[float, float, float]:
    """The overdue first, then new ones from the costliest down, then those yet to fall due.

    An early answer hardly moves a puzzle's date, so one that was just answered waits for the rest.
    """
    answered = 0.0 if _is_ready(row, now) else last_answered(row.schedule)
    just_answered = answered if now - answered < _SITTING_SECONDS else 0.0
    return just_answered, now if row.due is None else row.due, -row.loss


def _stock(rows: Sequence[PuzzleRow], now: float) -> Stock:
    return Stock(total=len(rows), ready=sum(_is_ready(row, now) for row in rows))


def find_puzzle(shelf: Shelf, player: Player, key: str) -> PuzzleRow:
    for row in shelf.puzzles.of_player(player.id, key):
        return row
    raise _no_such_puzzle()


def _decision(shelf: Shelf, row: PuzzleRow) -> Decision:
    for stored in shelf.puzzles.decisions([row]):
        return Decision.from_json(stored)
    raise _no_such_puzzle()


def _no_such_puzzle() -> NotFoundError:
    return NotFoundError("no_such_puzzle", "There is no such puzzle here, or it is not yours.")


def puzzle_view(shelf: Shelf, row: PuzzleRow) -> PuzzleView:
    puzzle = _decision(shelf, row)
    asked = {"id": row.key, "state": GameView.of(puzzle.state), "options": options_of(puzzle)}
    return PuzzleView.model_validate(row._asdict() | asked)


def bookmark(shelf: Shelf, player: Player, asked: Game | Decision) -> PuzzleView:
    """A decision that went wrong is explained against what was done, not a likely error."""
    if not player.is_owner and shelf.puzzles.count_bookmarks(player.id) >= MAX_GUEST_BOOKMARKS:
        message = f"You have {MAX_GUEST_BOOKMARKS:,} bookmarks: remove some first."
        raise LimitError("too_many_bookmarks", message, limit=MAX_GUEST_BOOKMARKS)
    if isinstance(asked, Decision) and asked.is_error and asked.kind is not Kind.RESIGN:
        puzzle = _played_puzzle(asked)
    else:
        puzzle = new_puzzle(puzzle_of(asked.state if isinstance(asked, Decision) else asked))
        if earlier := _bookmarked_mistake(shelf, player, puzzle.key):
            puzzle = _played_puzzle(earlier)
    shelf.puzzles.bookmark(player.id, puzzle)
    return puzzle_view(shelf, find_puzzle(shelf, player, puzzle.key))


def _played_puzzle(mistake: Decision) -> NewPuzzle:
    puzzle = new_puzzle(mistake)
    return puzzle._replace(decision=puzzle.decision | {_WAS_PLAYED: True})


def _bookmarked_mistake(shelf: Shelf, player: Player, key: str) -> Decision | None:
    stored = shelf.puzzles.bookmarked(player.id, key)
    return Decision.from_json(stored) if stored and stored.get(_WAS_PLAYED) else None


def mark(shelf: Shelf, player: Player, key: str, request: ActionRequest) -> Verdict:
    row = find_puzzle(shelf, player, key)
    mistake = _bookmarked_mistake(shelf, player, key)
    puzzle = mistake or _decision(shelf, row)
    if request.type not in options_of(puzzle):
        raise IllegalError("not_an_answer", "That is not an answer to this puzzle.")
    answer = judge_request(puzzle.state, request, puzzle.plies)
    solved = not answer.is_error
    schedule, due = reschedule(row.schedule, solved=solved, now=time.time())
    counts = row._replace(attempts=row.attempts + 1, solved=row.solved + solved)
    shelf.puzzles.save_card(player.id, counts._replace(schedule=schedule, due=due))
    lesson = puzzle if solved and puzzle.is_error else answer
    return Verdict(
        solved=solved,
        answer=DecisionView.of(answer),
        lesson=DecisionView.of(lesson),
        was_played=mistake is not None or row.match_id is not None,
        due=due,
    )
