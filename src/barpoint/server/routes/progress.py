"""A player's figures over time, and the names that they have played under."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query

from barpoint.server.auth import KnownPlayer, Server
from barpoint.server.queues import STUDY_QUEUE
from barpoint.server.schemas.progress import Claim, ProgressView
from barpoint.study.progress import Progress

router = APIRouter(prefix="/progress", tags=["practice"], dependencies=[STUDY_QUEUE])


@router.get("")
def read_progress(
    server: Server,
    player: KnownPlayer,
    variant: Annotated[str | None, Query(max_length=40)] = None,
) -> ProgressView:
    """For one game, by default the most played. Matches with the tutor are left out."""
    with server.limits.rules.timing(player):
        progress = Progress(server.study, player, variant)
        return ProgressView.model_validate(progress, from_attributes=True)


@router.post("/reviews", status_code=204)
def review_all(server: Server, player: KnownPlayer) -> None:
    """Reviews every match that is `unreviewed`. It gives way to whatever else you ask for."""
    with server.limits.rules.timing(player):
        _, unreviewed = server.study.reviews.survey(player)
        server.study.backlogs.start(player, unreviewed)


@router.delete("/reviews", status_code=204)
def cancel_reviews(server: Server, player: KnownPlayer) -> None:
    """Stops all your reviews. Those that are finished stay."""
    server.study.backlogs.cancel(player)


@router.post("/names", status_code=204)
def claim_name(body: Claim, server: Server, player: KnownPlayer) -> None:
    """A side with one of your names counts in your figures, and its blunders are your puzzles."""
    if body.is_mine:
        server.study.reviews.claim_name(player, body.name)
    else:
        server.study.reviews.names.disown(player.id, body.name)
