"""Puzzles: a player's own blunders, and the positions that they have bookmarked."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Response

from barpoint import Game
from barpoint.analysis import Decision, Theme
from barpoint.analysis.anki import anki_deck
from barpoint.rules.variants import find_variant
from barpoint.server.auth import KnownPlayer, Server
from barpoint.server.matches import stored_match
from barpoint.server.queues import STUDY_QUEUE
from barpoint.server.schemas.practice import (
    Bookmark,
    DecisionBookmark,
    PracticeView,
    PuzzleView,
    TableBookmark,
    Verdict,
)
from barpoint.server.services import Services
from barpoint.server.study import practice
from barpoint.server.study.answers import judge_request
from barpoint.server.study.jobs import think
from barpoint.server.study.shelf import Shelf
from barpoint.server.study.views import find_decision
from barpoint.store.errors import LimitError
from barpoint.store.players import Player
from barpoint.tables.requests import ActionRequest

MAX_GUEST_CARDS = 2000

router = APIRouter(prefix="/puzzles", tags=["practice"], dependencies=[STUDY_QUEUE])

OfMatch = Annotated[str | None, Query(max_length=100, description="Only this match's blunders.")]


@router.get("")
def next_puzzle(
    server: Server,
    player: KnownPlayer,
    theme: Theme | None = None,
    match: OfMatch = None,
    early: bool = False,
) -> PracticeView:
    """How many puzzles there are, and the next. With `early`, one that is not due yet will do."""
    with server.limits.rules.timing(player):
        return practice.practice_view(server.part(Shelf), player, theme, match, early)


@router.post("", status_code=201)
async def bookmark(body: Bookmark, server: Server, player: KnownPlayer) -> PuzzleView:
    """Makes a puzzle of a position. One that is already a puzzle keeps its schedule."""
    shelf = server.part(Shelf)
    return await think(
        server, player, lambda: practice.bookmark(shelf, player, _asked(server, player, body))
    )


def _asked(server: Services, player: Player, body: Bookmark) -> Game | Decision:
    match body:
        case DecisionBookmark():
            return find_decision(server, player, body.match_id, body.number)
        case TableBookmark():
            game = stored_match(server, player, body.table_id).games[-1].end
            return judge_request(game, body.action) if body.action else game
    return Game.from_id(body.position, find_variant(body.variant) if body.variant else None)


@router.get("/deck.apkg", response_class=Response)
def download_deck(
    server: Server, player: KnownPlayer, theme: Theme | None = None, match: OfMatch = None
) -> Response:
    """The puzzles as an Anki deck."""
    puzzles = server.part(Shelf).puzzles
    with server.limits.rules.timing(player):
        every = puzzles.of_player(player.id, match_id=match)
        rows = [row for row in every if theme in (None, row.theme)]
        if len(rows) > MAX_GUEST_CARDS and not player.is_owner:
            limit = MAX_GUEST_CARDS
            message = f"A guest's deck holds {limit:,} cards: choose one kind of position."
            raise LimitError("too_many_cards", message, limit=limit)
        deck = anki_deck(map(Decision.from_json, puzzles.decisions(rows)))
    disposition = {"content-disposition": 'attachment; filename="barpoint.apkg"'}
    return Response(deck, media_type="application/octet-stream", headers=disposition)


@router.post("/{puzzle_id}/answer")
async def answer_puzzle(
    puzzle_id: str, body: ActionRequest, server: Server, player: KnownPlayer
) -> Verdict:
    """Judges an answer, explains it, and schedules the puzzle again."""
    shelf = server.part(Shelf)
    return await think(server, player, lambda: practice.mark(shelf, player, puzzle_id, body))


@router.delete("/{puzzle_id}", status_code=204)
def remove_puzzle(puzzle_id: str, server: Server, player: KnownPlayer) -> None:
    """It stays away until it is bookmarked again."""
    shelf = server.part(Shelf)
    shelf.puzzles.remove(player.id, practice.find_puzzle(shelf, player, puzzle_id).key)
